// The solver's front door. It looks for a win by fours, then among the likely threats, and last
// among all threats, which is the only search that can say "none".

import type { Point } from '../../game/point.ts'
import type { Stones } from '../../game/stones.ts'
import { play, setUp, undo } from '../board.ts'
import { network } from '../network/network.ts'
import { isForbidden } from '../rules.ts'
import { progress } from '../search.ts'
import { startMeter, workSpent } from '../work.ts'
import {
  ANY_LENGTH,
  type Result,
  readWinningLine,
  search,
  searchThreats,
  type WinningLine,
} from './find-win.ts'
import { FOURS, goal, type Manner, pursue } from './goal.ts'
import { readEscape } from './proof.ts'
import { shortestWin, type Win } from './win.ts'

export interface SolveOptions {
  work: number
  /** Ask whether this empty point wins, rather than whether any does. */
  first?: Point
  /** Ask only about continuous fours. */
  foursOnly?: boolean
}

export interface Solution {
  /** `none`: no win of the kind asked for exists. `unknown`: the work ran out. */
  result: Result
  win: Win | null
  /** When `first` does not win: the reply that refutes it. Null if it needs none, being no threat. */
  escape: Point | null
  nodes: number
  /** The work that was spent. */
  work: number
}

/** The share of the work that is kept for reading the proof, and the most that fours may use. */
const READING_SHARE = 1 / 8
const FOURS_SHARE = 1 / 4

function escapeFrom(first: Point): Point | null {
  if (isForbidden(goal.attacker, first)) return null
  play(goal.attacker, first)
  const reply = readEscape()
  undo()
  return reply
}

function findResult(
  stones: Stones,
  { work, first, foursOnly }: SolveOptions,
  manner: Manner,
): Result {
  startMeter(stones.size)
  pursue(setUp(stones), manner)
  network.start(stones)
  progress.nodes = 0
  const limit = work * (1 - READING_SHARE)
  const result = search(FOURS, ANY_LENGTH, foursOnly ? limit : limit * FOURS_SHARE, first)
  return foursOnly || result === 'win' ? result : searchThreats(limit, first)
}

/** What `solve` would find, but with only the line of the first win, and so far sooner. */
export function findAnyWin(
  stones: Stones,
  work: number,
): Pick<Solution, 'result' | 'nodes' | 'work'> & { win: WinningLine | null } {
  const found = findResult(stones, { work }, 'line')
  const win = found === 'win' ? readWinningLine(work) : null
  const result = found === 'win' && !win ? 'unknown' : found
  return { result, win, nodes: progress.nodes, work: Math.ceil(workSpent()) }
}

/**
 * Looks for a win by continuous threats for the side to move, in a position that has no five. The
 * same arguments always give the same answer.
 *
 * @example solve(fromMoves(readMoveList('h8 a1 i8 a3 j8 a5'), DEFAULT_VARIANT), { work: 10_000 }).win?.line
 */
export function solve(stones: Stones, options: SolveOptions): Solution {
  const { first } = options
  let result = findResult(stones, options, 'tree')
  const win = result === 'win' ? shortestWin(stones, options.work, first) : null
  if (result === 'win' && !win) result = 'unknown'
  const reply = result === 'none' && first !== undefined ? escapeFrom(first) : null
  return { result, win, escape: reply, nodes: progress.nodes, work: Math.ceil(workSpent()) }
}
