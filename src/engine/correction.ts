// The evaluator tends to misjudge a move in the same way throughout one search. This learns how far
// searching moves the values of positions, by the moves that led to them.

import { played, stoneCount } from './board.ts'
import { shareOf } from './margins.ts'
import { SLOTS, sideOf } from './packing.ts'
import { clamp } from './score.ts'
import { tuning } from './tuning.ts'
import { spend } from './work.ts'

/** Only errors this small, in positions this undecided, are learnt from. */
const MOST_ERROR = 300
const UNDECIDED = 900
const FRACTION_BITS = 4

/** By the slot of the last stone: the usual error. */
const afterMove = new Int32Array(SLOTS)
/** By who moved last, and by the slot of each stone since the root: its part of the remaining error. */
const byStone = new Int32Array(2 * SLOTS)

export function clearCorrections(): void {
  afterMove.fill(0)
  byStone.fill(0)
}

const lastSlot = (): number => played[stoneCount() - 1]

function sumOverLine(ply: number): number {
  const first = sideOf(lastSlot()) * SLOTS
  let sum = 0
  for (let i = stoneCount() - ply; i < stoneCount(); i++) sum += byStone[first + played[i]]
  spend(ply >> 3)
  return sum
}

/** What to add to the evaluation of the position on the board, `ply` moves from the root. */
export const correction = (ply: number): number =>
  (afterMove[lastSlot()] * tuning.moveErrorShare + sumOverLine(ply) * tuning.lineErrorShare) >>
  (7 + FRACTION_BITS)

/** Takes in that a search gave `value` to the position on the board. */
export function learnCorrection(evaluation: number, value: number, ply: number): void {
  if (Math.abs(evaluation) >= UNDECIDED) return
  const last = lastSlot()
  const error = clamp(value - evaluation, MOST_ERROR) << FRACTION_BITS
  afterMove[last] += shareOf(error - afterMove[last], tuning.moveErrorRate)
  const step = ((error - afterMove[last] - sumOverLine(ply)) * tuning.lineErrorRate) >> 12
  const first = sideOf(last) * SLOTS
  for (let i = stoneCount() - ply; i < stoneCount(); i++) byStone[first + played[i]] += step
}
