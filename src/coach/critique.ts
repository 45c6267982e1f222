/** The sentence about a move that someone played: what it does, or what is wrong with it. */
import { makePoint, type Point } from '../game/point.ts'
import { PLAYERS } from '../game/stones.ts'
import { isFour, isLiveThree, type Threat } from '../game/threats.ts'
import type { Comparison } from './comparison.ts'
import { type Grade, isFault } from './grades.ts'
import { describeMove, REASON_CODES, type Reason, type ReasonCode } from './reasons.ts'
import {
  enemyThreats,
  forkPrepared,
  isForcing,
  ownThreats,
  type Step,
  stepFrom,
  stonesInReach,
  threatBlocked,
  threatIgnored,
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
  const threat = threatIgnored(step)
  if (!threat) return undefined
  const text = `ignores ${threatName(threat)}`
  if (!isFour(threat)) return { code: 'ignored-three', text, remedy: answerTo(threat, best) }
  const blocks = winningPoints(enemyThreats(step.before))
  const remedy = blocks.length === 1 ? `${makePoint(blocks[0])} was needed` : ALREADY_LOST
  return { code: 'ignored-four', text, remedy }
}

const ALREADY_LOST = 'the game was already lost'

function answerTo({ defenses }: Threat, { move, winIn }: Comparison['best']): string {
  const blocks = listPoints(defenses, 'or')
  if (winIn !== null && winIn < 0) return `${blocks} would block it, but ${ALREADY_LOST}`
  if (defenses.includes(move)) return `${blocks} was needed`
  if (winIn !== null) return `${makePoint(move)} would have won first`
  return `${blocks} would block it, and ${makePoint(move)} was best`
}

/** Merits that add nothing to a sentence that has already named the trouble. */
const SAYS_LITTLE: ReasonCode[] = ['develop', 'block-open-three', 'block-broken-three']

function fault(step: Step, { best, played }: Comparison): Critique {
  const better = makePoint(best.move)
  const merit = describeMove(stepFrom(step.before, best.move), best.winIn)
  if (best.winIn !== null && best.winIn > 0) {
    return { code: 'missed-win', text: 'misses a forced win', remedy: `${better} ${merit.text}` }
  }
  const remedy = `${better} was better${SAYS_LITTLE.includes(merit.code) ? '' : `: it ${merit.text}`}`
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
  return { code: 'weaker-move', text: weakness(step, reply), remedy }
}

/** What a beginner can see to be wrong with a move that loses nothing by force. */
function weakness(step: Step, reply: Point | undefined): string {
  const blocked = threatBlocked(step)
  if (blocked && isLiveThree(blocked)) return `blocks ${threatName(blocked)} at the wrong point`
  const made = threatMade(step)
  if (made && isForcing(made)) return `makes ${aShape(made.type)} that leads nowhere once blocked`
  if (PLAYERS.every((player) => stonesInReach(step, player).length === 0)) {
    return 'is in line with no other stone, so it neither builds nor blocks'
  }
  if (reply === undefined) return 'is too slow'
  const answer = stepFrom(step.after, reply)
  const enemy = nameOf(step.after.position.toMove)
  const threat = threatMade(answer)
  if (threat && isForcing(threat)) {
    return `lets ${enemy} attack with ${aShape(threat.type)} at ${makePoint(reply)}`
  }
  const fork = forkPrepared(answer)
  if (fork) return `lets ${enemy} prepare ${aShape(fork.type)} with ${makePoint(reply)}`
  return `leaves ${enemy} the strong point ${makePoint(reply)}`
}

/** A four, or the block of another threat, may leave a three on the board. It is still named. */
function withStandingThree(step: Step, said: Critique): Critique {
  const three = step.after.position.status === 'playing' && ownThreats(step.after).find(isLiveThree)
  return three ? { ...said, text: `${said.text} (${threatName(three)} still stands)` } : said
}
