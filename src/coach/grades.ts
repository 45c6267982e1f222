import { exp } from '../engine/exponent.ts'
import type { Comparison } from './chain.ts'
import { chanceOf, looksLost, outcomeOf } from './judgement.ts'
import { isStray, stonesInReach } from './shapes.ts'
import {
  attacks,
  forcedBlock,
  ownThreats,
  type Step,
  stepFrom,
  threatBlocked,
  threatIgnored,
  winningPoints,
} from './step.ts'

/** Best first. */
export const GRADES = ['best', 'forced', 'good', 'inaccuracy', 'mistake', 'blunder'] as const
export type Grade = (typeof GRADES)[number]

/** The least drop in win probability that earns each fault, worst first. */
export const FAULTS = { blunder: 0.15, mistake: 0.1, inaccuracy: 0.05 } as const
export type Fault = keyof typeof FAULTS

/** Values this close to the best differ by less than the search can tell. */
const AS_GOOD = 8
/** A stray stone this far below the best is a fault, even where the chances have no room to fall. */
const WASTED = 150

/** A fault that leaves no more than this share of its player's chance is at least a mistake. */
const LITTLE_LEFT = 1 / 3
/** A loss within this many moves is one that a learner can read. */
const SOON = 4

/** A rough estimate this high often hides a win, so a fall to it is not called a mistake. */
const MAY_WIN = 0.8

/** Whether a grade blames the move. */
export const isFault = (grade: Grade): grade is Fault => grade in FAULTS

/** How far one chance is below another, to the three decimals that both have. */
export const fallOf = (before: number, after: number): number =>
  Math.round(1000 * (before - after)) / 1000

/** The grade that needs no search: of a forbidden move, a five made or missed, or a lone four. */
function gradeByRule({ before, move, after }: Step): Grade | undefined {
  if (after.position.foul) return 'blunder'
  const fives = winningPoints(ownThreats(before))
  if (fives.length > 0) return fives.includes(move) ? 'best' : 'blunder'
  const block = forcedBlock(before)
  if (block !== undefined) return block === move ? 'forced' : 'blunder'
  return undefined
}

/** A slower win drops nothing, and so is `good`. */
export function gradeMove(step: Step, comparison: Comparison): Grade {
  const { best, played } = comparison
  const ruled = gradeByRule(step)
  if (ruled) return ruled
  if (best.move === step.move) return 'best'
  if (outcomeOf(best) === 'lost' || looksLost(best)) return gradeResistance(step, comparison)
  const fault = faultOf(step, comparison)
  if (fault) return fault
  return played.winIn === best.winIn && best.value - played.value <= AS_GOOD ? 'best' : 'good'
}

/** A player who is far behind has few points to drop, so the share that is thrown away counts too. */
function faultOf({ before, move }: Step, { best, played, isRough }: Comparison): Fault | undefined {
  const drop = fallOf(chanceOf(best), chanceOf(played))
  const byDrop = (Object.keys(FAULTS) as Fault[]).find((name) => drop >= FAULTS[name])
  if (byDrop && isRough && chanceOf(played) >= MAY_WIN) return 'inaccuracy'
  const isWasted = best.value - played.value >= WASTED && isStray(before.position, move)
  const least = isWasted || outcomeOf(played) === 'lost' ? 'inaccuracy' : undefined
  const fault = byDrop ?? least
  if (!fault || fault === 'blunder' || chanceOf(played) > LITTLE_LEFT * chanceOf(best)) return fault
  const losesSoon = played.winIn !== null && -played.winIn <= SOON
  return isWasted || losesSoon ? 'blunder' : 'mistake'
}

/** In a game that is lost, or looks it, there is no chance left to drop, but a move can still make no effort. */
function gradeResistance(step: Step, { best, played }: Comparison): Grade {
  if (givesUp(step)) return givesUp(stepFrom(step.before, best.move)) ? 'good' : 'inaccuracy'
  const lastsAsLong = played.winIn !== null && played.winIn === best.winIn
  return lastsAsLong && threatBlocked(step) ? 'best' : 'good'
}

/** Whether a move leaves a threat unanswered, or neither attacks nor gets in any stone's way. */
function givesUp(step: Step): boolean {
  if (threatIgnored(step)) return true
  if (attacks(step)) return false
  return stonesInReach(step.before.position, step.after.position.toMove, step.move).length === 0
}

/** A move's accuracy halves with each blunder's worth of win probability that it drops. */
export function accuracyOf(grade: Grade, fall: number): number {
  const drop = Math.max(fall, isFault(grade) ? FAULTS[grade] : 0)
  return 100 * exp((-Math.LN2 * drop) / FAULTS.blunder)
}
