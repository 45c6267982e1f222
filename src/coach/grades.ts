import { type Comparison, dropOf } from './comparison.ts'
import { enemyThreats, ownThreats, type Step, threatIgnored, winningPoints } from './step.ts'

/** Best first. */
export const GRADES = ['best', 'forced', 'good', 'inaccuracy', 'mistake', 'blunder'] as const
export type Grade = (typeof GRADES)[number]

/** The least drop in win probability that earns each fault, worst first. */
export const FAULTS = { blunder: 0.15, mistake: 0.1, inaccuracy: 0.05 } as const
export type Fault = keyof typeof FAULTS

/** Values this close to the best differ by less than the search can tell. */
const AS_GOOD = 8

/** Whether a grade blames the move. */
export const isFault = (grade: Grade): grade is Fault => grade in FAULTS

/** The grade that needs no search: a five is made or missed, or a lone four is blocked or not. */
export function gradeByRule({ before, move }: Step): Grade | undefined {
  const fives = winningPoints(ownThreats(before))
  if (fives.length > 0) return fives.includes(move) ? 'best' : 'blunder'
  const blocks = winningPoints(enemyThreats(before))
  if (blocks.length === 1) return blocks[0] === move ? 'forced' : 'blunder'
  return undefined
}

/** A slower win, or a quicker loss of a lost game, drops nothing and so is `good`. */
export function gradeMove(step: Step, comparison: Comparison): Grade {
  const ruled = gradeByRule(step)
  if (ruled) return ruled
  const drop = dropOf(comparison)
  const fault = (Object.keys(FAULTS) as Fault[]).find((name) => drop >= FAULTS[name])
  if (fault) return fault
  const { best, played } = comparison
  const isAsGood = played.winIn === best.winIn && best.value - played.value <= AS_GOOD
  return isAsGood && !threatIgnored(step) ? 'best' : 'good'
}

/** A move's accuracy halves with each blunder's worth of win probability that it drops. */
export function accuracyOf(grade: Grade, comparison: Comparison): number {
  const drop = Math.max(dropOf(comparison), isFault(grade) ? FAULTS[grade] : 0)
  return 100 * 0.5 ** (drop / FAULTS.blunder)
}
