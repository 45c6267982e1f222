// The solver as a search uses it: for either player, by quiet moves as well as threats, and in turns
// that each go on from the last.

import type { Point } from '../../game/point.ts'
import { play, undo } from '../board.ts'
import type { Side } from '../packing.ts'
import { DOUBLE_PLIES } from '../vcf.ts'
import { allowWork, workSpent } from '../work.ts'
import { ANY_LENGTH, aim, LINE_WORK, settleRoot } from './find-win.ts'
import { LIKELY_MOVES, pursue } from './goal.ts'
import { readLine, readLosingLine } from './proof.ts'
import { found, NEVER } from './proof-numbers.ts'

/** That `winner` wins the position on the board, where `side` is to move and must play `first`. */
export interface Claim {
  side: Side
  winner: Side
  first?: Point
}

export interface Verdict {
  /** Five within this many plies. */
  plies: number
  /** Both sides' moves to the five, against the most stubborn defence, but without its idle fours. */
  line: Point[]
}

/** The share of its work that a turn may add, to find again what a sweep has dropped of its line. */
const READING_SHARE = 1 / 16

function settleAndRead(isWinnerToMove: boolean, work: number, hardest: number): Verdict | null {
  allowWork(workSpent() + work)
  if (settleRoot(isWinnerToMove, Math.min(NEVER, hardest) | 0) !== 'win') return null
  const { plies } = found
  allowWork(workSpent() + LINE_WORK + work * READING_SHARE)
  const line = isWinnerToMove ? readLine([]) : readLosingLine()
  return line && { plies: Math.max(plies, line.length), line }
}

/** Forgets all earlier turns, and sets out to prove that `winner` wins. */
export function startProof(winner: Side): void {
  pursue(winner, 'line')
  aim(LIKELY_MOVES, ANY_LENGTH)
}

/**
 * Goes on with the proof for up to `work`, and gives up sooner if its number reaches `hardest`.
 * `first` must be allowed, and make no five.
 */
export function prove(
  { side, winner, first }: Claim,
  work: number,
  hardest = NEVER,
): Verdict | null {
  if (first === undefined) return settleAndRead(side === winner, work, hardest)
  play(side, first)
  const rest = settleAndRead(side !== winner, work, hardest)
  undo()
  return rest && { plies: rest.plies + 1, line: [first, ...rest.line] }
}

/** Proves the claim again and again, each time a move sooner, and returns the quickest. */
export function shorten(claim: Claim, verdict: Verdict, work: number): Verdict {
  const limit = workSpent() + work
  let best = verdict
  pursue(claim.winner, 'short line')
  while (best.plies > DOUBLE_PLIES + 2 && workSpent() < limit) {
    aim(LIKELY_MOVES, best.plies - 2)
    const next = prove(claim, limit - workSpent())
    if (!next || next.plies >= best.plies) break
    best = next
  }
  return best
}
