// Which replies the solver must refute when it has zones. The rest wait: against a threat, the fours
// that may prove idle, and against a quiet move, all but the likeliest.

import { FRAME_POINTS, type Point } from '../../game/point.ts'
import { classOf, hasBans } from '../board.ts'
import { listDefences } from '../moves.ts'
import { NO_POINT } from '../packing.ts'
import type { Fours } from '../vcf.ts'
import { spend } from '../work.ts'
import { goal } from './goal.ts'
import {
  addZone,
  admit,
  dismiss,
  EDGE,
  endOfEdges,
  endOfWaiting,
  firstEdge,
  gapOf,
  graph,
  holdBack,
  IS_QUIET,
  LEAST_PLIES,
  loadZone,
  moveOf,
  saveZone,
  WAITING,
} from './graph.ts'
import { findBusyFour, idle } from './idle-fours.ts'
import {
  coversOthers,
  HOT,
  hasFreeMove,
  isIn,
  markDefence,
  markEverywhere,
  startAtThreat,
  WARM,
  zone,
} from './zone.ts'

/** What each reply that waits adds to the burden of a proof: a four, and a reply to a quiet move. */
const FOUR_BURDEN = 0.2
const REPLY_BURDEN = 0.15
/** A quiet move has about this many replies that no zone covers. */
const USUAL_REPLIES = 40
export const QUIET_BURDEN = 1 + USUAL_REPLIES * REPLY_BURDEN

const points = new Int32Array(FRAME_POINTS)

const isFour = (reply: Point): boolean => classOf(goal.attacker ^ 1, reply) !== 0

/** Starts the zone of a threat that has `count` legal replies. */
function markThreat(fours: Fours, threat: number, count: number): void {
  const defender = goal.attacker ^ 1
  startAtThreat(fours, threat)
  if (hasBans(defender) && listDefences(defender, fours, threat, points) > count) markEverywhere()
}

/** The plies to five if a threat's only `replies` are idle fours, and else 0. */
export function outlast(fours: Fours, threat: number, replies: Int32Array, count: number): number {
  for (let i = 0; i < count; i++) if (!isFour(replies[i])) return 0
  markThreat(fours, threat, count)
  return findBusyFour(replies, count) === NO_POINT ? 1 + threat + 2 * idle.fours : 0
}

/** Has replies wait in a node that has just been added. */
export function holdReplies(node: number, fours: Fours, threat: number, count: number): void {
  if (threat > 0) markThreat(fours, threat, count)
  else markEverywhere()
  saveZone(node, zone)
  graph[node + IS_QUIET] = Number(threat === 0)
  graph[node + LEAST_PLIES] = threat + 1
  for (let edge = endOfEdges(node) - EDGE; edge >= firstEdge(node); edge -= EDGE) {
    const waits =
      threat > 0 ? isFour(moveOf(edge)) && !isIn(HOT, moveOf(edge)) : edge > firstEdge(node)
    if (waits) holdBack(node, edge)
  }
}

/** Takes in the proof just found, which answers `reply` and takes `plies` with it. */
export function learnFrom(node: number, reply: Point, plies: number): void {
  if (graph[node + IS_QUIET] === 0) {
    // Idle fours are counted at the last free move on the way to the five.
    if (!hasFreeMove()) graph[node + LEAST_PLIES] = Math.max(graph[node + LEAST_PLIES], plies)
    markDefence(reply)
    addZone(node, zone)
  } else if (graph[node + WAITING] > 0 && coversOthers(reply)) {
    spend(graph[node + WAITING] >> 3)
    for (let edge = endOfWaiting(node) - EDGE; edge >= endOfEdges(node); edge -= EDGE) {
      if (!isIn(WARM, moveOf(edge))) dismiss(node, edge)
    }
  }
}

function admitLikeliest(node: number): void {
  spend(graph[node + WAITING] >> 4)
  let best = endOfEdges(node)
  for (let edge = best + EDGE, end = endOfWaiting(node); edge < end; edge += EDGE) {
    if (gapOf(edge) < gapOf(best)) best = edge
  }
  admit(node, best)
}

function admitBusyFour(node: number): void {
  const first = endOfEdges(node)
  const count = graph[node + WAITING]
  for (let i = 0; i < count; i++) points[i] = moveOf(first + i * EDGE)
  loadZone(node, zone)
  const four = findBusyFour(points, count)
  if (four !== NO_POINT) {
    admit(node, first + points.indexOf(four) * EDGE)
    return
  }
  saveZone(node, zone)
  graph[node + WAITING] = 0
  graph[node + LEAST_PLIES] += 2 * idle.fours
}

/** Once every reply so far is refuted: admits one that waits, unless none needs to be. */
export function admitReply(node: number): void {
  if (goal.hasZones && graph[node + IS_QUIET] === 0) admitBusyFour(node)
  else admitLikeliest(node)
}

/** How many times as hard a node's proof is for the replies that wait. */
export const burdenOf = (node: number): number =>
  graph[node + IS_QUIET] === 0
    ? 1 + FOUR_BURDEN * graph[node + WAITING]
    : 1 + Math.min(USUAL_REPLIES, graph[node + WAITING]) * REPLY_BURDEN
