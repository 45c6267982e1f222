// Depth-first proof-number search. A position has two numbers, which estimate the work to prove
// that its mover wins and that it loses; the defender "wins" by running the attacker out of threats.
// The odds of a proof give a new position its numbers, and the network's policy weighs each move's.

import { countOf, MAKES_FIVE, play, undo } from '../board.ts'
import { MOST_GAP, SHARE_OF_GAP } from '../evaluator.ts'
import { network } from '../network/network.ts'
import { NO_POINT, pack, pickBest, pointOf, rankOf, type Side } from '../packing.ts'
import { forcedReply, LOST } from '../rules.ts'
import { progress } from '../search.ts'
import { DOUBLE_PLIES, findVcf, newFours } from '../vcf.ts'
import { isOutOfWork, NODE_WORK, POLICY_WORK, spend, workSpent } from '../work.ts'
import {
  findFinish,
  findThreat,
  goal,
  isInTime,
  LIKELY_MOVES,
  LIKELY_THREATS,
  listAttacks,
  listReplies,
} from './goal.ts'
import {
  addEffort,
  addNode,
  EDGE,
  endOfEdges,
  findNode,
  firstEdge,
  gapOf,
  graph,
  isGraphFull,
  keepWinningEdge,
  LEAST_PLIES,
  loadZone,
  moveOf,
  NO_NODE,
  pliesOf,
  saveZone,
  setEdge,
  TO_LOSE,
  TO_WIN,
  WAITING,
} from './graph.ts'
import { attackLogit, favouredMove, learnAnswer, oddsOf } from './priors.ts'
import { admitReply, burdenOf, holdReplies, learnFrom, outlast, QUIET_BURDEN } from './replies.ts'
import { markAttack, markDefence, startAtFinish, startAtFives, zone } from './zone.ts'

/** The number of what has been proved impossible. An open question's stays below it. */
export const NEVER = 2 ** 30 - 1
/** Both numbers of a position that is as likely to be proved as refuted. */
const EVEN = 256
/** The shares of the attack's logit that go into the numbers of its proof and of its refutation. */
const PROOF_SHARE = 1.1
const REFUTATION_SHARE = 0.65
/** What attacks and defences count for in a sum, besides the largest: they share much of their proofs. */
const ATTACKS_SHARE = 0.3
const DEFENCES_SHARE = 0.7
/** The search stays with an attack or a defence until it looks this many times as hard as the next. */
const ATTACK_PATIENCE = 1.7
const DEFENCE_PATIENCE = 4
/** A favoured move counts as this much likelier than any other. */
const FAVOUR = 120
/** How many moves the attacker tries, where it keeps to the likely ones. */
const WIDTH = 12
/** Choosing among a node's moves. */
const CHOICE_WORK = 7

/** By gap: how much harder an unlikely move is taken to be than its number says. */
const DOUBTS = SHARE_OF_GAP.map((share) => 1 / Math.sqrt(share))

const doubtOf = (edge: number, isAttack: boolean): number =>
  DOUBTS[gapOf(edge)] * (isAttack ? 1 + goal.haste / 100 : 1)

/**
 * What the last `visit` found. Once the attacker is proved to win, `plies` is the way to the five,
 * and `zone` holds the proof's zone if the goal has them.
 */
export const found = { toWin: 0, toLose: 0, plies: 0 }

const moves = network.candidates
const fours = newFours()
const counterFours = newFours()
const runnerUp = new Int32Array(1)

const bounded = (number: number): number => Math.max(1, Math.min(NEVER - 1, number)) | 0

/** Whether the last `visit`, with `side` to move, proved that the attacker wins. */
const isProved = (side: Side): boolean =>
  (side === goal.attacker ? found.toWin : found.toLose) === 0

/** Records a proof. Returns `NO_NODE`, since nothing is left to search. */
function settle(moverWins: boolean, plies: number): number {
  found.toWin = moverWins ? 0 : NEVER
  found.toLose = moverWins ? NEVER : 0
  found.plies = plies
  return NO_NODE
}

/** Records that every reply loses within `plies`, which with idle fours may be too late. */
const settleReplies = (plies: number): number => settle(!isInTime(plies), plies)

/** Sets the numbers of a position from the odds that the attack succeeds. */
function estimate(side: Side): void {
  const logit = attackLogit(side)
  const toProve = bounded(EVEN / oddsOf(PROOF_SHARE * logit))
  const toRefute = bounded(EVEN * oddsOf(REFUTATION_SHARE * logit))
  found.toWin = side === goal.attacker ? toProve : toRefute
  found.toLose = side === goal.attacker ? toRefute : toProve
}

/** Gives the favoured move, if it is among the first `count` of `moves`, the highest logit. */
function applyFavour(count: number): void {
  const favoured = favouredMove()
  if (favoured === NO_POINT) return
  let top = moves[0]
  for (let i = 1; i < count; i++) top = Math.max(top, moves[i])
  for (let i = 0; i < count; i++)
    if (pointOf(moves[i]) === favoured) moves[i] = pack(rankOf(top) + FAVOUR, favoured)
}

/** Adds the position with the first `count` of `moves`, sharing its estimate out among them. */
function expand(side: Side, count: number, threat: number): number {
  spend(POLICY_WORK + count)
  network.policy(side, count)
  applyFavour(count)
  const isPruned =
    side === goal.attacker && (goal.scope === LIKELY_THREATS || goal.scope === LIKELY_MOVES)
  const edges = isPruned ? Math.min(count, WIDTH) : count
  spend((Math.min(edges, WIDTH) * count) >> 4)
  const node = addNode(edges)
  for (let i = 0, edge = firstEdge(node); i < edges; i++, edge += EDGE) {
    // Only the likeliest few need to be in order.
    const move = i < WIDTH ? pickBest(moves, i, count) : moves[i]
    const gap = Math.min(MOST_GAP, rankOf(moves[0]) - rankOf(move))
    // The replies that are not listed lose to the threat, so no proof here is shorter than it.
    setEdge(edge, pointOf(move), gap, threat + 1)
    graph[edge + TO_WIN] = bounded(found.toLose * SHARE_OF_GAP[gap])
    graph[edge + TO_LOSE] = found.toWin
  }
  return node
}

/** Whether an estimate is worth a node. */
const isWithin = (winLimit: number, loseLimit: number): boolean =>
  found.toWin < winLimit && found.toLose < loseLimit && !isGraphFull()

function meetAttacker(side: Side, winLimit: number, loseLimit: number): number {
  const plies = findFinish(fours)
  if (plies > 0) {
    if (goal.hasZones) startAtFinish(fours, plies)
    return settle(true, plies)
  }
  if (!isInTime(DOUBLE_PLIES + 2)) return settle(false, 0)
  estimate(side)
  if (!isWithin(winLimit, loseLimit)) return NO_NODE
  const count = listAttacks(moves)
  return count > 0 ? expand(side, count, 0) : settle(false, 0)
}

function meetDefender(side: Side, winLimit: number, loseLimit: number): number {
  const threat = findThreat(fours)
  let count = 0
  if (threat > 0) {
    count = listReplies(fours, threat, moves)
    if (!goal.hasZones && count === 0) return settle(false, threat + 1)
    const plies = goal.hasZones ? outlast(fours, threat, moves, count) : 0
    if (plies > 0) return settleReplies(plies)
  } else if (goal.scope !== LIKELY_MOVES || !isInTime(DOUBLE_PLIES + 3)) return settle(true, 0)
  if (findVcf(side, counterFours) > 0) return settle(true, 0)
  estimate(side)
  const { toLose } = found
  if (threat === 0) found.toLose = bounded(toLose * QUIET_BURDEN)
  if (!isWithin(winLimit, loseLimit)) return NO_NODE
  // The node adds its own burden, which falls as its replies are refuted.
  found.toLose = toLose
  if (threat === 0) count = listReplies(fours, threat, moves)
  if (count === 0) return settle(true, 0)
  const node = expand(side, count, threat)
  if (goal.hasZones) holdReplies(node, fours, threat, count)
  return node
}

/** A position that is not in the graph: settles it, estimates it, or adds it and returns its node. */
function meet(side: Side, winLimit: number, loseLimit: number): number {
  progress.nodes++
  spend(NODE_WORK)
  return side === goal.attacker
    ? meetAttacker(side, winLimit, loseLimit)
    : meetDefender(side, winLimit, loseLimit)
}

/**
 * Puts a node's numbers in `found`. Unless that settles it, returns the edge that looks easiest to
 * win by, and leaves the next easiest's number in `runnerUp`.
 */
function choose(side: Side, node: number): number {
  spend(CHOICE_WORK + ((endOfEdges(node) - firstEdge(node)) >> 5))
  const isAttacker = side === goal.attacker
  let best = NO_NODE
  let least = NEVER
  let second = NEVER
  let sum = 0
  let largest = 0
  let plies = graph[node + LEAST_PLIES]
  for (let edge = firstEdge(node), end = endOfEdges(node); edge < end; edge += EDGE) {
    if (graph[edge + TO_LOSE] === 0) {
      if (isAttacker) {
        learnAnswer(moveOf(edge))
        keepWinningEdge(node, edge)
      }
      loadZone(node, zone)
      return settle(true, pliesOf(edge))
    }
    plies = Math.max(plies, pliesOf(edge))
    if (graph[edge + TO_WIN] === 0) continue
    sum += graph[edge + TO_WIN]
    largest = Math.max(largest, graph[edge + TO_WIN])
    const cost = bounded(graph[edge + TO_LOSE] * doubtOf(edge, isAttacker))
    second = Math.min(second, Math.max(least, cost))
    if (cost >= least) continue
    least = cost
    best = edge
  }
  if (best === NO_NODE) return isAttacker ? settle(false, 0) : widen(side, node, plies)
  found.toWin = least
  const others = (sum - largest) * (isAttacker ? ATTACKS_SHARE : DEFENCES_SHARE)
  found.toLose = bounded((largest + others) * burdenOf(node))
  runnerUp[0] = second
  return best
}

/** Every reply so far loses within `plies`. Chooses among those that wait, if any need trying. */
function widen(side: Side, node: number, plies: number): number {
  if (graph[node + WAITING] > 0) {
    admitReply(node)
    return choose(side, node)
  }
  loadZone(node, zone)
  return settleReplies(plies)
}

/** Searches the move that `choose` has just picked, for as long as it would be picked again. */
function follow(side: Side, node: number, edge: number, winLimit: number, loseLimit: number): void {
  const isAttacker = side === goal.attacker
  const patience = isAttacker ? ATTACK_PATIENCE : DEFENCE_PATIENCE
  const allowed = Math.min(winLimit, runnerUp[0] * patience) / doubtOf(edge, isAttacker)
  const spare = Math.ceil((loseLimit - found.toLose) / burdenOf(node))
  const nextWinLimit = Math.min(NEVER, graph[edge + TO_WIN] + spare) | 0
  const nextLoseLimit = Math.min(NEVER, Math.max(graph[edge + TO_LOSE], allowed) + 1) | 0
  play(side, moveOf(edge))
  visit(side ^ 1, nextWinLimit, nextLoseLimit)
  undo()
  graph[edge + TO_WIN] = found.toWin
  graph[edge + TO_LOSE] = found.toLose
  if (!isProved(side ^ 1)) return
  setEdge(edge, moveOf(edge), gapOf(edge), Math.max(pliesOf(edge), found.plies + 1))
  if (!goal.hasZones) return
  if (isAttacker) {
    markAttack(moveOf(edge))
    saveZone(node, zone)
  } else learnFrom(node, moveOf(edge), found.plies + 1)
}

/** Works on a node until it is settled, or one of its numbers reaches its limit. */
function deepen(side: Side, node: number, winLimit: number, loseLimit: number): void {
  const workBefore = workSpent()
  for (;;) {
    const edge = choose(side, node)
    if (found.toWin >= winLimit || found.toLose >= loseLimit) break
    if (isOutOfWork() || isGraphFull()) break
    follow(side, node, edge, winLimit, loseLimit)
  }
  addEffort(node, workSpent() - workBefore)
}

/**
 * Searches the position on the board until a number reaches its limit, and fills in `found`. Once
 * the work has run out, only a win for the attacker can be trusted: a threat may have been missed.
 */
export function visit(side: Side, winLimit: number, loseLimit: number): void {
  const isAttacker = side === goal.attacker
  const reply = forcedReply(side)
  if (countOf(side, MAKES_FIVE) > 0) {
    if (goal.hasZones && isAttacker) startAtFives(1)
    settle(true, 1)
  } else if (reply === LOST) {
    if (goal.hasZones && !isAttacker) startAtFives(2)
    settle(!isAttacker && !isInTime(2), 2)
  } else if (reply !== NO_POINT) {
    play(side, reply)
    visit(side ^ 1, loseLimit, winLimit)
    undo()
    const { toWin, toLose } = found
    found.toWin = toLose
    found.toLose = toWin
    found.plies++
    if (!goal.hasZones || !isProved(side)) return
    if (isAttacker) markAttack(reply)
    else markDefence(reply)
  } else {
    const node = findNode() || meet(side, winLimit, loseLimit)
    if (node !== NO_NODE) deepen(side, node, winLimit, loseLimit)
  }
}
