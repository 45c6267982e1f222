/** Which of a game's moves one answer grades, where its budget does not cover them all. */
import type { Line } from '#engine'
import { WORK_PER_MS } from '../engine/budget.ts'
import { type Position, rewind } from '../game/position.ts'
import { weighAttempt } from './attempt.ts'
import { comparisonOf, endLink, type Link } from './chain.ts'
import { hasMove, linksOf } from './game-chain.ts'
import { FAULTS } from './grades.ts'
import { FIRST_WORK, Inquiry, type Pause } from './inquiry.ts'
import { chanceOf, judgePosition } from './judgement.ts'
import { searchWork, wordingWork } from './overhead.ts'
import { survey } from './step.ts'

interface Budget {
  work: number
  maxSearchWork: number
}

export interface Page {
  links: Link[]
  nodes: number
}

/** A move that cannot have this much, and its wording, is left for another page. */
const MOVE_WORK = 0.85 * WORK_PER_MS
/** A page that runs backwards keeps this share of its work for second looks. */
const SECOND_LOOK_SHARE = 0.35
/**
 * A page with less work than this can check only one move, so it ends at the first that seems a
 * mistake. It leaves that move to the next page unless this share is left to check it.
 */
const SMALL_PAGE_WORK = 10 * WORK_PER_MS
const CHECKING_SHARE = 0.5

/** How many moves the work covers, where the board is as crowded as it is after `count` of them. */
const affordableMoves = (game: Position, count: number, work: number): number =>
  Math.max(1, Math.floor(work / (MOVE_WORK + wordingWork(rewind(game, count)))))

/** It depends on the budget alone, so that two pages say the same of the position between them. */
const firstWork = (work: number): number => Math.min(FIRST_WORK, work / 3)

export function* pageForwards(
  game: Position,
  from: number,
  to: number,
  { work, maxSearchWork }: Budget,
): Generator<Pause, Page> {
  const furthest = Math.min(to, from + affordableMoves(game, from, work) - 1)
  const last = Math.min(furthest, from + affordableMoves(game, furthest, work) - 1)
  const isPaged = last < to || work < 2 * to * MOVE_WORK
  const inquiry = new Inquiry(work)
  for (let number = last; number >= from; number--) {
    for (const link of linksOf(game, number, inquiry.links.at(0))) {
      const isEdge = hasMove(link) ? number === from && from > 1 : number === last && last < to
      link.isShared = isPaged && isEdge
      yield* inquiry.admit(link, firstWork(work))
    }
  }
  yield* inquiry.deepen(maxSearchWork)
  return inquiry
}

/** Exactly what a hint says of the same move. */
export function* pageOfOneMove(
  game: Position,
  number: number,
  budget: Budget,
): Generator<Pause, Page> {
  const work = Math.min(budget.work, budget.maxSearchWork)
  const [{ step }] = linksOf(game, number, undefined).filter(hasMove)
  const thought = judgePosition(step.before.position, {
    work: searchWork(step.before.position, work),
  })
  const { link, nodes } = yield* weighAttempt(step, thought, work)
  yield { link, work: thought.work }
  return { links: [link], nodes }
}

/** `later` is the best line after move `to`, if another page has shown that position. */
export function* pageBackwards(
  game: Position,
  from: number,
  to: number,
  { work, maxSearchWork }: Budget,
  later?: Line,
): Generator<Pause, Page> {
  const inquiry = new Inquiry(work)
  const end = rewind(game, to)
  if (later) inquiry.add({ ...endLink(survey(end)), isShared: true, found: later })
  const isLastPage = to - from < affordableMoves(game, to, work)
  const isSmall = work < SMALL_PAGE_WORK
  const needed = SECOND_LOOK_SHARE * work + firstWork(work) + wordingWork(end)
  for (let number = to; number >= from; number--) {
    const links = linksOf(game, number, inquiry.links.at(0))
    for (const link of links) yield* inquiry.admit(link, firstWork(work))
    if (isLastPage) continue
    const isBlamed = isSmall && seemsMistaken(inquiry.links[0])
    if (isBlamed && number < to && inquiry.left < CHECKING_SHARE * work)
      inquiry.withdraw(links.length)
    if (isBlamed || inquiry.left < needed) break
  }
  yield* inquiry.deepen(maxSearchWork)
  return inquiry
}

function seemsMistaken(link: Link): boolean {
  const { best, played } = comparisonOf(link)
  return best.winIn === null && chanceOf(best) - chanceOf(played) >= FAULTS.mistake
}
