// The game that the solver plays: the attacker keeps to a scope, and the defender may do anything.

import { hasBans, listPoints, MAKES_FOUR, stoneCount } from '../board.ts'
import { listDefences, listEmpty, listNearby } from '../moves.ts'
import type { Side } from '../packing.ts'
import { keepAllowed } from '../rules.ts'
import { listThreatZone, startThreatZone } from '../threat-zone.ts'
import { type Fours, findAnyVcf, findVcf, newFours } from '../vcf.ts'

/** Which moves the attacker tries: every four, the threats that the policy likes, or every threat. */
export const FOURS = 0
export const LIKELY_THREATS = 1
export const ALL_THREATS = 2
/** Or the moves that the policy likes, quiet ones too. That takes zones. */
export const LIKELY_MOVES = 3

/** For this many plies, `LIKELY_MOVES` may be any near the stones. Later ones make three in a window. */
const WIDE_PLIES = 3

/** The percentage by which each attack makes a proof look harder, which favours short ones. */
export const HASTE = { any: 30, toShow: 60, shorter: 100 }

/** What is to be proved: that `attacker` makes five with at most `mostStones` on the board. */
export const goal = {
  attacker: 0,
  scope: FOURS,
  rootStones: 0,
  mostStones: 0,
  hasZones: false,
  haste: 0,
}

/** Says who attacks in the searches that follow, and whether their proofs have zones. */
export function pursue(attacker: Side, hasZones: boolean, haste = HASTE.any): void {
  goal.attacker = attacker
  goal.hasZones = hasZones
  goal.haste = haste
}

const danger = newFours()

/** Whether a five this many plies from now is soon enough. */
export const isInTime = (plies: number): boolean => stoneCount() + plies <= goal.mostStones

/** The plies of a quick win by fours for the attacker, who is to move, or 0. */
export function findFinish(fours: Fours): number {
  const plies = findVcf(goal.attacker, fours)
  return isInTime(plies) ? plies : 0
}

/**
 * The plies of the win by fours that the attacker has if the defender passes, or 0. Once the work
 * has run out, 0 may only mean that there was no time to find it.
 */
export function findThreat(fours: Fours): number {
  if (goal.scope === FOURS) return 0
  let plies = findVcf(goal.attacker, fours)
  if (plies === 0 && goal.scope === ALL_THREATS) plies = findAnyVcf(goal.attacker, fours)
  return isInTime(plies + 1) ? plies : 0
}

/** Lists the defender's legal replies to a threat, or to none. All others lose to it. */
export function listReplies(fours: Fours, threat: number, out: Int32Array): number {
  const defender = goal.attacker ^ 1
  const count = threat > 0 ? listDefences(defender, fours, threat, out) : listEmpty(out)
  return keepAllowed(defender, out, count)
}

function listCandidates(out: Int32Array): number {
  const { attacker, scope } = goal
  if (scope === FOURS) return listPoints(attacker, MAKES_FOUR, out, 0)
  const plies = findVcf(attacker ^ 1, danger)
  if (plies > 0) return listDefences(attacker, danger, plies, out)
  if (scope === LIKELY_MOVES && stoneCount() < goal.rootStones + WIDE_PLIES) return listNearby(out)
  // A stone anywhere can lift or create a ban.
  if (scope === ALL_THREATS && (hasBans(0) || hasBans(1))) return listEmpty(out)
  // Otherwise a stone outside the zone leaves every sequence of fours as it was.
  startThreatZone(attacker)
  if (scope === ALL_THREATS) findAnyVcf(attacker, danger)
  return listThreatZone(out)
}

/** Lists the attacker's candidates. Whether each is a threat is found when it is played. */
export const listAttacks = (out: Int32Array): number =>
  keepAllowed(goal.attacker, out, listCandidates(out))
