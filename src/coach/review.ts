/**
 * A game is graded in rounds. The first looks at every move briefly; each later one shares its
 * work among the moves whose grade is still in doubt, so decided stretches cost almost nothing.
 */

import { think } from '#engine'
import { WORK_PER_MS } from '../engine/budget.ts'
import { winProbability } from '../engine/score.ts'
import { InputError } from '../game/input-error.ts'
import { checkMoveNumber, type Position, rewind } from '../game/position.ts'
import type { Player } from '../game/stones.ts'
import { BEST_MOVE_SHARE, type Comparison, compare, dropOf } from './comparison.ts'
import { type CritiqueCode, critique } from './critique.ts'
import { accuracyOf, FAULTS, type Grade, gradeByRule, gradeMove } from './grades.ts'
import type { Reason } from './reasons.ts'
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

/** A move gets at least this much, or waits for the next page. */
const LEAST_WORK_PER_MOVE = WORK_PER_MS
/** Finding a move's threats, wording it and answering, which the engine does not count. */
const WORDING_WORK = 0.15 * WORK_PER_MS
/** What each round may spend of the work that is left when it starts. */
const ROUND_SHARES = [0.1, 0.5, 1]
/** Searching a move again is worth it only with this many times the work. */
const LEAST_GROWTH = 1.5

/**
 * Grades a game's moves. It yields the work spent after each position, so that a caller can let
 * other requests run, and keeps nothing in the engine across a yield.
 */
export function* reviewGame(game: Position, options: ReviewOptions): Generator<number, Review> {
  const { from, to } = rangeOf(game, options)
  const affordable = Math.max(1, Math.floor(options.work / LEAST_WORK_PER_MOVE))
  const last = Math.min(to, from + affordable - 1)
  const steps = stepsOf(game, from, last)
  const work = options.work - steps.length * WORDING_WORK
  const comparisons = yield* compareAll(steps, work, options.maxSearchWork)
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
    nodes: moves.reduce((sum, { nodes }) => sum + nodes, 0),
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

function* compareAll(
  steps: Step[],
  work: number,
  maxSearchWork: number,
): Generator<number, Comparison[]> {
  const comparisons: Comparison[] = []
  const granted = steps.map(() => 0)
  let left = work
  for (const [round, share] of ROUND_SHARES.entries()) {
    const doubts = steps.map((step, index) => (round === 0 ? 1 : doubtOf(step, comparisons[index])))
    let doubtLeft = doubts.reduce((sum, doubt) => sum + doubt, 0)
    let roundLeft = Math.min(left, Math.max(left * share, doubtLeft * LEAST_WORK_PER_MOVE))
    for (const [index, { before, move }] of steps.entries()) {
      if (doubts[index] === 0) continue
      const grant = Math.min(maxSearchWork, Math.floor((roundLeft * doubts[index]) / doubtLeft))
      doubtLeft -= doubts[index]
      if (round > 0 && grant <= LEAST_GROWTH * granted[index]) continue
      const thought = think(before.position, { work: grant * BEST_MOVE_SHARE })
      const comparison = compare(before.position, thought, move, grant - thought.work)
      comparisons[index] = {
        ...comparison,
        nodes: comparison.nodes + (comparisons[index]?.nodes ?? 0),
      }
      granted[index] = grant
      roundLeft -= comparison.work
      left -= comparison.work
      yield comparison.work
    }
  }
  return comparisons
}

/** How much a deeper search might change a move's grade, as a weight. */
function doubtOf(step: Step, comparison: Comparison): number {
  const { best, played } = comparison
  if (best.winIn !== null && played.winIn !== null) return 0
  if (gradeByRule(step)) return 1
  const drop = dropOf(comparison)
  const before = winProbability(best.value)
  if (before < FAULTS.inaccuracy || before - drop > 1 - FAULTS.inaccuracy) return 1
  return drop < FAULTS.inaccuracy ? 2 : 4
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
