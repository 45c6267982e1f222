import { type Line, type Thought, think } from '#engine'
import { winProbability } from '../engine/score.ts'
import type { Point } from '../game/point.ts'
import type { Position } from '../game/position.ts'

/** A move beside the best one. Both are scored for the mover, and `best` is never the worse. */
export interface Comparison {
  best: Line
  played: Line
  depth: number
  nodes: number
  work: number
}

/** The part of a comparison's work that finds the best move. The rest scores the move played. */
export const BEST_MOVE_SHARE = 0.6

/**
 * Scores a move to the depth at which `thought` found the best one, so that the two differ by the
 * moves and not by the searches.
 */
export function compare(
  position: Position,
  thought: Thought,
  move: Point,
  work: number,
): Comparison {
  const { lines, depth, nodes } = thought
  const [best] = lines
  if (best.move === move) return { best, played: best, depth, nodes, work: thought.work }
  const maxDepth = best.winIn === null ? depth : undefined
  const own = think(position, { work, only: [move], maxDepth })
  const [played] = own.lines
  return {
    best: isAsGood(played, best) ? played : best,
    played,
    depth,
    nodes: nodes + own.nodes,
    work: thought.work + own.work,
  }
}

/** The win probability that a move gives up, from 0 to 1. */
export const dropOf = ({ best, played }: Comparison): number =>
  winProbability(best.value) - winProbability(played.value)

/** Among forced results, a quicker win and a longer defence are better. */
function isAsGood(line: Line, other: Line): boolean {
  if (line.value !== other.value) return line.value > other.value
  return (line.winIn ?? 0) <= (other.winIn ?? 0)
}
