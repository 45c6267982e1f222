// The game that the solver plays: the attacker may only make threats, and the defender anything.

import { listPoints, MAKES_FOUR, type Side, stoneCount } from '../board.ts'
import { listDefences, listEmpty } from '../moves.ts'
import { DOUBLE_PLIES, findVcf, vcfFours } from '../vcf.ts'
import { findAnyVcf, listThreatZone } from './fours.ts'

/** Which moves the attacker tries: every four, the threats that the policy likes, or every threat. */
export const FOURS = 0
export const LIKELY_THREATS = 1
export const ALL_THREATS = 2

/** What is to be proved: that `attacker` makes five with at most `mostStones` on the board. */
export const goal = { attacker: 0, scope: FOURS, mostStones: 0 }

/** Whether a five this many plies from now is soon enough. */
export const isInTime = (plies: number): boolean => stoneCount() + plies <= goal.mostStones

/** The plies of a quick win by fours for the attacker, who is to move, or 0. */
export function findFinish(): number {
  const plies = findVcf(goal.attacker)
  return isInTime(plies) ? plies : 0
}

/** The plies of the win by fours that the attacker has if the defender passes, or 0. */
export function findThreat(): number {
  if (goal.scope === FOURS) return 0
  let plies = findVcf(goal.attacker)
  if (plies === 0 && goal.scope === ALL_THREATS) plies = findAnyVcf(goal.attacker)
  return isInTime(plies + 1) ? plies : 0
}

/** Lists the replies to the threat that `findThreat` has just found. All others lose to it. */
export function listReplies(threat: number, out: Int32Array): number {
  const isRecorded = threat < DOUBLE_PLIES + 2 * vcfFours.length
  return isRecorded ? listDefences(goal.attacker ^ 1, threat, out, 0) : listEmpty(out, 0)
}

/** Lists the attacker's candidates. Whether each is a threat is found when it is played. */
export function listAttacks(side: Side, out: Int32Array): number {
  if (goal.scope === FOURS) return listPoints(side, MAKES_FOUR, out, 0)
  const danger = findVcf(side ^ 1)
  if (danger > 0) return listDefences(side, danger, out, 0)
  return listThreatZone(side, goal.scope === ALL_THREATS, out)
}
