import { WORK_PER_MS } from '../engine/budget.ts'
import { InputError } from '../game/input-error.ts'
import { checkMoveNumber, type Position, rewind } from '../game/position.ts'
import type { Player } from '../game/stones.ts'
import { type Comparison, dropOf } from './comparison.ts'
import { type CritiqueCode, critique } from './critique.ts'
import { accuracyOf, FAULTS, type Grade, gradeMove } from './grades.ts'
import type { Reason } from './reasons.ts'
import { compareAll, FIRST_WORK } from './review-search.ts'
import { type Step, stepFrom, survey } from './step.ts'

export interface ReviewOptions {
  /** Units of work for the whole review. */
  work: number
  /** The most work for one search. */
  maxSearchWork: number
  /** The first and last moves to grade, counted from 1. */
  from?: number
  to?: number
}

export interface ReviewedMove extends Comparison {
  number: number
  player: Player
  grade: Grade
  /** From 0 to 100. */
  accuracy: number
  reason: Reason<CritiqueCode>
}

export interface Review {
  moves: ReviewedMove[]
  /** The mean over each side's moves, or null if it made none. */
  accuracy: Record<Player, number | null>
  /** The number of the move that dropped the most, if that was a fault. */
  turningPoint: number | null
  /** Where to go on from, if the work did not cover every move asked for. */
  next: number | null
  nodes: number
}

/** Finding a move's threats, wording it and answering, which the engine does not count. */
const WORDING_WORK = 0.15 * WORK_PER_MS

/**
 * Grades a game's moves. It yields the work spent after each position, so that a caller can let
 * other requests run, and keeps nothing in the engine across a yield.
 */
export function* reviewGame(game: Position, options: ReviewOptions): Generator<number, Review> {
  const { from, to } = rangeOf(game, options)
  const affordable = Math.max(1, Math.floor(options.work / FIRST_WORK))
  const last = Math.min(to, from + affordable - 1)
  const steps = stepsOf(game, from, last)
  const work = options.work - steps.length * WORDING_WORK
  const { comparisons, nodes } = yield* compareAll(steps, work, options.maxSearchWork)
  const moves = steps.map((step, index): ReviewedMove => {
    const comparison = comparisons[index]
    const grade = gradeMove(step, comparison)
    return {
      ...comparison,
      number: from + index,
      player: step.before.position.toMove,
      grade,
      accuracy: accuracyOf(grade, comparison),
      reason: critique(step, comparison, grade, true),
    }
  })
  return {
    moves,
    accuracy: { black: meanAccuracy(moves, 'black'), white: meanAccuracy(moves, 'white') },
    turningPoint: turningPointOf(moves),
    next: last < to ? last + 1 : null,
    nodes,
  }
}

function rangeOf({ played, moves }: Position, { from = 1, to = Infinity }: ReviewOptions) {
  if (!moves && played.length === 0) {
    throw new InputError(
      'move-order-required',
      'a review needs moves, and this position has only stones',
    )
  }
  if (from > 1) checkMoveNumber('from', from, played.length)
  if (to < from) throw new InputError('out-of-range', `to is ${to}, which is before from, ${from}`)
  return { from, to: Math.min(to, played.length) }
}

function stepsOf(game: Position, from: number, to: number): Step[] {
  let before = survey(rewind(game, from - 1))
  return game.played.slice(from - 1, to).map((move, index) => {
    const next = survey(rewind(game, from + index))
    const passed = next.position.toMove === before.position.toMove
    const step = passed ? stepFrom(before, move) : { move, before, after: next }
    before = next
    return step
  })
}

function meanAccuracy(moves: ReviewedMove[], side: Player): number | null {
  const own = moves.filter(({ player }) => player === side)
  return own.length === 0 ? null : own.reduce((sum, move) => sum + move.accuracy, 0) / own.length
}

/** Of equal drops the last one counts, because the game did not recover from it. */
function turningPointOf(moves: ReviewedMove[]): number | null {
  const worst = Math.max(FAULTS.inaccuracy, ...moves.map(dropOf))
  return moves.findLast((move) => dropOf(move) >= worst)?.number ?? null
}
