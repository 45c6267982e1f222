/** The grade of a move that someone played, and the sentence about it. */
import { makePoint } from '../game/point.ts'
import { isFour, isLiveThree, type Threat } from '../game/threats.ts'
import type { Comparison } from './chain.ts'
import { type Charge, chargeAgainst, FAULT_CODES } from './faults.ts'
import { type Grade, gradeMove, isFault } from './grades.ts'
import { looksLost, outcomeOf } from './judgement.ts'
import type { Lapse } from './lapses.ts'
import { meritOver } from './merits.ts'
import { describeMove, REASON_CODES, type Reason, withNote } from './reasons.ts'
import { inRole, type Phrase, shapeAt } from './shapes.ts'
import { attacks, enemyThreats, ownThreats, type Step, stepFrom, winningPoints } from './step.ts'
import { listPoints, threatName, withinMoves } from './words.ts'

/** What is wrong with a move, and then what a sound move does. */
export const CRITIQUE_CODES = [...FAULT_CODES, ...REASON_CODES] as const
export type CritiqueCode = (typeof CRITIQUE_CODES)[number]

export interface GradedMove extends Comparison {
  grade: Grade
  reason: Reason<CritiqueCode>
  /** The habit behind a fault. There is none to learn from in a game that was already lost. */
  lapse: Lapse | null
}

const ALREADY_LOST = 'the game was already lost'
const LOOKED_LOST = 'the game looked lost already'
/** A win that takes this many more moves is worth a word. */
const MUCH_SLOWER = 2

/**
 * Grades a move, and says why in one sentence. Without `reveal`, it names no better move.
 * @example "a1 ignores Black's open three h8–j8; g8 was the block to try."
 */
export function critique(step: Step, comparison: Comparison, reveal: boolean): GradedMove {
  const grade = gradeMove(step, comparison)
  const wasLost = outcomeOf(comparison.best) === 'lost'
  const charge = isFault(grade) ? chargeAgainst(step, comparison) : undefined
  const standing = wasLost ? remark(ALREADY_LOST) : undefined
  const { code, text, shapes } = charge
    ? withNote(charge, reveal ? remedy(step, comparison, charge) : standing)
    : withNote(praise(step, comparison), reveal ? shortCut(comparison) : undefined)
  const reason = { code, text: `${makePoint(step.move)} ${text}.`, shapes }
  return { ...comparison, grade, reason, lapse: wasLost ? null : (charge?.lapse ?? null) }
}

/** What a sound move does. A three that it leaves standing is named, and so is a lost game. */
function praise(step: Step, { best, played }: Comparison): Reason {
  const said =
    best.winIn !== null && best.winIn < 0
      ? describeMove(step, Math.max(best.winIn, played.winIn ?? best.winIn), ALREADY_LOST)
      : describeMove(step, played.winIn)
  const isUndecided = step.after.position.status === 'playing' && outcomeOf(played) !== 'won'
  const three = isUndecided && ownThreats(step.after).find(isLiveThree)
  const looks = outcomeOf(played) === 'lost' ? LOOKED_LOST : 'the game looks lost'
  if (!three) return withNote(said, looksLost(best) ? remark(looks) : undefined)
  const shapes = inRole('allowed', [shapeAt(three.gains[0], three)])
  return withNote(said, { text: `${threatName(three)} still stands`, shapes })
}

/** The better move, where both win and the one played is known only to take much longer. */
function shortCut({ best, played }: Comparison): Phrase | undefined {
  if (best.winIn === null || played.winIn === null || best.winIn < 0) return undefined
  if (played.winIn < best.winIn + MUCH_SLOWER) return undefined
  return remark(`${makePoint(best.move)} forces five ${withinMoves(best.winIn)}`)
}

const remark = (text: string): Phrase => ({ text, shapes: [] })

/** Names only a move that was searched, and calls it certain only if that is proved. */
function remedy(step: Step, { best, played }: Comparison, { code, shapes }: Charge): Phrase {
  const better = stepFrom(step.before, best.move)
  const name = makePoint(best.move)
  const outcome = outcomeOf(best)
  const merit =
    outcome === 'won' ? describeMove(better, best.winIn) : meritOver(step, better, best.pv)
  const say = (text: string): Phrase => ({ text, shapes: inRole('better', merit.shapes) })

  if (code === 'missed-five') {
    const fives = winningPoints(ownThreats(step.before))
    return say(`${listPoints(fives, 'or')} would have won at once`)
  }
  if (outcome === 'won') return say(`${name} ${merit.text}`)
  const ignored = (code === 'ignored-three' || code === 'ignored-four') && shapes.at(-1)
  const does = ignored ? merit.text.replace(threatName(ignored), 'it') : merit.text
  if (outcome === 'lost') {
    const isFutile = code === 'forbidden' || enemyThreats(step.before).some(isUnstoppable)
    return isFutile ? remark(ALREADY_LOST) : say(`${ALREADY_LOST}, but ${name} ${does}`)
  }
  if (code === 'ignored-four') return say(`${name} was needed`)
  if (looksLost(best)) return say(`${LOOKED_LOST}, but ${name} ${does}`)
  const isOtherBlock =
    does === 'blocks it' || /^blocks [^,]*, as \w+ does(, but from closer)?$/.test(does)
  if (isOtherBlock) return say(`${name} was the block to try`)
  if (outcomeOf(played) === 'lost') return say(`the move to try was ${name}, which ${does}`)
  const takesLead = attacks(better) && !attacks(step)
  return say(`${name} ${takesLead ? 'takes the initiative' : 'looks stronger'}: it ${does}`)
}

const isUnstoppable = (threat: Threat): boolean => isFour(threat) && threat.defenses.length === 0
