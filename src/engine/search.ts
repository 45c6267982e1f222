// Principal-variation search in which depth is improbability: a move costs more the less the policy
// likes it, so forcing lines run long and idle ones end at once.
//
// A window lies within ±LIKELY_WIN, or is a null window beyond it, which asks for a proof. Only then
// are all defences tried; otherwise a node that skips some reports no worse than -LIKELY_WIN.

import { FRAME_POINTS, type Point } from '../game/point.ts'
import type { Variant } from '../game/rules.ts'
import {
  countOf,
  hasBans,
  hashLowAfter,
  isFull,
  MAKES_DOUBLE,
  MAKES_FIVE,
  play,
  undo,
} from './board.ts'
import { clearCorrections, correction, learnCorrection } from './correction.ts'
import { doubtDown, doubtUp, type Evaluator, USUAL_DOUBT } from './evaluator.ts'
import { clearForecasts, foretell, foretellNothing, towardsForecast } from './forecast.ts'
import { hedged, leafDepthAt, shareOf, trusted, undecided } from './margins.ts'
import {
  clearOrdering,
  listRest,
  listShortlist,
  listStart,
  makeShortlist,
  pickMove,
  rewardMove,
} from './ordering.ts'
import { NO_POINT, pointOf, rankOf, type Side } from './packing.ts'
import { findDouble, forcedReply, isForbidden, LOST } from './rules.ts'
import { clamp, LIKELY_WIN, MOST_EVALUATION, WIN } from './score.ts'
import {
  boundOf,
  costOf,
  create,
  depthOf,
  doubtsOf,
  evaluationOf,
  fetchAhead,
  hasShortlist,
  holdsProof,
  LOWER,
  moveCountOf,
  moveOf,
  NO_ENTRY,
  probe,
  reclaim,
  SHORTLIST,
  scoreOf,
  store,
  threatOf,
  UPPER,
} from './table.ts'
import { tuning } from './tuning.ts'
import { DOUBLE_PLIES, findVcf, newFours } from './vcf.ts'
import { windows } from './window-evaluator.ts'
import { isOutOfWork, NODE_WORK, spend } from './work.ts'

/** Once `stopped`, the work has run out and every value that comes back is meaningless. */
export const progress = { nodes: 0, stopped: false, evaluator: windows }

/** Forgets every earlier search, apart from the table. The board must hold the root. */
export function startSearch(evaluator: Evaluator, variant: Variant): void {
  progress.nodes = 0
  progress.stopped = false
  progress.evaluator = evaluator
  evaluator.start(variant)
  clearOrdering()
  clearCorrections()
  clearForecasts()
}

const fours = newFours()

/** By ply: whether its mover is known to have no win by fours, having had none before the last move. */
const isHarmless = new Uint8Array(FRAME_POINTS + 2)

/** The value of playing `move`, for its player, with `depth` left afterwards. */
export function searchMove(
  side: Side,
  move: Point,
  depth: number,
  alpha: number,
  beta: number,
  ply: number,
): number {
  fetchAhead(hashLowAfter(side, move))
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
  const reply = forcedReply(side)
  if (reply === LOST) return ply + 2 - WIN
  isHarmless[ply + 1] = 0
  if (reply !== NO_POINT) {
    foretellNothing(ply)
    return searchMove(side, reply, depth, alpha, beta, ply)
  }
  if (isOutOfWork()) {
    progress.stopped = true
    return 0
  }
  if (findDouble(side) !== NO_POINT) return WIN - ply - DOUBLE_PLIES
  if (isFull()) return 0

  // 2. Distance: nothing from here can beat a five that is already nearer.
  if (alpha >= WIN - ply - DOUBLE_PLIES - 2) return alpha

  // 3. A new position is tried for a win by fours, and evaluated if it has none.
  spend(NODE_WORK)
  let entry = probe()
  if (entry === NO_ENTRY) {
    const plies = isHarmless[ply] ? 0 : findVcf(side, fours)
    if (plies > 0) {
      entry = create(MOST_EVALUATION, 0)
      store(entry, WIN - ply - plies, LOWER, fours[0], 0, ply)
    } else {
      const { evaluator } = progress
      entry = create(clamp(evaluator.value(side), MOST_EVALUATION), evaluator.doubts())
    }
  }

  // 4. The table's verdict stands if it is a proof, or came from a search as deep. Off the principal
  // line, a verdict by a wide margin may come from a shallower one.
  const stored = scoreOf(entry, ply)
  const bound = boundOf(entry)
  const settles =
    stored >= beta ? bound & LOWER : stored <= alpha ? bound & UPPER : bound === (LOWER | UPPER)
  if (settles) {
    const margin = beta - alpha > 1 ? 0 : Math.abs(undecided(stored) - undecided(beta))
    if (depthOf(entry) + shareOf(margin, tuning.marginSlope) >= depth || holdsProof(entry))
      return stored
  }

  // 5. A leaf. A shallower search's bound beats the evaluation, if it is on the far side of it,
  // and with none it is corrected. One good move confirms a lead, so a lead is worth a last look.
  const isBetter = bound & (stored > evaluationOf(entry) ? LOWER : UPPER)
  let evaluation = isBetter && Math.abs(stored) < LIKELY_WIN ? stored : evaluationOf(entry)
  if (bound === 0)
    evaluation = clamp(towardsForecast(evaluation + correction(ply), ply), MOST_EVALUATION)
  if (depth <= (evaluation >= beta ? tuning.aheadLeafDepth : leafDepthAt(alpha - evaluation)))
    return evaluation

  // 6. A lead that is wide for its doubt ends the search, and a narrower one shortens it. It counts
  // for less while there is an open three to answer.
  let reduction = 0
  if (evaluation >= beta) {
    const pressure = countOf(side ^ 1, MAKES_DOUBLE) > 0 ? tuning.pressureMargin : 0
    const ahead = trusted(evaluation - undecided(beta), doubtDown(doubtsOf(entry))) - pressure
    if (ahead > shareOf(depth, tuning.futilitySlope)) return hedged(evaluation, beta)
    reduction = Math.max(0, shareOf(ahead, tuning.aheadSlope))
  }

  // 7. So does a deficit.
  if (evaluation <= alpha) {
    const behind = trusted(undecided(alpha) - evaluation, doubtUp(doubtsOf(entry)))
    if (behind > tuning.razorMargin + shareOf(depth, tuning.razorSlope))
      return hedged(evaluation, alpha)
    const slope = tuning.behindSlope + shareOf(depth >> 3, tuning.behindGrowth)
    reduction = Math.max(0, shareOf(behind, slope))
  }
  const basis = evaluationOf(entry) + shareOf(evaluation - evaluationOf(entry), tuning.chainShare)
  return searchMoves(side, depth, reduction, alpha, beta, ply, entry, basis)
}

function searchMoves(
  side: Side,
  depth: number,
  reduction: number,
  floor: number,
  beta: number,
  ply: number,
  entry: number,
  basis: number,
): number {
  const { evaluator } = progress
  const evaluation = evaluationOf(entry)
  const doubts = doubtsOf(entry)
  const tableMove = moveOf(entry)
  const needsProof = floor < -LIKELY_WIN

  // 8. The policy prices the moves. Against a win by fours, those left out lose to it.
  if (!hasShortlist(entry)) makeShortlist(evaluator, side, entry)
  const threat = threatOf(entry)
  // A stone gives the opponent no win by fours, unless it leaves its player a forbidden block.
  if (threat === 0 && ply > 0 && !hasBans(side)) isHarmless[ply + 1] = 1
  // A won position is finished by threats: a move that makes none leaves too many replies to refute.
  const idleCost = threat === 0 && beta < -tuning.decisive ? tuning.idleCost : 0
  const isPrincipal = beta - floor > 1
  const refund = !isPrincipal && evaluation >= beta ? tuning.aheadRefund : 0
  // A value that is in doubt is worth a deeper look.
  const unrest = tuning.doubtRefund * (doubtUp(doubts) + doubtDown(doubts) - 2 * USUAL_DOUBT)
  const fullDepth = depth - reduction - costOf(entry) - idleCost + refund + unrest
  const quietGapShare = isPrincipal ? tuning.principalGapShare : tuning.gapShare
  // It is worse to overlook a reply of the opponent's than a move of one's own.
  const ownGapShare = ply & 1 ? 0 : tuning.ownGapShare
  const gapShare = (threat > 0 ? tuning.defenceGapShare : quietGapShare) + ownGapShare
  const slack = isPrincipal ? tuning.principalSlack : tuning.slack
  let hasMore = moveCountOf(entry) > SHORTLIST || (needsProof && threat === 0)
  let end = listShortlist(side, ply, entry)
  let best = threat > 0 ? ply + 1 + threat - WIN : -WIN
  let bestMove = tableMove
  let alpha = floor

  // 9. The table's move goes first, at the price of the likeliest.
  if (tableMove !== NO_POINT) {
    foretell(ply, basis, 0)
    best = Math.max(best, searchMove(side, tableMove, fullDepth, alpha, beta, ply))
    if (progress.stopped) return 0
    alpha = Math.max(alpha, best)
  }

  let forgiven = 0
  let gap = 0
  let at = listStart(ply)
  for (; best < beta; at++) {
    // 10. Each move costs more than the last, but less where moves have fallen short of the
    // evaluation. Few nodes can pay for one beyond their shortlist.
    const isLosing = best <= -LIKELY_WIN
    const letdown = Math.max(0, Math.min(tuning.mostLetdown, evaluation - best))
    const extra = (at - listStart(ply)) * tuning.lateCost - shareOf(letdown, tuning.letdownSlope)
    if (at === end && hasMore) {
      const least = shareOf(gap + tuning.restGap - forgiven, gapShare) + extra
      if (!isLosing && fullDepth - least < -slack) break
      end = listRest(evaluator, side, ply, end, needsProof)
      hasMore = false
    }
    if (at === end) break
    const picked = pickMove(at, end)
    const move = pointOf(picked)
    gap = Math.max(forgiven, 0 - rankOf(picked))
    if (move === tableMove) continue

    // 11. While every move loses, the next counts as the likeliest, until the loss is believed.
    if (isLosing) {
      if (!needsProof && gap > tuning.lossGap + shareOf(depth, tuning.lossGapSlope)) break
      forgiven = gap
    }

    // 12. A move that the depth cannot pay for is skipped, and so is every later one.
    const price = gap > forgiven ? Math.max(0, shareOf(gap - forgiven, gapShare) + extra) : 0
    const reduced = fullDepth - price
    if (gap > forgiven && reduced < -slack) break

    if (isForbidden(side, move)) continue

    // 13. A later move must beat alpha cheaply before it gets the full depth and window.
    foretell(ply, basis, gap)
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

  // 14. A loss is a proof only if no move was left untried. Having no legal move proves nothing.
  if (best === -WIN) best = 0
  const triedAll = at === end && !hasMore && (threat > 0 || needsProof)
  if (!triedAll && best < beta) best = Math.max(best, -LIKELY_WIN)

  // 15. What was found guides the rest of the search.
  if (best > floor && bestMove !== NO_POINT) rewardMove(side, ply, bestMove, at)
  const bound = (best > floor ? LOWER : 0) | (best < beta ? UPPER : 0)
  if (bound & (best > evaluation ? LOWER : UPPER)) learnCorrection(evaluation, best, ply)
  store(reclaim(evaluation, doubts), best, bound, bestMove, depth, ply)
  return best
}
