// The positions that the solver has expanded, each with its moves and what is known of them. A node
// finds its children by hash, so any node can be dropped: its parents keep its last numbers.

import { FRAME_POINTS, type Point } from '../../game/point.ts'
import { hashHigh, hashLow, stoneCount } from '../board.ts'
import { MOST_GAP } from '../evaluator.ts'
import { lastingTable } from '../lasting.ts'
import { pack, pointOf, rankOf } from '../packing.ts'
import { spend } from '../work.ts'

export const NO_NODE = 0

// A node is a header, a zone if the graph keeps them, and then its edges: first those that are being
// searched, then those that wait.
const HASH_LOW = 0
const HASH_HIGH = 1
const NEXT = 2
const LENGTH = 3
/** The work spent below the node, or `KEPT`. */
const EFFORT = 4
const EDGE_COUNT = 5
export const WAITING = 6
/** Whether the defender faces no threat. */
export const IS_QUIET = 7
/** No proof of the node is shorter than this, whatever its edges say. */
export const LEAST_PLIES = 8
const HEADER = 9

/** An edge is `plies << 10 | gap` packed with its move, then the two numbers of the position after it. */
export const EDGE = 3
export const TO_WIN = 1
export const TO_LOSE = 2

const WORDS = 1 << 20
const BUCKETS = 1 << 15
const FIRST_NODE = 1
const KEPT = 2 ** 30 - 1
/** Clearing the buckets, and looking at one node in a sweep. */
const CLEAR_WORK = 200
const SWEEP_WORK = 1

export const graph = lastingTable(WORDS)
const buckets = new Int32Array(BUCKETS)
const used = new Int32Array(1)
const zoneWords = new Int32Array(1)

export const firstEdge = (node: number): number => node + HEADER + zoneWords[0]
export const endOfEdges = (node: number): number =>
  firstEdge(node) + graph[node + EDGE_COUNT] * EDGE
export const endOfWaiting = (node: number): number =>
  endOfEdges(node) + graph[node + WAITING] * EDGE
export const moveOf = (edge: number): Point => pointOf(graph[edge])
/** How much less likely the move is than its likeliest sibling, as a logit. */
export const gapOf = (edge: number): number => rankOf(graph[edge]) & MOST_GAP
/** Once the attacker is proved to win after the move: the plies to the five, the move included. */
export const pliesOf = (edge: number): number => rankOf(graph[edge]) >> 10

export function setEdge(edge: number, move: Point, gap: number, plies: number): void {
  graph[edge] = pack((plies << 10) | gap, move)
}

/** Whether the largest node might not fit. */
export const isGraphFull = (): boolean => firstEdge(used[0]) > WORDS - (FRAME_POINTS + 1) * EDGE

/** Empties the graph. Each node will have room for a zone of this many words. */
export function clearGraph(words: number): void {
  zoneWords[0] = words
  spend(CLEAR_WORK)
  buckets.fill(NO_NODE)
  used[0] = FIRST_NODE
}

/** The node of the position on the board. */
export function findNode(): number {
  const low = hashLow[stoneCount()]
  const high = hashHigh[stoneCount()]
  let node = buckets[low & (BUCKETS - 1)]
  while (node !== NO_NODE && (graph[node + HASH_LOW] !== low || graph[node + HASH_HIGH] !== high)) {
    node = graph[node + NEXT]
  }
  return node
}

/** Takes the node that stands at the end of the used words into the graph. */
function link(): number {
  const node = used[0]
  const bucket = graph[node + HASH_LOW] & (BUCKETS - 1)
  graph[node + NEXT] = buckets[bucket]
  buckets[bucket] = node
  used[0] = node + graph[node + LENGTH]
  return node
}

/** Adds the position on the board. The caller fills in its edges. */
export function addNode(edges: number): number {
  const node = used[0]
  graph[node + HASH_LOW] = hashLow[stoneCount()]
  graph[node + HASH_HIGH] = hashHigh[stoneCount()]
  graph[node + EDGE_COUNT] = edges
  graph[node + LENGTH] = endOfEdges(node) - node
  graph[node + EFFORT] = 0
  graph[node + WAITING] = graph[node + IS_QUIET] = graph[node + LEAST_PLIES] = 0
  return link()
}

export function addEffort(node: number, work: number): void {
  const effort = graph[node + EFFORT]
  if (effort !== KEPT) graph[node + EFFORT] = Math.min(KEPT - 1, effort + work)
}

/** Makes `edge` the node's first and keeps it for good, since a proof may be read from it. */
export function keepWinningEdge(node: number, edge: number): void {
  for (let word = 0; word < EDGE; word++) graph[firstEdge(node) + word] = graph[edge + word]
  graph[node + EFFORT] = KEPT
}

function swapEdges(first: number, second: number): void {
  for (let word = 0; word < EDGE; word++) {
    const kept = graph[first + word]
    graph[first + word] = graph[second + word]
    graph[second + word] = kept
  }
}

/** Makes an edge wait. It changes places with a later one. */
export function holdBack(node: number, edge: number): void {
  graph[node + EDGE_COUNT]--
  graph[node + WAITING]++
  if (edge !== endOfEdges(node)) swapEdges(edge, endOfEdges(node))
}

/** Lets a waiting edge be searched. */
export function admit(node: number, edge: number): void {
  swapEdges(edge, endOfEdges(node))
  graph[node + EDGE_COUNT]++
  graph[node + WAITING]--
}

/** Drops a waiting edge. It changes places with a later one. */
export function dismiss(node: number, edge: number): void {
  graph[node + WAITING]--
  swapEdges(edge, endOfWaiting(node))
}

export function saveZone(node: number, zone: Int32Array): void {
  for (let word = 0; word < zoneWords[0]; word++) graph[node + HEADER + word] = zone[word]
}

export function addZone(node: number, zone: Int32Array): void {
  for (let word = 0; word < zoneWords[0]; word++) graph[node + HEADER + word] |= zone[word]
}

export function loadZone(node: number, zone: Int32Array): void {
  for (let word = 0; word < zoneWords[0]; word++) zone[word] = graph[node + HEADER + word]
}

function dropBelow(effort: number): void {
  const end = used[0]
  clearGraph(zoneWords[0])
  for (let node = FIRST_NODE, next = node; node < end; node = next) {
    next = node + graph[node + LENGTH]
    spend(SWEEP_WORK)
    if (graph[node + EFFORT] < effort) continue
    if (graph[node + EFFORT] === KEPT) graph[node + EDGE_COUNT] = 1
    graph[node + LENGTH] = endOfWaiting(node) - node
    graph.copyWithin(used[0], node, endOfWaiting(node))
    spend(4 * SWEEP_WORK)
    link()
  }
}

/** Frees half of the graph by dropping the nodes that are cheapest to find again, if it can. */
export function sweepGraph(): boolean {
  for (let effort = 1 << 10; effort < KEPT; effort *= 4) {
    dropBelow(effort)
    if (used[0] < WORDS / 2) return true
  }
  return false
}
