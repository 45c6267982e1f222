/** The sentence about a move that someone played: what it does, or what is wrong with it. */
import { makePoint } from '../game/point.ts'
import { isFour, isLiveThree, type Threat } from '../game/threats.ts'
import type { Comparison } from './comparison.ts'
import { type Grade, isFault } from './grades.ts'
import { describeMove, REASON_CODES, type Reason } from './reasons.ts'
import {
  enemyThreats,
  isForcing,
  ownThreats,
  type Step,
  stepFrom,
  threatBlocked,
  threatMade,
  winningPoints,
} from './step.ts'
import { aShape, listPoints, nameOf, threatName, withinMoves } from './words.ts'

/** What is wrong with a move, most serious first, and then what a sound move does. */
export const CRITIQUE_CODES = [
  'missed-five',
  'ignored-four',
  'ignored-three',
  'missed-win',
  'allows-fork',
  'allows-win',
  'weaker-move',
  ...REASON_CODES,
] as const
export type CritiqueCode = (typeof CRITIQUE_CODES)[number]

/** `remedy` is apart from the rest, because a hint must be able to keep it back. */
interface Critique extends Reason<CritiqueCode> {
  remedy?: string
}

/**
 * One sentence on a graded move. Without `reveal`, it names no better move.
 * @example "a1 ignores Black's open three h8–j8; g8 or k8 was needed."
 */
export function critique(
  step: Step,
  comparison: Comparison,
  grade: Grade,
  reveal: boolean,
): Reason<CritiqueCode> {
  const { code, text, remedy } =
    oversight(step, comparison) ??
    withStandingThree(
      step,
      isFault(grade) ? fault(step, comparison) : describeMove(step, comparison.played.winIn),
    )
  return { code, text: `${makePoint(step.move)} ${text}${reveal && remedy ? `; ${remedy}` : ''}.` }
}

/** A five not made, or a threat not answered. These are named whatever the grade. */
function oversight(step: Step, { best }: Comparison): Critique | undefined {
  if (step.after.position.status !== 'playing') return undefined
  const fives = winningPoints(ownThreats(step.before))
  if (fives.length > 0) {
    const remedy = `${listPoints(fives, 'or')} would have won at once`
    return { code: 'missed-five', text: 'misses a five', remedy }
  }
  const threat = enemyThreats(step.before).find(isForcing)
  if (!threat) return undefined
  const blocked = threatBlocked(step)
  const text = `ignores ${threatName(threat)}`
  if (isFour(threat)) {
    if (blocked && isFour(blocked)) return undefined
    const blocks = winningPoints(enemyThreats(step.before))
    const remedy = blocks.length === 1 ? `${makePoint(blocks[0])} was needed` : ALREADY_LOST
    return { code: 'ignored-four', text, remedy }
  }
  const made = threatMade(step)
  if ((blocked && isLiveThree(blocked)) || (made && isFour(made))) return undefined
  return { code: 'ignored-three', text, remedy: answerTo(threat, best) }
}

const ALREADY_LOST = 'the game was already lost'

function answerTo({ defenses }: Threat, { move, winIn }: Comparison['best']): string {
  const blocks = listPoints(defenses, 'or')
  if (winIn !== null && winIn < 0) return `${blocks} would block it, but ${ALREADY_LOST}`
  if (defenses.includes(move)) return `${blocks} was needed`
  if (winIn !== null) return `${makePoint(move)} would have won first`
  return `${blocks} would block it, and ${makePoint(move)} was best`
}

function fault(step: Step, { best, played }: Comparison): Critique {
  const better = makePoint(best.move)
  const merit = describeMove(stepFrom(step.before, best.move), best.winIn).text
  if (best.winIn !== null && best.winIn > 0) {
    return { code: 'missed-win', text: 'misses a forced win', remedy: `${better} ${merit}` }
  }
  const remedy = `${better} was better: it ${merit}`
  const enemy = step.after.position.toMove
  const [, reply] = played.pv
  const fork = step.after.forks.find(({ player, point }) => player === enemy && point === reply)
  if (fork) {
    const text = `leaves ${nameOf(enemy)} ${aShape(fork.type)} at ${makePoint(reply)}`
    return { code: 'allows-fork', text, remedy }
  }
  const answer = reply === undefined ? '' : `, starting at ${makePoint(reply)}`
  if (played.winIn !== null) {
    const text = `lets ${nameOf(enemy)} force five ${withinMoves(played.winIn)}${answer}`
    return { code: 'allows-win', text, remedy }
  }
  return { code: 'weaker-move', text: weakness(step), remedy }
}

function weakness(step: Step): string {
  const blocked = threatBlocked(step)
  if (blocked && isLiveThree(blocked)) return `blocks ${threatName(blocked)} at a worse point`
  const made = threatMade(step)
  if (made && isForcing(made)) return `uses up ${aShape(made.type)} for too little`
  return 'gives up ground'
}

/** A four, or the block of another threat, may leave a three on the board. It is still named. */
function withStandingThree(step: Step, said: Critique): Critique {
  const three = step.after.position.status === 'playing' && ownThreats(step.after).find(isLiveThree)
  return three ? { ...said, text: `${said.text} (${threatName(three)} still stands)` } : said
}
