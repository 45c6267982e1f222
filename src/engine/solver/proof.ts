// Reads a proof out of the graph, after a search has found one.

import { FRAME_POINTS, type Point } from '../../game/point.ts'
import {
  classOf,
  countOf,
  fivePoint,
  hashHigh,
  hashLow,
  listPoints,
  MAKES_DOUBLE,
  MAKES_FIVE,
  play,
  stoneCount,
  undo,
} from '../board.ts'
import { blockOrVainMove, vainMove } from '../moves.ts'
import { isForbidden } from '../rules.ts'
import { findVcf, newFours } from '../vcf.ts'
import { isOutOfWork, spend, workSpent } from '../work.ts'
import { findFinish, findThreat, goal, isInTime, listReplies } from './goal.ts'
import {
  EDGE,
  endOfEdges,
  findNode,
  firstEdge,
  graph,
  moveOf,
  NO_NODE,
  pliesOf,
  TO_LOSE,
  TO_WIN,
} from './graph.ts'
import { found, NEVER, visit } from './proof-numbers.ts'

/**
 * The attacker's move and its answer to each defence, the most stubborn first. A five has none.
 * Branches that reach the same position share their proof.
 */
export interface Proof {
  move: Point
  replies: Reply[]
}

export interface Reply {
  reply: Point
  answer: Proof
}

/** Which defences are read: all that meet the threat, those that fours do not refute, or one. */
const EVERY_DEFENCE = 0
const HARD_DEFENCES = 1
const BEST_DEFENCE = 2

/** A proof with more moves than this keeps to the hard defences. */
const MOST_MOVES_IN_FULL = 400
/** A proof with more moves than this is too large to send. */
const MOST_MOVES = 3000
/** Reading one move of a proof and naming it, and writing it out each time that it occurs. */
const READ_WORK = 20
const WRITE_WORK = 5
const LINE_MOVE_WORK = 10

const listed = new Int32Array(2 * FRAME_POINTS)
const fours = newFours()
const reading = { moves: 0, mostMoves: 0, breadth: EVERY_DEFENCE }
/** By position. A defender's fours can come in any order, so most of a large proof is repeats. */
const alreadyRead = new Map<number, { proof: Proof; moves: number }>()

// The work can end at any instant, and a search that it cuts short answers as if there were nothing
// to find. So each step here gives null unless it has in hand what it was looking for.

/** Whether the attacker, who is to move, is proved to win in time. Then `found.plies` says how soon. */
function isWon(): boolean {
  visit(goal.attacker, NEVER, NEVER)
  return found.toWin === 0 && isInTime(found.plies)
}

/** The attacker's next moves: a whole win by fours, or else one threat. */
function nextAttacks(): Point[] | null {
  const defender = goal.attacker ^ 1
  if (countOf(goal.attacker, MAKES_FIVE) > 0) return [fivePoint(goal.attacker)]
  if (countOf(defender, MAKES_FIVE) > 0) return [fivePoint(defender)]
  const plies = findFinish(fours)
  if (plies > 0) return Array.from(fours.subarray(0, plies >> 1))
  return isWon() ? [moveOf(firstEdge(findNode()))] : null
}

interface Defence {
  reply: Point
  plies: number
}

function weigh(reply: Point): Defence | null {
  play(goal.attacker ^ 1, reply)
  const isAnswered = !isOutOfWork() && isWon()
  undo()
  return isAnswered ? { reply, plies: found.plies + 1 } : null
}

/** Whether a refuted reply is a four, or takes more than a quick run of fours to refute. */
function isHard({ reply }: Defence): boolean {
  const defender = goal.attacker ^ 1
  if (classOf(defender, reply) !== 0) return true
  play(defender, reply)
  const node = findNode()
  undo()
  return node !== NO_NODE
}

/** The replies that meet the threat just made. There is always one. */
function listTries(): Point[] | null {
  const defender = goal.attacker ^ 1
  const threat = findThreat(fours)
  if (threat === 0) return null
  // With zones, a position that has no node has no replies but idle fours, which a line leaves out.
  const count = goal.hasZones ? 0 : listReplies(fours, threat, listed)
  // Blocking one of two threes stops nothing, but it is what a student would try.
  const end = listPoints(goal.attacker, MAKES_DOUBLE, listed, count)
  const tries = new Set(listed.subarray(0, count))
  for (const point of listed.subarray(count, end))
    if (!isForbidden(defender, point)) tries.add(point)
  return tries.size > 0 ? [...tries] : [vainMove(defender, fours[0])]
}

/** The replies that the search refuted, if the graph still has them all. */
function knownDefences(): Defence[] | undefined {
  const node = findNode()
  if (node === NO_NODE) return undefined
  const defences: Defence[] = []
  for (let edge = firstEdge(node); edge < endOfEdges(node); edge += EDGE) {
    if (graph[edge + TO_WIN] !== 0) return undefined
    defences.push({ reply: moveOf(edge), plies: pliesOf(edge) })
  }
  return defences
}

/** The defences to the threat just made, the most stubborn first. */
function rankDefences(): Point[] | null {
  if (countOf(goal.attacker, MAKES_FIVE) > 0) return [blockOrVainMove(goal.attacker ^ 1)]
  // A sweep may have dropped the node.
  if (goal.hasZones && findNode() === NO_NODE) visit(goal.attacker ^ 1, NEVER, NEVER)
  const { breadth } = reading
  const known = knownDefences()
  const isKnown = (point: Point) => known?.some(({ reply }) => reply === point)
  const tries = known && breadth === BEST_DEFENCE ? [] : listTries()
  const weighed = tries?.filter((point) => !isKnown(point)).map(weigh)
  if (!weighed?.every((defence) => defence !== null)) return null
  const [best, ...others] = [...(known ?? []), ...weighed].sort((a, b) => b.plies - a.plies)
  if (breadth === BEST_DEFENCE) return [best.reply]
  const rest = breadth === EVERY_DEFENCE ? others : others.filter(isHard)
  return [best, ...rest].map(({ reply }) => reply)
}

function readReplies(attacks: Point[]): Reply[] | null {
  const defences = rankDefences()
  if (!defences) return null
  const replies: Reply[] = []
  for (const reply of defences) {
    play(goal.attacker ^ 1, reply)
    const answer = attacks.length > 0 ? readAttack(attacks) : readAnswer()
    undo()
    if (!answer) return null
    replies.push({ reply, answer })
  }
  return replies
}

/** The proof for the attacker, who is to move: one that has been read, or else a new one. */
function readAnswer(): Proof | null {
  const key = hashLow[stoneCount()] + 2 ** 32 * (hashHigh[stoneCount()] >> 12)
  const earlier = alreadyRead.get(key)
  if (earlier) {
    spend(WRITE_WORK * earlier.moves)
    reading.moves += earlier.moves
    return reading.moves > reading.mostMoves ? null : earlier.proof
  }
  const before = reading.moves
  const proof = readAttack([])
  if (proof) alreadyRead.set(key, { proof, moves: reading.moves - before })
  return proof
}

function readAttack(planned: Point[]): Proof | null {
  const isLine = reading.breadth === BEST_DEFENCE
  if (++reading.moves > reading.mostMoves || (!isLine && isOutOfWork())) return null
  spend(isLine ? LINE_MOVE_WORK : READ_WORK + WRITE_WORK)
  const attacks = planned.length > 0 ? planned : nextAttacks()
  if (!attacks) return null
  const move = attacks[0]
  if (classOf(goal.attacker, move) === MAKES_FIVE) return { move, replies: [] }
  play(goal.attacker, move)
  const replies = readReplies(attacks.slice(1))
  undo()
  return replies && { move, replies }
}

function read(breadth: number, mostMoves: number, start: Point[]): Proof | null {
  reading.breadth = breadth
  reading.moves = 0
  reading.mostMoves = mostMoves
  const proof = readAttack(start)
  alreadyRead.clear()
  return proof
}

/**
 * The proof of a five within `plies` for the position on the board, or null if it is too large or the
 * work runs out. `start` holds the attacker's first moves, where the graph does not. The easy
 * defences are added if the hard ones took no more than `cheap` work.
 */
export function readProof(start: Point[], plies: number, cheap: number): Proof | null {
  const { hasZones } = goal
  // A proof lists the idle fours that zones leave out, so their answers are searched for here.
  goal.hasZones = false
  goal.mostStones = stoneCount() + plies
  const before = workSpent()
  const lean = read(HARD_DEFENCES, MOST_MOVES, start)
  const isSmall = lean && reading.moves <= MOST_MOVES_IN_FULL && workSpent() - before <= cheap
  const full = isSmall && read(EVERY_DEFENCE, MOST_MOVES_IN_FULL, start)
  goal.hasZones = hasZones
  return full || lean
}

/** A proof's moves to the five against the most stubborn defence. */
export const lineOf = ({ move, replies: [best] }: Proof): Point[] =>
  best ? [move, best.reply, ...lineOf(best.answer)] : [move]

/** Reads only that line, which is null if the work runs out. */
export function readLine(start: Point[]): Point[] | null {
  const proof = read(BEST_DEFENCE, FRAME_POINTS, start)
  return proof && lineOf(proof)
}

/** The same for a proof that starts with the defender to move. */
export function readLosingLine(): Point[] | null {
  reading.breadth = BEST_DEFENCE
  const reply = rankDefences()?.[0]
  if (reply === undefined) return null
  play(goal.attacker ^ 1, reply)
  const line = readLine([])
  undo()
  return line && [reply, ...line]
}

/** After a search has refuted the last move: the reply that does so, or null if any would. */
export function readEscape(): Point | null {
  const defender = goal.attacker ^ 1
  if (countOf(defender, MAKES_FIVE) > 0) return fivePoint(defender)
  if (countOf(goal.attacker, MAKES_FIVE) > 0) return fivePoint(goal.attacker)
  const node = findNode()
  if (node === NO_NODE) return findVcf(defender, fours) > 0 ? fours[0] : null
  for (let edge = firstEdge(node); edge < endOfEdges(node); edge += EDGE) {
    if (graph[edge + TO_LOSE] === 0) return moveOf(edge)
  }
  return null
}
