// The solver as a search uses it: for either player, by quiet moves as well as threats, and in turns
// that each go on from the last.

import type { Point } from '../../game/point.ts'
import { play, undo } from '../board.ts'
import type { Side } from '../packing.ts'
import { DOUBLE_PLIES } from '../vcf.ts'
import { allowWork, workSpent } from '../work.ts'
import {
  ANY_LENGTH,
  aim,
  type ForcedLine,
  LINE_WORK,
  pliesTo,
  settleRoot,
  startOf,
} from './find-win.ts'
import { goal, HASTE, LIKELY_MOVES, pursue } from './goal.ts'
import { forgetAnswers } from './priors.ts'
import { readLine, readLosingLine } from './proof.ts'
import { found, NEVER } from './proof-numbers.ts'

/** That `winner` wins the position on the board, where `side` is to move and must play `first`. */
export interface Claim {
  side: Side
  winner: Side
  first?: Point
}

/** The share of its work that a turn may add, to find again what a sweep has dropped of its line. */
const REREADING_SHARE = 1 / 16

/** Forgets all earlier turns, and sets out to prove that `winner` wins. */
export function startProof(winner: Side): void {
  pursue(winner, true)
  forgetAnswers()
  aim(LIKELY_MOVES, ANY_LENGTH)
}

/**
 * Goes on with the proof for up to `work`, and gives up sooner if its number reaches `hardest`.
 * `first` must be allowed, and make no five.
 */
export function proveClaim(
  { side, winner, first }: Claim,
  work: number,
  hardest = NEVER,
): ForcedLine | null {
  const start = startOf(first)
  const isWinnerToMove = (side ^ start.length) === winner
  for (const move of start) play(side, move)
  allowWork(workSpent() + work)
  const isProved = settleRoot(isWinnerToMove, Math.min(NEVER, hardest) | 0) === 'win'
  const { plies } = found
  allowWork(workSpent() + LINE_WORK + work * REREADING_SHARE)
  const rest = isProved && (isWinnerToMove ? readLine([]) : readLosingLine())
  for (const _ of start) undo()
  if (!rest) return null
  const moves = (start.length + Math.max(plies, rest.length) + 1) >> 1
  return { winIn: side === winner ? moves : -moves, line: [...start, ...rest] }
}

/** Proves the claim again and again, each time a move sooner, and returns the quickest. */
export function hasten(claim: Claim, proved: ForcedLine, work: number): ForcedLine {
  const limit = workSpent() + work
  let best = proved
  goal.haste = HASTE.shorter
  while (pliesTo(best.winIn) > DOUBLE_PLIES + 2 && workSpent() < limit) {
    aim(LIKELY_MOVES, pliesTo(best.winIn) - 2)
    const next = proveClaim(claim, limit - workSpent())
    if (!next || pliesTo(next.winIn) >= pliesTo(best.winIn)) break
    best = next
  }
  return best
}
