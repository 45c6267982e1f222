/** The moves that one answer grades, when it starts from a given move and goes as far as it can. */
import { WORK_PER_MS } from '../engine/budget.ts'
import { type Position, rewind } from '../game/position.ts'
import { weighAttempt } from './attempt.ts'
import { hasMove, linksOf, type ReviewedMove, reviewMove } from './game-chain.ts'
import { FIRST_WORK, Inquiry, type Pause } from './inquiry.ts'
import { judgePosition } from './judgement.ts'
import { searchWork, wordingWork } from './overhead.ts'

export interface Page {
  moves: ReviewedMove[]
  nodes: number
}

/** A move that cannot have this much, and its wording, is left for another page. */
const MOVE_WORK = 0.85 * WORK_PER_MS

/** How many moves the work covers, where the board is as crowded as it is after `count` of them. */
export const affordableMoves = (game: Position, count: number, work: number): number =>
  Math.max(1, Math.floor(work / (MOVE_WORK + wordingWork(rewind(game, count)))))

/** The last move up to `to` that the work reaches. */
export function reachOf(game: Position, from: number, to: number, work: number): number {
  const furthest = Math.min(to, from + affordableMoves(game, from, work) - 1)
  return Math.min(furthest, from + affordableMoves(game, furthest, work) - 1)
}

/** It depends on the budget alone, so that two pages say the same of the position between them. */
export const firstWork = (work: number): number => Math.min(FIRST_WORK, work / 3)

export function* pageForwards(
  game: Position,
  from: number,
  to: number,
  work: number,
  maxSearchWork: number,
): Generator<Pause, Page> {
  const last = reachOf(game, from, to, work)
  const isPaged = last < to || work < 2 * to * MOVE_WORK
  const inquiry = new Inquiry(work)
  for (let number = last; number >= from; number--) {
    for (const link of linksOf(game, number, inquiry.links.at(0))) {
      const isEdge = hasMove(link) ? number === from && from > 1 : number === last && last < to
      link.isShared = isPaged && isEdge
      inquiry.add(link)
      if (link.step) inquiry.left -= wordingWork(link.survey.position)
      yield* inquiry.look(link, firstWork(work))
    }
  }
  yield* inquiry.deepen(maxSearchWork)
  return { moves: inquiry.links.filter(hasMove).map(reviewMove), nodes: inquiry.nodes }
}

/** Exactly what a hint says of the same move. */
export function* pageOfOneMove(
  game: Position,
  number: number,
  work: number,
): Generator<Pause, Page> {
  const [{ step }] = linksOf(game, number, undefined).filter(hasMove)
  const { position } = step.before
  const thought = judgePosition(position, { work: searchWork(position, work) })
  const { link, nodes } = yield* weighAttempt(step, thought, work)
  yield { link, work: thought.work }
  return { moves: [reviewMove({ ...link, step })], nodes }
}
