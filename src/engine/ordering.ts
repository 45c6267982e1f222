// Orders a node's moves: the evaluator's policy, nudged by what has worked elsewhere in this search.

import { FRAME_POINTS, type Point } from '../game/point.ts'
import { EMPTY } from '../game/stones.ts'
import { cells } from './board.ts'
import { type Evaluator, MOST_GAP, SHARE_OF_GAP } from './evaluator.ts'
import { log } from './exponent.ts'
import { shareOf } from './margins.ts'
import { listDefences, listEmpty, listNearby } from './moves.ts'
import {
  NO_POINT,
  pack,
  pickBest,
  pointOf,
  raised,
  rankOf,
  type Side,
  SLOTS,
  slotOf,
} from './packing.ts'
import { moveCountOf, SHORTLIST, shortlisted, storeShortlist, threatOf } from './table.ts'
import { tuning } from './tuning.ts'
import { findVcf, newFours } from './vcf.ts'
import { POLICY_WORK, spend } from './work.ts'

/** Each ply's moves, from `listStart`, packed with minus their gaps to the likeliest. */
const moveLists = new Int32Array((FRAME_POINTS + 1) * FRAME_POINTS)
/** By ply: the last move that was best there. */
const killers = new Uint16Array(FRAME_POINTS + 1)
/** By slot: a correction to the logit. */
const history = new Int16Array(SLOTS)
const isListed = new Uint8Array(FRAME_POINTS)
/** The opponent's win by fours in the position whose moves are being listed. */
const danger = newFours()

export const listStart = (ply: number): number => ply * FRAME_POINTS

export function clearOrdering(): void {
  killers.fill(NO_POINT)
  history.fill(0)
}

/** Fills `evaluator.candidates`. Against a win by fours only defences count: all else loses to it. */
function listCandidates(evaluator: Evaluator, side: Side, threat: number, all: boolean): number {
  const { candidates } = evaluator
  let count: number
  if (threat > 0) count = listDefences(side, danger, threat, candidates)
  else count = all ? listEmpty(candidates) : listNearby(candidates)
  spend(POLICY_WORK + count)
  return count
}

/** Asks the policy about a position, once: its entry then keeps the answer for later visits. */
export function makeShortlist(evaluator: Evaluator, side: Side, entry: number): void {
  const threat = findVcf(side ^ 1, danger)
  const count = listCandidates(evaluator, side, threat, false)
  const likeliest = evaluator.policy(side, count)
  let sum = 1
  for (let i = 1; i < Math.min(count, SHORTLIST + 1); i++) {
    sum += SHARE_OF_GAP[Math.min(MOST_GAP, rankOf(likeliest[0]) - rankOf(likeliest[i]))]
  }
  const spread = (log(sum) * tuning.spreadShare) | 0
  const cost = spread + (threat > 0 ? tuning.defenceCost : tuning.quietCost)
  storeShortlist(entry, likeliest, count, threat, cost)
}

function withBonus(side: Side, ply: number, move: number): number {
  const point = pointOf(move)
  const bonus = history[slotOf(side, point)] + (point === killers[ply] ? tuning.killerBonus : 0)
  return raised(move, bonus)
}

/** Starts a ply's list with the entry's shortlist and the ply's killer, and returns its end. */
export function listShortlist(side: Side, ply: number, entry: number): number {
  const start = listStart(ply)
  const killer = killers[ply]
  let end = start + Math.min(SHORTLIST, moveCountOf(entry))
  let top = -(1 << 30)
  let lacksKiller = killer !== NO_POINT && cells[killer] === EMPTY && threatOf(entry) === 0
  for (let i = start; i < end; i++) {
    moveLists[i] = withBonus(side, ply, shortlisted(entry, i - start))
    top = Math.max(top, moveLists[i])
    if (pointOf(moveLists[i]) === killer) lacksKiller = false
  }
  for (let i = start; i < end; i++) moveLists[i] = raised(moveLists[i], 0 - rankOf(top))
  if (lacksKiller) moveLists[end++] = pack(0 - tuning.killerGap, killer)
  return end
}

/** Adds the moves that the shortlist left out, and returns the list's new end. */
export function listRest(
  evaluator: Evaluator,
  side: Side,
  ply: number,
  shortEnd: number,
  all: boolean,
): number {
  const count = listCandidates(evaluator, side, findVcf(side ^ 1, danger), all)
  const top = rankOf(evaluator.policy(side, count)[0])
  const { candidates } = evaluator
  let end = shortEnd
  for (let i = listStart(ply); i < shortEnd; i++) isListed[pointOf(moveLists[i])] = 1
  for (let i = 0; i < count; i++) {
    if (!isListed[pointOf(candidates[i])])
      moveLists[end++] = withBonus(side, ply, raised(candidates[i], 0 - top))
  }
  for (let i = listStart(ply); i < shortEnd; i++) isListed[pointOf(moveLists[i])] = 0
  return end
}

/** Brings the likeliest move from `at` onwards to `at`, and returns it. */
export const pickMove = (at: number, end: number): number => pickBest(moveLists, at, end)

function nudge(slot: number, target: number): void {
  history[slot] += shareOf(target - history[slot], tuning.historyRate)
}

/** Favours `best` from now on, over the moves before `end` that were tried in vain. */
export function rewardMove(side: Side, ply: number, best: Point, end: number): void {
  killers[ply] = best
  nudge(slotOf(side, best), tuning.historyLimit)
  for (let i = listStart(ply); i < end; i++) {
    const point = pointOf(moveLists[i])
    if (point !== best) nudge(slotOf(side, point), -tuning.historyLimit)
  }
}
