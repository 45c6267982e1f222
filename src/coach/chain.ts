/**
 * A game's positions, each tied to the next. A move is worth what the position after it is not worth
 * to the opponent, and a position is worth its best move, so every position has one score, and what
 * is learnt of one reaches the others.
 */
import type { Line, Outlook } from '#engine'
import { WORK_PER_MS } from '../engine/budget.ts'
import type { Point } from '../game/point.ts'
import {
  isBetter,
  lastLine,
  lineAfter,
  lineThrough,
  looksLost,
  type Score,
  scoreAfter,
} from './judgement.ts'
import { forcedBlock, ownThreats, type Step, type Survey, winningPoints } from './step.ts'

/** What the searches have found of a position. */
export interface Notes {
  /** The work behind its estimate, and behind the last try at proving the move played. */
  granted: number
  ownGranted: number
  /** The work of the solver's last try at winning it, or `ENOUGH` once there is no such win. */
  solverGranted: number
  /** What the network says of the position, once it has been searched. */
  outlook?: Outlook
  /** The best of all moves, by the last search of them all. */
  found?: Line
  /** The best of the moves that were not played. */
  rival?: Line
  /** A proof of the move played, found from here, or its result if it ends the game. */
  own?: Line
  /** Other moves that were rivals until they were proved to lose. */
  refuted: Line[]
  /** The last rival that the solver tried to refute, and the work that it had. */
  vetted?: { move: Point; work: number }
}

/** The work that a question counts as having had once more could not change its answer. */
export const ENOUGH = 2 ** 31

/** A position of a game, with the notes on it. */
export interface Link extends Notes {
  readonly survey: Survey
  /** The move played from it. The link after the last move has none. */
  readonly step?: Step
  next?: Link
  previous?: Link
  /** Another page shows this position too, with the score of `found`, which therefore stays. */
  isShared: boolean
  /** Nothing but the move played stops a five. */
  readonly isForced: boolean
  /** What `settle` makes of the notes, and of the next link. */
  best?: Line
  played?: Line
}

export function notesOf(link: Link): Notes {
  const { survey, step, next, previous, isShared, isForced, best, played, ...notes } = link
  return notes
}

/** A move beside the best one, both for the mover. `before` is the score to show. */
export interface Comparison {
  best: Line
  played: Line
  before: Score
  /** Only a short search stands behind `played`. */
  isRough: boolean
}

/** A search with less work than this is a short one. No search on the Free plan has as much. */
const ROUGH_WORK = 5 * WORK_PER_MS

/** The link of a position whose move is not graded. */
export const endLink = (survey: Survey): Link => ({
  survey,
  granted: 0,
  ownGranted: 0,
  solverGranted: 0,
  refuted: [],
  isShared: false,
  isForced: false,
})

/** The link of a move. `next` is that of the position after it, unless the game ends there. */
export function linkOf(step: Step, next: Link | undefined): Link {
  const { before, move, after } = step
  const isForced = forcedBlock(before) === move && winningPoints(ownThreats(before)).length === 0
  const own = next ? undefined : lastLine(move, after.position)
  const link = { ...endLink(before), step, next, isForced, own }
  if (next) next.previous = link
  return link
}

export const isProved = (line: Line | undefined): boolean =>
  line !== undefined && line.winIn !== null
export const isWon = (line: Line | undefined): boolean => (line?.winIn ?? 0) > 0
export const isLost = (line: Line | undefined): boolean => (line?.winIn ?? 0) < 0
/** The moves to a line's five, whoever makes it. An estimate has none in sight. */
const distanceOf = (line: Line | undefined): number =>
  Math.abs(line?.winIn ?? Number.POSITIVE_INFINITY)
/** Whether a line is proved, and brings the five nearer than the other does. */
const provesMore = (line: Line | undefined, other: Line | undefined): boolean =>
  distanceOf(line) < distanceOf(other)
/** A proof never gives way to an estimate, nor to a longer proof. */
export const newer = (old: Line | undefined, line: Line): Line =>
  old && provesMore(old, line) ? old : line

/** Takes in the best line of a position, and passes on what it says of the next. */
export function learn(link: Link, line: Line, work: number): void {
  if (link.isShared && link.found) return
  if (!isProved(line) && link.refuted.some(({ move }) => move === line.move)) return
  link.granted = Math.max(link.granted, work)
  link.found = newer(link.found, line)
  if (link.found !== line) return
  if (line.move !== link.step?.move) link.rival = newer(link.rival, line)
  else {
    // An earlier, smaller search's rival is not worth advising if this move is refuted later.
    if (!isProved(link.rival)) link.rival = undefined
    learnOfPlayed(link, line, work)
  }
}

export function learnOfPlayed(link: Link, line: Line, work: number): void {
  const { next } = link
  if (provesMore(line, link.own)) link.own = line
  const rest = lineAfter(line)
  if (!next || !rest) return
  const isDeeper = !isProved(next.best) && next.granted < work / 2
  if (isDeeper || provesMore(rest, next.best)) learn(next, rest, work / 2)
}

/** Works out a link's best and played lines. The next link must have been settled. */
export function settle(link: Link): void {
  const { step, next, found } = link
  if (!step) {
    link.best = found
    return
  }
  link.played = playedLine(link, next?.best && lineThrough(step.move, next.best))
  link.best = link.played ? bestLine(link, link.played) : found
}

function bestLine({ own, found, rival, isForced }: Link, played: Line): Line | undefined {
  if (isWon(own) && !isProved(played)) return played
  if (!isLost(played)) return rival && isBetter(rival, played) ? rival : played
  if (isForced) return played
  // A refuted move says nothing of its position until the others have been searched.
  if (!rival || isLost(found)) return found
  return isBetter(played, rival) ? played : rival
}

function playedLine({ next, own, found }: Link, later: Line | undefined): Line | undefined {
  if (!later) return own
  if (isProved(later)) return newer(own, later)
  if (next?.isShared) return later
  if (own) return own
  // Every move loses a lost position, though the way to punish this one may not be known yet.
  return found && isLost(found) ? { ...found, move: later.move, pv: [later.move] } : later
}

/** The link whose search gave a link its score. A forced move's position is known from the next. */
export const sourceOf = (link: Link): Link =>
  link.next && link.isForced && link.next.granted >= link.granted ? sourceOf(link.next) : link

/** The comparison for a settled link's move. */
export function comparisonOf(link: Link): Comparison {
  const { best, played, next } = link
  if (!best || !played) throw new Error('a move is compared only once it is settled')
  const isRough = next !== undefined && sourceOf(next).granted < ROUGH_WORK
  return { ...standingOf(link, best), played, isRough }
}

/** The score to show for a position, which the move before has shown too, and its best line. */
function standingOf(link: Link, best: Line): Pick<Comparison, 'best' | 'before'> {
  const { previous, found, isShared, isForced } = link
  if (previous?.played) {
    const before = scoreAfter(previous.played)
    // The move before can be proved to win where another page has fixed an estimate after this one.
    const isLate = isWon(previous.played) && !isLost(best)
    return { best: isLate ? { ...best, ...before } : best, before }
  }
  if (!isShared || found?.winIn !== null) return { best, before: best }
  if (!isLost(best)) return { best, before: found }
  // Another page's estimate stands against a proved loss only where it blames no move.
  if (!isForced && !looksLost(found)) return { best, before: best }
  return { best: { ...best, value: found.value, winIn: null }, before: found }
}
