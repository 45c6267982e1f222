// The engine's front door: a position and an amount of work in, the best lines out.

import { CENTRE, POINTS, type Point } from '../game/point.ts'
import { scramble } from '../game/random.ts'
import type { Stones } from '../game/stones.ts'
import {
  classOf,
  countOf,
  listPoints,
  MAKES_FIVE,
  roomOn,
  type Side,
  setUp,
  stoneCount,
} from './board.ts'
import { LINES, windowsWithin } from './lines.ts'
import { listDefences, listEmpty } from './moves.ts'
import { network } from './network/network.ts'
import { bestMoves, deepen, type RootMove } from './root.ts'
import { FORCED_VALUE, LIKELY_WIN, ODDS_FACTOR, PROVEN, WIN } from './score.ts'
import { progress, startSearch } from './search.ts'
import { expectedLine, provenLine } from './variation.ts'
import { DOUBLE_PLIES, findVcf, vcfFours } from './vcf.ts'
import { windows } from './windows.ts'
import { grantWork, workSpent } from './work.ts'

export interface ThinkOptions {
  /** Units of work to spend. Any amount gives a legal move that takes a five or blocks a four. */
  work: number
  /** `network` by default. */
  evaluator?: 'network' | 'windows'
  /** Stop after this many iterations. */
  maxDepth?: number
  /** How many of the best moves to score; one by default. */
  lines?: number
  /** Choose among just these empty points. */
  only?: readonly Point[]
  /** Gives each move a seeded bonus of up to `spread` value points, unless it wins or loses. */
  variety?: { seed: number; spread: number }
}

export interface Line {
  move: Point
  /** 200 times the log-odds that the side to move wins, and ±10,000 when that is proven. */
  value: number
  /** Proven: five by the mover's nth move at the latest, or by the opponent's if negative. */
  winIn: number | null
  pv: Point[]
}

export interface Thought {
  /** Best first. */
  lines: Line[]
  /** Completed iterations. */
  depth: number
  nodes: number
  /** The work that was spent. */
  work: number
}

/** The share of its work that a search may add, to find a proof's line again. */
const LINE_SHARE = 1 / 8

const listed = new Int32Array(POINTS)

/** Searches cannot tell the middle points of an empty board apart, so it gets just the most central. */
const CENTRAL_POINTS = [0, -16, -14, 14, 16, -15, -1, 1, 15, 2].map((step) => CENTRE + step)

/** Lists the moves worth searching: all of them, unless enough answer the threat on the board. */
function listCandidates(side: Side, lines: number): number {
  let count = 0
  if (stoneCount() === 0) {
    listed.set(CENTRAL_POINTS)
    count = Math.min(lines, CENTRAL_POINTS.length)
  } else if (countOf(side, MAKES_FIVE) > 0) count = listPoints(side, MAKES_FIVE, listed, 0)
  else if (countOf(side ^ 1, MAKES_FIVE) > 0) count = listPoints(side ^ 1, MAKES_FIVE, listed, 0)
  else if (findVcf(side ^ 1) === DOUBLE_PLIES) count = listDefences(side, DOUBLE_PLIES, listed, 0)
  return count >= lines ? count : listEmpty(listed, 0)
}

function rootMoves(side: Side, { only, variety, lines = 1 }: ThinkOptions): RootMove[] {
  if (only) listed.set(only)
  const count = only ? only.length : listCandidates(side, lines)
  progress.evaluator.policy(side, listed, 0, count)
  const sorted = listed.subarray(0, count).sort().reverse()
  // The policy knows nothing of fives or of wins by fours, so those are found here and put first.
  const vcfPlies = countOf(side, MAKES_FIVE) > 0 ? 0 : findVcf(side)
  const urgent: RootMove[] = []
  const others: RootMove[] = []
  for (const packed of sorted) {
    const move = packed & 255
    const plies = classOf(side, move) === MAKES_FIVE ? 1 : move === vcfFours[0] ? vcfPlies : 0
    const entry = {
      move,
      gap: (sorted[0] >> 8) - (packed >> 8),
      bonus: variety ? (scramble(scramble(variety.seed) + move) % (variety.spread + 1)) | 0 : 0,
      value: plies > 0 ? WIN - plies : 0,
      isSearched: plies > 0,
    }
    if (plies > 0) urgent.unshift(entry)
    else if (classOf(side ^ 1, move) === MAKES_FIVE) urgent.push(entry)
    else others.push(entry)
  }
  return [...urgent, ...others]
}

function canMakeFive(side: Side): boolean {
  for (let line = 0; line < LINES; line++) if (windowsWithin(roomOn(line, side))) return true
  return false
}

function describe(side: Side, { move, value }: RootMove): Line {
  const pv = Math.abs(value) > PROVEN && provenLine(side, move, value)
  if (pv) {
    const moves = Math.ceil((WIN - Math.abs(value)) / 2)
    return { move, value: Math.sign(value) * FORCED_VALUE, winIn: Math.sign(value) * moves, pv }
  }
  // A player with no window left cannot be ahead, whatever the evaluator says.
  const most = canMakeFive(side) ? LIKELY_WIN : 0
  const least = canMakeFive(side ^ 1) ? -LIKELY_WIN : 0
  const bounded = Math.max(least, Math.min(most, Math.round(value * ODDS_FACTOR))) | 0
  return { move, value: bounded, winIn: null, pv: expectedLine(side, move) }
}

/**
 * Searches a position that has no five and at least one empty point. The same arguments always
 * give the same answer.
 *
 * @example think(fromMoves([112, 98]), { work: 100_000 }).lines[0].move
 */
export function think(stones: Stones, options: ThinkOptions): Thought {
  const side = setUp(stones)
  startSearch(options.evaluator === 'windows' ? windows : network, options.work)
  const moves = rootMoves(side, options)
  const root = { side, moves, lines: Math.min(options.lines ?? 1, moves.length) }
  const isDead = !canMakeFive(0) && !canMakeFive(1)
  const depth = deepen(root, isDead ? 1 : (options.maxDepth ?? Number.POSITIVE_INFINITY))
  const best = bestMoves(root)
  const searchWork = workSpent()
  grantWork(options.work * LINE_SHARE)
  const lines = best.map((entry) => describe(side, entry))
  return { lines, depth, nodes: progress.nodes, work: searchWork + workSpent() }
}
