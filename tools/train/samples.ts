// Turns games into training positions, leaving out those that the search never evaluates.

import { countOf, MAKES_FIVE, play, setUp, undo } from '../../src/engine/board.ts'
import { listDefences } from '../../src/engine/moves.ts'
import { NO_POINT, type Side } from '../../src/engine/packing.ts'
import { LIKELY_WIN, VALUE_PER_LOGIT } from '../../src/engine/score.ts'
import { findVcf, newFours } from '../../src/engine/vcf.ts'
import { FRAME_POINTS } from '../../src/game/point.ts'
import { fromMoves } from '../../src/game/position.ts'
import type { Game } from './games.ts'

export interface Sample {
  /** The whole game, of which the first `count` moves are on the board. Black moved first. */
  moves: Uint16Array
  size: number
  count: number
  /** `NO_POINT` in a lost position, where no move is worth learning. */
  best: number
  /** What the position's own search said, and the same drawn towards how the game went on. */
  searchedChance: number
  winChance: number
  /** 1 if that search saw a forced win, -1 if a forced loss, and else 0. */
  verdict: number
  /** From inside a search, and not from a game. */
  isLeaf: boolean
  /** Against a win by fours: the moves that the search chooses among. */
  defences?: number[]
}

export const chanceOf = (logit: number): number => 1 / (1 + Math.exp(-logit))

const fours = newFours()
const points = new Int32Array(FRAME_POINTS)

function defencesOf(side: Side): number[] | undefined {
  const threat = findVcf(side ^ 1, fours)
  if (threat === 0) return undefined
  return [...points.subarray(0, listDefences(side, fours, threat, points))]
}

/**
 * A position's target mixes its own score with the next position's target, which weighs
 * `foresight`. The chain breaks where a move other than the best was played.
 */
export function samplesOf({ variant, turns }: Game, foresight: number): Sample[] {
  const moves = Uint16Array.from(turns, (turn) => turn.played)
  const samples: Sample[] = []
  setUp(fromMoves([], variant))
  for (const [count, move] of moves.entries()) play(count & 1, move)
  const isLeaf = turns.findIndex(({ label }) => label) === turns.length - 1
  let next: number | undefined
  for (let count = turns.length - 1; count >= 0; count--) {
    undo()
    const { played, label } = turns[count]
    const later = next === undefined ? undefined : 1 - next
    const isForced = countOf(0, MAKES_FIVE) + countOf(1, MAKES_FIVE) > 0
    if (!label) {
      next = isForced ? later : undefined
      continue
    }
    const own = chanceOf(label.score / VALUE_PER_LOGIT)
    const isOpen = Math.abs(label.score) <= LIKELY_WIN && played === label.best
    next = later !== undefined && isOpen ? own + foresight * (later - own) : own
    if (isForced || findVcf(count & 1, fours) > 0) continue
    const verdict = Math.abs(label.score) > LIKELY_WIN ? Math.sign(label.score) : 0
    samples.push({
      moves,
      size: variant.size,
      count,
      best: label.score <= -LIKELY_WIN ? NO_POINT : label.best,
      searchedChance: own,
      winChance: next,
      verdict,
      isLeaf,
      defences: defencesOf(count & 1),
    })
    if (isLeaf) break
  }
  return samples
}
