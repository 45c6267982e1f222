// Principal-variation search in which depth is improbability: a move costs more the less the policy
// likes it, so forcing lines run long and idle ones end at once.
//
// A window lies within ±LIKELY_WIN, or is a null window beyond it, which asks for a proof. Only then
// are all defences tried; otherwise a node that skips some reports no worse than -LIKELY_WIN.

import { POINTS, type Point } from '../game/point.ts'
import {
  countOf,
  firstPoint,
  MAKES_DOUBLE,
  MAKES_FIVE,
  NO_POINT,
  play,
  type Side,
  stoneCount,
  undo,
} from './board.ts'
import type { Evaluator } from './evaluator.ts'
import { listDefences, listEmpty, listNearby } from './moves.ts'
import { clearOrdering, moveLists, pickMove, rewardMove, weighMoves } from './ordering.ts'
import { LIKELY_WIN, MOST_EVALUATION, WIN } from './score.ts'
import {
  boundOf,
  clearTable,
  costOf,
  create,
  depthOf,
  evaluationOf,
  holdsProof,
  LOWER,
  moveOf,
  NO_ENTRY,
  probe,
  scoreOf,
  store,
  UPPER,
} from './table.ts'
import { tuning } from './tuning.ts'
import { DOUBLE_PLIES, findVcf, vcfFours } from './vcf.ts'
import { windows } from './windows.ts'
import { grantWork, isOutOfWork, NODE_WORK, POLICY_WORK, spend } from './work.ts'

/** Once `stopped`, the work has run out and every value that comes back is meaningless. */
export const progress = { nodes: 0, stopped: false, evaluator: windows }

/** Forgets every earlier search. The board must hold the root. */
export function startSearch(evaluator: Evaluator, work: number): void {
  progress.nodes = 0
  progress.stopped = false
  progress.evaluator = evaluator
  evaluator.start()
  clearTable(work)
  clearOrdering()
  grantWork(work)
}

const clamp = (value: number, limit: number): number => Math.max(-limit, Math.min(limit, value))

/** The value of playing `move`, for its player, with `depth` left afterwards. */
export function searchMove(
  side: Side,
  move: Point,
  depth: number,
  alpha: number,
  beta: number,
  ply: number,
): number {
  play(side, move)
  // Subtracting from zero, unlike negating, never makes the float -0.
  const value = 0 - search(side ^ 1, depth, 0 - beta, 0 - alpha, ply + 1)
  undo()
  return value
}

/** The value of the position on the board for `side`, who is to move. */
export function search(
  side: Side,
  depth: number,
  alpha: number,
  beta: number,
  ply: number,
): number {
  progress.nodes++

  // 1. What the classes of the points settle. A forced block costs no depth.
  if (countOf(side, MAKES_FIVE) > 0) return WIN - ply - 1
  const enemyFives = countOf(side ^ 1, MAKES_FIVE)
  if (enemyFives > 1) return ply + 2 - WIN
  if (enemyFives === 1) {
    return searchMove(side, firstPoint(side ^ 1, MAKES_FIVE), depth, alpha, beta, ply)
  }
  if (countOf(side, MAKES_DOUBLE) > 0) return WIN - ply - DOUBLE_PLIES
  if (stoneCount() === POINTS) return 0

  // 2. Distance: nothing from here can beat a five that is already nearer.
  if (alpha >= WIN - ply - DOUBLE_PLIES - 2) return alpha

  // 3. A new position is tried for a win by fours, and evaluated if it has none.
  spend(NODE_WORK)
  let entry = probe()
  if (entry === NO_ENTRY) {
    const plies = findVcf(side)
    if (plies > 0) {
      store(WIN - ply - plies, LOWER, vcfFours[0], 0, 0, MOST_EVALUATION, ply)
      entry = probe()
    } else entry = create(clamp(progress.evaluator.value(side), MOST_EVALUATION))
  }

  // 4. The table's verdict stands if it is a proof, or came from a search as deep.
  const stored = scoreOf(entry, ply)
  const bound = boundOf(entry)
  const settles = stored >= beta ? bound & LOWER : stored <= alpha ? bound & UPPER : bound === 3
  if (settles && (depthOf(entry) >= depth || holdsProof(entry))) return stored

  // 5. A leaf.
  const evaluation = evaluationOf(entry)
  if (depth <= 0) return evaluation

  // 6. Futility and razoring: little depth is left to close a wide gap to the window.
  const ahead = evaluation - clamp(beta, tuning.decisive)
  const behind = clamp(alpha, tuning.decisive) - evaluation
  const futile = ahead > tuning.futilityMargin + ((depth * tuning.futilitySlope) >> 7)
  if (futile && evaluation >= beta) return evaluation
  const hopeless = behind > tuning.razorMargin + ((depth * tuning.razorSlope) >> 7)
  if (hopeless && evaluation <= alpha) return evaluation

  if (isOutOfWork()) {
    progress.stopped = true
    return 0
  }

  // 7. A narrower gap earns a shallower search.
  const reduction = Math.max(
    0,
    evaluation >= beta ? (ahead * tuning.aheadSlope) >> 7 : 0,
    evaluation <= alpha ? (behind * tuning.behindSlope) >> 7 : 0,
  )
  return searchMoves(side, depth, reduction, alpha, beta, ply, entry)
}

function searchMoves(
  side: Side,
  depth: number,
  reduction: number,
  floor: number,
  beta: number,
  ply: number,
  entry: number,
): number {
  const evaluation = evaluationOf(entry)
  const tableMove = moveOf(entry)
  let alpha = floor
  let best = -WIN
  let bestMove = tableMove
  let cost = costOf(entry)

  // 8. The table's move goes first, and often spares the policy.
  if (tableMove !== NO_POINT) {
    best = searchMove(side, tableMove, depth - reduction - cost, alpha, beta, ply)
    if (progress.stopped) return 0
    if (best >= beta) {
      store(best, LOWER, tableMove, depth, cost, evaluation, ply)
      return best
    }
    alpha = Math.max(alpha, best)
  }

  // 9. Against a win by fours, only defences are tried: all else loses to it.
  const start = ply * POINTS
  const needsProof = alpha < -LIKELY_WIN
  const threat = findVcf(side ^ 1)
  let end: number
  if (threat > 0) {
    end = listDefences(side, threat, moveLists, start)
    best = Math.max(best, ply + 1 + threat - WIN)
  } else end = needsProof ? listEmpty(moveLists, start) : listNearby(moveLists, start)

  // 10. The policy prices the moves.
  if (end > start) {
    spend(POLICY_WORK + ((end - start) >> 1))
    progress.evaluator.policy(side, moveLists, start, end)
    const spread = (weighMoves(side, ply, end) * tuning.spreadShare) >> 7
    cost = spread + (threat > 0 ? tuning.defenceCost : tuning.quietCost)
  }
  const fullDepth = depth - reduction - cost
  const gapShare = threat > 0 ? tuning.defenceGapShare : tuning.gapShare
  let forgiven = 0
  let at = start
  for (; at < end && best < beta; at++) {
    const picked = pickMove(ply, at, end)
    const move = picked & 255
    const gap = 0 - (picked >> 8)
    if (move === tableMove) continue

    // 11. While every move loses, the next counts as the likeliest, until the loss is believed.
    const isLosing = best <= -LIKELY_WIN
    if (isLosing) {
      if (!needsProof && gap > tuning.lossGap + ((depth * tuning.lossGapSlope) >> 7)) break
      forgiven = gap
    }

    // 12. A move that the depth cannot pay for is skipped, and so is every later one.
    const reduced = fullDepth - (((gap - forgiven) * gapShare) >> 7)
    if (gap > forgiven && reduced < -tuning.slack) break

    // 13. A later move must beat alpha cheaply before it gets the full depth and window.
    let value = alpha + 1
    if (!isLosing) value = searchMove(side, move, reduced, alpha, alpha + 1, ply)
    if (value > alpha && (isLosing || (fullDepth > 0 && (reduced < fullDepth || value < beta)))) {
      value = searchMove(side, move, fullDepth, alpha, beta, ply)
    }
    if (progress.stopped) return 0
    if (value <= best) continue
    best = value
    if (value > alpha || value < -LIKELY_WIN) bestMove = move
    alpha = Math.max(alpha, value)
  }

  // 14. A loss is a proof only if no move was left untried.
  const triedAll = at === end && (threat > 0 || needsProof)
  if (!triedAll && best < beta) best = Math.max(best, -LIKELY_WIN)

  if (best > floor && bestMove !== NO_POINT) rewardMove(side, ply, bestMove, at)
  const bound = (best > floor ? LOWER : 0) | (best < beta ? UPPER : 0)
  store(best, bound, bestMove, depth, cost, evaluation, ply)
  return best
}
