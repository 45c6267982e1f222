/** The searches that a review makes of one link, and which of them is worth making next. */
import type { Line, ThinkOptions, Thought } from '#engine'
import type { Point } from '../game/point.ts'
import { ENOUGH, isLost, isProved, isWon, type Link, learn, learnOfPlayed, newer } from './chain.ts'
import { chanceOf, isBetter, judgePosition, looksLost, proveWin, refuteMove } from './judgement.ts'

/**
 * A search of all moves, of those not played, or of the one played; or the solver's try at refuting
 * the rival, or at winning by threats.
 */
export type Question = 'all' | 'others' | 'played' | 'advice' | 'threats'

/** The work for one search, and the table that it shares with the others. */
type Grant = Pick<ThinkOptions, 'work' | 'memory'>
type Spent = Pick<Thought, 'nodes' | 'work' | 'outlook'>

/** A move that the next position rates this far below its own search may not be the best after all. */
const LETDOWN = 0.03
/** In a game that looks lost, no more rivals are sought once so many have lost. */
const MOST_REFUTED = 3

/** A win of up to this many moves is not worth another search for a quicker one. */
const QUICK_WIN = 5

/** The moves by which a link's win is longer than a quick one. It may only follow the game's detours. */
export const slackOf = ({ best }: Link): number => Math.max(0, (best?.winIn ?? 0) - QUICK_WIN)

/** Whether the move played has turned out worse than the search here thought it. */
export function isLetdown({ step, found, played, own, isForced }: Link): boolean {
  if (!played || isForced || isWon(own) || isLost(found)) return false
  if (isLost(played)) return true
  return (
    found !== undefined &&
    found.move === step?.move &&
    chanceOf(found) - chanceOf(played) >= LETDOWN
  )
}

/** Whether a link needs a rival, and has none. */
export const lacksRival = (link: Link): boolean =>
  link.step !== undefined && !link.rival && (link.refuted.length > 0 || isLetdown(link))

/** Which search could change a link's score, if any could. */
export function questionFor(link: Link): Question | undefined {
  const { best, played, rival, own } = link
  if (link.isForced) return undefined
  const mayWinToo = played && !isProved(played) && played.value > 0 && !link.next?.isShared
  if (isWon(best) && mayWinToo) return 'played'
  if (link.isShared) return undefined
  if (isProved(best)) return slackOf(link) > 0 ? 'all' : undefined
  if (isLost(rival) || isWon(own)) return undefined
  return isLetdown(link) ? 'others' : 'all'
}

/** Whether a link advises a move that was not played, and that might yet be refuted. */
export const givesAdvice = ({ step, best, rival, isShared }: Link): boolean =>
  step !== undefined && best === rival && best?.winIn === null && !isShared

/** The work that a question has had so far. */
export function workOn(link: Link, question: Question): number {
  const { granted, ownGranted, solverGranted, vetted, rival } = link
  if (question === 'threats') return solverGranted
  if (question === 'advice') return vetted && vetted.move === rival?.move ? vetted.work : 0
  return question === 'played' ? ownGranted : granted
}

/** Searches a link, and takes in the answer. */
export function ask(link: Link, question: Question, grant: Grant): Spent {
  const { work } = grant
  const move = link.step?.move
  if (question === 'threats') return askOfThreats(link, work)
  if (question === 'all' || move === undefined) return askOfAll(link, grant)
  if (question === 'others') return askOfOthers(link, move, grant)
  if (question === 'advice' && link.rival) return askOfRival(link, link.rival, work)
  const thought = judgePosition(link.survey.position, { ...grant, only: [move] })
  link.ownGranted = work
  learnOfPlayed(link, thought.lines[0], work)
  return thought
}

/** The best line but for some moves. A refuted move is not searched again, but may last longest. */
function searchBut({ survey, refuted }: Link, moves: Point[], grant: Grant) {
  const except = [...moves, ...refuted.map(({ move }) => move)]
  const { lines, ...spent } = judgePosition(survey.position, {
    ...grant,
    except: except.length > 0 ? except : undefined,
  })
  return { line: bestOf([...lines, ...refuted]), ...spent }
}

const bestOf = (lines: Line[]): Line | undefined =>
  lines.find((line) => !lines.some((other) => isBetter(other, line)))

function askOfAll(link: Link, grant: Grant): Spent {
  const { line, ...spent } = searchBut(link, [], grant)
  if (line) learn(link, line, grant.work)
  return spent
}

/** No other move is worth more than the one that a deeper search preferred to them all. */
const capped = (rival: Line, found: Line): Line =>
  isProved(rival) || isProved(found) || rival.value < found.value
    ? rival
    : { ...rival, value: found.value }

function askOfOthers(link: Link, played: Point, grant: Grant): Spent {
  const { work } = grant
  const { line: other, ...spent } = searchBut(link, [played], grant)
  // Where the rule allows no other move, this one is its own rival.
  const line = other ?? link.played ?? link.found
  if (!line) return spent
  const ceiling = work <= link.granted && link.found
  link.rival = newer(link.rival, ceiling ? capped(line, ceiling) : line)
  link.granted = work
  return spent
}

function askOfThreats(link: Link, work: number): Spent {
  const { line, isFinal, ...spent } = proveWin(link.survey.position, work)
  link.solverGranted = isFinal ? ENOUGH : work
  if (line) learn(link, line, link.granted)
  return spent
}

function askOfRival(link: Link, rival: Line, work: number): Spent {
  const { line, isFinal, ...spent } = refuteMove(link.survey.position, rival.move, work)
  link.vetted = { move: rival.move, work: isFinal ? ENOUGH : work }
  if (!line) return spent
  link.refuted.push(line)
  // The next rival is worth no more than this one seemed to be.
  link.found = rival
  link.rival = undefined
  if (link.refuted.length >= MOST_REFUTED && looksLost(rival)) settleForLongest(link, rival)
  return spent
}

/** The untried moves are ever less likely to hold, so the loss that lasts longest is shown instead. */
function settleForLongest(link: Link, estimate: Line): void {
  const losses = [link.played ?? estimate, ...link.refuted].filter(isLost)
  const { move, pv } = bestOf(losses) ?? estimate
  link.rival = { ...estimate, move, pv }
  link.vetted = { move, work: ENOUGH }
}
