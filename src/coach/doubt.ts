/** Where more search is likeliest to change a grade. `tools/coach/blunders.ts` measures the result. */
import { WORK_PER_MS } from '../engine/budget.ts'
import { exp } from '../engine/exponent.ts'
import { VALUE_PER_LOGIT, winProbability } from '../engine/score.ts'
import { isProved, type Link, sourceOf } from './chain.ts'
import { noiseOf } from './estimate.ts'
import { FAULTS, fallOf } from './grades.ts'
import { chanceOf, looksLost, type Score, scoreAfter } from './judgement.ts'
import { givesAdvice, type Question, questionFor, slackOf, workOn } from './questions.ts'

/** How much a question is worth asking. */
export interface Doubt {
  link: Link
  question: Question
  size: number
}

/** A drop this many times its noise from a blunder's is e times less likely to cross over. */
const REACH = 0.5
/** A blunder that has been found seldom proves sound, so checking it is worth less than seeking one. */
const FOUND_SHARE = 0.6
/** The share of a position's doubt that passes through its best move to the next position. */
const PASSED_ON = 0.7
/** The doubt of a move whose grade looks safe, but whose chances could still sharpen. */
const LEAST_DOUBT = 0.003
/** That of a move blamed for passing over a win, when it may win too. */
const BLAMED_DOUBT = 1
/** That of the move advised in place of a fault. The solver clears most such moves at once. */
const ADVICE_DOUBT = 1
/** Beside a sound move the advice matters less. */
const MINOR_SHARE = 0.01
/** That of a lost-looking position which the network is sure can be won by threats. */
const THREATS_DOUBT = 6
/** That of a long win, for each move that a quicker one might save. */
const SLACK_DOUBT = 0.01
/** That of the last position which looks won but is not proved. Proofs work back from there. */
const UNPROVED_DOUBT = 0.2
/** That of a position which is known to be won, while the winning move is still to be found. */
const OWED_DOUBT = 10

/** How far a deeper search of a link may well move a score's chance of winning, squared. */
function varianceOf({ value, winIn }: Score, link: Link): number {
  if (winIn !== null) return 0
  const { granted, outlook } = sourceOf(link)
  const spread = noiseOf(value, granted, outlook)
  const noise = (winProbability(value + spread) - winProbability(value - spread)) / 2
  return noise * noise
}

/** A grade rests on two scores, so its doubt is shared between two positions, by how unsure each is. */
function doubtOfGrade(link: Link): { here: number; there: number } {
  const { best, played, next } = link
  const question = questionFor(link)
  if (!best || !played || (!question && best === played)) return { here: 0, there: 0 }
  const here = question ? varianceOf(best, link) : 0
  const there = next ? varianceOf(played, next) : 0
  if (here + there === 0) return { here, there }
  const drop = winProbability(best.value) - winProbability(played.value)
  const gap = Math.abs(drop - FAULTS.blunder) / (REACH * Math.sqrt(here + there))
  const doubt = exp(-Math.min(gap, 50)) * (drop >= FAULTS.blunder ? FOUND_SHARE : 1)
  const blamed = question === 'played' && drop >= FAULTS.inaccuracy ? BLAMED_DOUBT : 0
  return { here: blamed + (doubt * here) / (here + there), there: (doubt * there) / (here + there) }
}

function seemsFault({ best, played }: Link): boolean {
  if (!best || !played) return false
  return played.winIn !== null || fallOf(chanceOf(best), chanceOf(played)) >= FAULTS.inaccuracy
}

const doubtOfAdvice = (link: Link): number => ADVICE_DOUBT * (seemsFault(link) ? 1 : MINOR_SHARE)

/** Whether a link advises a move in place of a fault, and the solver has yet to try to refute it. */
export const lacksVetting = (link: Link): boolean =>
  givesAdvice(link) && seemsFault(link) && workOn(link, 'advice') === 0

/** A win by threats that the estimate knows nothing of would move it the more, the lower it is. */
function doubtOfThreats({ best, outlook, isShared }: Link): number {
  if (!outlook || best?.winIn !== null || isShared) return 0
  return THREATS_DOUBT * winProbability(VALUE_PER_LOGIT * outlook.win) * (1 - chanceOf(best))
}

/** What a proof of a link's position would add, or a quicker one, apart from any change of grade. */
function doubtOfProof(link: Link): number {
  const { best, previous, next } = link
  if (best?.winIn !== null) return SLACK_DOUBT * slackOf(link)
  if (isProved(previous?.played)) return OWED_DOUBT
  const isNextToProve = !next?.next || isProved(next.next.best)
  return isNextToProve && looksLost(scoreAfter(best)) ? UNPROVED_DOUBT : 0
}

/** The solver proves most things quickly or not at all, so each failure lowers the hope of a proof. */
function forSolver(link: Link, question: Question, size: number): Doubt {
  const hope = Math.sqrt(WORK_PER_MS / Math.max(WORK_PER_MS, workOn(link, question)))
  return { link, question, size: size * hope }
}

/** The open questions. A position's doubt is that of its move's grade, and of earlier ones that rest on it. */
export function doubtsOf(links: readonly Link[]): Doubt[] {
  const doubts: Doubt[] = []
  let passed = 0
  for (const link of links) {
    const { best, played, previous } = link
    const inherited = previous ? passed : 0
    const { here, there } = doubtOfGrade(link)
    passed = there + (best === played ? PASSED_ON * inherited : 0)
    const size = LEAST_DOUBT + here + inherited + doubtOfProof(link)
    const question = questionFor(link)
    if (question) doubts.push({ link, question, size })
    const hidden = doubtOfThreats(link)
    if (hidden > 0) doubts.push(forSolver(link, 'threats', hidden))
    if (givesAdvice(link)) doubts.push(forSolver(link, 'advice', doubtOfAdvice(link)))
  }
  return doubts
}
