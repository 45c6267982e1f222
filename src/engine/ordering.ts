// Orders a node's moves: the evaluator's policy, nudged by what has worked elsewhere in this search.

import { POINTS, type Point } from '../game/point.ts'
import { NO_POINT, type Side } from './board.ts'
import { NAT } from './evaluator.ts'
import { tuning } from './tuning.ts'

/** Moves further than this below the likeliest add almost nothing to the softmax. */
const LIKELY_GAP = 5 * NAT
const SHARE_OF_GAP = Float32Array.from({ length: LIKELY_GAP + 1 }, (_, gap) => Math.exp(-gap / NAT))

/** Each ply's moves, from `ply * POINTS`, as `logit << 8 | point`. */
export const moveLists = new Int32Array((POINTS + 1) * POINTS)
/** By ply: where the likely moves end. The rest are seldom reached, so they are scanned last. */
const likelyEnds = new Int32Array(POINTS + 1)
/** By ply: the last move that was best there. */
const killers = new Uint8Array(POINTS + 1)
/** By `side << 8 | point`: a correction to the logit. */
const history = new Int16Array(512)

export function clearOrdering(): void {
  killers.fill(NO_POINT)
  history.fill(0)
}

/**
 * Corrects the logits of a ply's list and makes them relative to the highest, so that each is minus
 * the move's gap. Returns minus the log of the likeliest move's probability.
 */
export function weighMoves(side: Side, ply: number, end: number): number {
  const start = ply * POINTS
  const killer = killers[ply]
  let top = -(1 << 30)
  for (let i = start; i < end; i++) {
    const point = moveLists[i] & 255
    const bonus = history[(side << 8) | point] + (point === killer ? tuning.killerBonus : 0)
    moveLists[i] += bonus << 8
    top = Math.max(top, moveLists[i])
  }
  let likelyEnd = start
  let sum = 0
  for (let i = start; i < end; i++) {
    const move = moveLists[i] - (top & ~255)
    moveLists[i] = move
    if (move >> 8 < -LIKELY_GAP) continue
    sum += SHARE_OF_GAP[-(move >> 8) | 0]
    moveLists[i] = moveLists[likelyEnd]
    moveLists[likelyEnd++] = move
  }
  likelyEnds[ply] = likelyEnd
  return (Math.log(sum) * NAT) | 0
}

/** Brings the likeliest move from `at` onwards to `at`, and returns it. */
export function pickMove(ply: number, at: number, end: number): number {
  const last = at < likelyEnds[ply] ? likelyEnds[ply] : end
  let best = at
  for (let i = at + 1; i < last; i++) if (moveLists[i] > moveLists[best]) best = i
  const move = moveLists[best]
  moveLists[best] = moveLists[at]
  moveLists[at] = move
  return move
}

function nudge(slot: number, target: number): void {
  history[slot] += ((target - history[slot]) * tuning.historyRate) >> 7
}

/** Favours `best` from now on, over the moves before `end` that were tried in vain. */
export function rewardMove(side: Side, ply: number, best: Point, end: number): void {
  killers[ply] = best
  nudge((side << 8) | best, tuning.historyLimit)
  for (let i = ply * POINTS; i < end; i++) {
    const point = moveLists[i] & 255
    if (point !== best) nudge((side << 8) | point, -tuning.historyLimit)
  }
}
