import { banOn } from '../../game/forbidden.ts'
import { makePoint, type Point } from '../../game/point.ts'
import type { Position } from '../../game/position.ts'
import { type Focus, hintSteps, type Idea } from '../hint-steps.ts'
import { stepFrom, survey } from '../step.ts'
import { banName, listPoints } from '../words.ts'
import type { Puzzle } from './catalogue.ts'
import { resumePuzzle, searchForHint, storedWay, type Way } from './check.ts'
import { sayRight } from './feedback.ts'
import { explainPoint, seemingShapes } from './spotting.ts'
import { TOPICS } from './themes.ts'

/** All three steps of a hint. The last two are null if the budget found no move. */
export interface PuzzleHint {
  idea: Idea
  focus: Omit<Focus, 'area'> | null
  answer: { move: Point; text: string } | null
  nodes: number
}

type Steps = Omit<PuzzleHint, 'nodes'>

function towardsPoint(position: Position, point: Point): Steps {
  const reason = banOn(position, 'black', point)
  const text = reason
    ? `Look for a point where Black would make ${banName(reason)}.`
    : 'Look for two threes, of which one could never become an open four.'
  const shapes = seemingShapes(position, point)
  const stones = [...new Set(shapes.flatMap((shape) => shape.stones))].filter((at) => at !== point)
  return {
    idea: { code: 'fork', text },
    focus: { stones, text: `Look at ${listPoints(stones, 'and')}.` },
    answer: { move: point, text: explainPoint(position, point) },
  }
}

function towardsMove(puzzle: Puzzle, position: Position, way: Way): Steps {
  const [move] = way.line
  const before = survey(position)
  const { idea, focus } = hintSteps(before, { move, winIn: way.winIn })
  return { idea, focus, answer: { move, text: sayRight(puzzle, stepFrom(before, move), way) } }
}

/** A hint whose steps all lead to one move, which `checkMove` accepts when given the same work. */
export function hintPuzzle(puzzle: Puzzle, played: Point[], work: number): PuzzleHint {
  const position = resumePuzzle(puzzle, played)
  const stored = storedWay(puzzle, played)
  if (stored && TOPICS[puzzle.theme].goal === 'spot') {
    return { ...towardsPoint(position, stored.line[0]), nodes: 0 }
  }
  if (stored) return { ...towardsMove(puzzle, position, stored), nodes: 0 }
  const { result, win, nodes } = searchForHint(position, work)
  if (win) return { ...towardsMove(puzzle, position, win), nodes }
  const state = result === 'none' ? 'is left' : 'could be proved within the budget'
  const text = `No win by threats ${state}. Take back ${makePoint(played[played.length - 2])}, and try a more direct move.`
  return { idea: { code: 'attack', text }, focus: null, answer: null, nodes }
}
