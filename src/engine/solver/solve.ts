// The solver's front door. It looks for a win by fours, then among the likely threats, and last
// among all threats, which is the only search that can say "none".

import type { Point } from '../../game/point.ts'
import type { Stones } from '../../game/stones.ts'
import { play, setUp, undo } from '../board.ts'
import { openTable } from '../memory.ts'
import { network } from '../network/network.ts'
import { isForbidden } from '../rules.ts'
import { progress, startSearch } from '../search.ts'
import { startMeter, workSpent } from '../work.ts'
import { MOST_ADVICE, takeAdvice } from './advice.ts'
import {
  ANY_LENGTH,
  type ForcedLine,
  type Result,
  readWinningLine,
  searchThreats,
  seekWin,
} from './find-win.ts'
import { FOURS, goal, HASTE, pursue } from './goal.ts'
import { forgetAnswers } from './priors.ts'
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

/** The most of the work that fours may use. */
const FOURS_SHARE = 1 / 4
/** The main search's share of the work. On less than its least, it has nothing to say. */
const ADVICE_SHARE = 1 / 25
const LEAST_ADVICE = 2000

function escapeFrom(first: Point): Point | null {
  if (isForbidden(goal.attacker, first)) return null
  play(goal.attacker, first)
  const reply = readEscape()
  undo()
  return reply
}

function findResult(stones: Stones, options: SolveOptions, haste: number): Result {
  const { work, first, foursOnly } = options
  const advice = Math.min(MOST_ADVICE, work * ADVICE_SHARE)
  startMeter(stones.size)
  const side = setUp(stones)
  openTable(Math.min(work, MOST_ADVICE))
  startSearch(network, stones)
  forgetAnswers()
  pursue(side, false)
  const byFours = seekWin(FOURS, ANY_LENGTH, foursOnly ? work : work * FOURS_SHARE, first)
  if (foursOnly || byFours === 'win') return byFours
  // Zones try the defender's fours last, and a four is often all that refutes a given move.
  pursue(side, first === undefined, haste)
  if (advice >= LEAST_ADVICE) {
    // Most questions are settled on less work than the advice would take.
    const result = searchThreats(workSpent() + advice / 2, first)
    if (result !== 'unknown') return result
    takeAdvice(advice, first)
  }
  return searchThreats(work, first)
}

/** What `solve` would find, but with only the line of the first win, and so far sooner. */
export function findAnyWin(
  stones: Stones,
  work: number,
): Pick<Solution, 'result' | 'nodes' | 'work'> & { win: ForcedLine | null } {
  const found = findResult(stones, { work }, HASTE.any)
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
  let result = findResult(stones, options, HASTE.toShow)
  const win = result === 'win' ? shortestWin(options.work, first) : null
  if (result === 'win' && !win) result = 'unknown'
  const reply = result === 'none' && first !== undefined ? escapeFrom(first) : null
  return { result, win, escape: reply, nodes: progress.nodes, work: Math.ceil(workSpent()) }
}
