// The solver's searches, on the board as it stands, and the line of a win that they find.

import { FRAME_POINTS, type Point } from '../../game/point.ts'
import { classOf, countOf, MAKES_FIVE, play, stoneCount, undo } from '../board.ts'
import { NO_POINT, type Side } from '../packing.ts'
import { forcedReply, isForbidden, LOST } from '../rules.ts'
import { findAnyVcf, newFours } from '../vcf.ts'
import { allowWork, isOutOfWork, workSpent } from '../work.ts'
import { ALL_THREATS, goal, LIKELY_THREATS, pursue } from './goal.ts'
import { clearGraph, isGraphFull, sweepGraph } from './graph.ts'
import { readLine } from './proof.ts'
import { found, NEVER, visit } from './proof-numbers.ts'
import { ZONE_WORDS } from './zone.ts'

export type Result = 'win' | 'none' | 'unknown'

export interface ForcedLine {
  /** Five by the mover's nth move at the latest, or by the opponent's if negative. */
  winIn: number
  /** Both sides' moves to the five, against the most stubborn defence. */
  line: Point[]
}

/** Reading a win's line may pass the limit by this much. */
export const LINE_WORK = 2000
export const ANY_LENGTH = 2 * FRAME_POINTS

const fours = newFours()

/** The plies to the five that a `winIn` promises. */
export const pliesTo = (winIn: number): number => (winIn > 0 ? 2 * winIn - 1 : -2 * winIn)

export const startOf = (first?: Point): Point[] => (first === undefined ? [] : [first])

/** Empties the graph, for a search from the position on the board for a five within `mostPlies`. */
export function aim(scope: number, mostPlies: number): void {
  goal.scope = scope
  goal.rootStones = stoneCount()
  goal.mostStones = stoneCount() + mostPlies
  clearGraph(goal.hasZones ? ZONE_WORDS : 0)
}

/** Searches on until the position is settled, or until the proof's number reaches `hardest`. */
export function settleRoot(isAttackerToMove: boolean, hardest = NEVER): Result {
  do {
    if (isAttackerToMove) visit(goal.attacker, hardest, NEVER)
    else visit(goal.attacker ^ 1, NEVER, hardest)
    const toProve = isAttackerToMove ? found.toWin : found.toLose
    if (toProve === 0) return 'win'
    if (isOutOfWork()) break
    if ((isAttackerToMove ? found.toLose : found.toWin) === 0) return 'none'
    if (toProve >= hardest) break
  } while (!isGraphFull() || sweepGraph())
  return 'unknown'
}

/**
 * Searches for a five within `mostPlies`, until `limit` work has been spent in all. After a win,
 * `found.plies` is the way to it.
 */
export function seekWin(scope: number, mostPlies: number, limit: number, first?: Point): Result {
  aim(scope, mostPlies)
  allowWork(limit)
  if (first === undefined) return settleRoot(true)
  if (classOf(goal.attacker, first) === MAKES_FIVE) {
    found.plies = 1
    return 'win'
  }
  if (isForbidden(goal.attacker, first)) return 'none'
  play(goal.attacker, first)
  const result = settleRoot(false)
  undo()
  found.plies++
  return result
}

/** Tries the likely threats, and then all of them. */
export function searchThreats(limit: number, first?: Point): Result {
  const result = seekWin(LIKELY_THREATS, ANY_LENGTH, limit, first)
  return result === 'none' ? seekWin(ALL_THREATS, ANY_LENGTH, limit, first) : result
}

/** The line of the win just found, unless there is not even the work to read it. */
export function readWinningLine(limit: number, first?: Point): ForcedLine | null {
  const winIn = (found.plies + 1) >> 1
  allowWork(Math.max(limit, workSpent()) + LINE_WORK)
  const line = readLine(startOf(first))
  return line && { winIn: Math.max(winIn, (line.length + 1) >> 1), line }
}

/** The fours of a win by fours alone, after `first` if it is given; none if there is no such win. */
function winningFours(side: Side, first?: Point): Point[] {
  // A search for fours cannot start with a five to make, which `only` or `except` may have left aside.
  if (countOf(side, MAKES_FIVE) > 0) return []
  if (first === undefined) return Array.from(fours.subarray(0, findAnyVcf(side, fours) >> 1))
  play(side, first)
  const block = countOf(side ^ 1, MAKES_FIVE) > 0 ? NO_POINT : forcedReply(side ^ 1)
  let rest: Point[] = []
  if (block !== NO_POINT && block !== LOST) {
    play(side ^ 1, block)
    rest = winningFours(side)
    undo()
  }
  undo()
  return rest.length > 0 ? [first, ...rest] : []
}

/** For a search, on its board: any win by fours that this much work finds, however long. */
export function findWinByFours(side: Side, work: number, first?: Point): ForcedLine | null {
  pursue(side, true)
  allowWork(workSpent() + work)
  const attacks = winningFours(side, first)
  const line = attacks.length > 0 && readLine(attacks)
  return line ? { winIn: attacks.length + 1, line } : null
}
