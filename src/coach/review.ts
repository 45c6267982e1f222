import type { Line } from '#engine'
import { InputError } from '../game/input-error.ts'
import { checkMoveNumber, type Position } from '../game/position.ts'
import type { Player } from '../game/stones.ts'
import { hasMove, loserAfter, markOf, type ReviewedMove, reviewMove } from './game-chain.ts'
import { type Lesson, lessonOf } from './lesson.ts'
import { type Page, pageBackwards, pageForwards, pageOfOneMove } from './pages.ts'
import { type Mark, type Summary, summarise } from './summary.ts'

/** What the pages of a review that runs backwards have found so far. */
export interface Bookmark {
  /** Of the moves graded, in order. */
  marks: Mark[]
  /** The best line before the first of them. */
  line: Line
  loser: Player | null
}

export interface ReviewOptions {
  /** Units of work for the whole review. */
  work: number
  /** The most work for one search. */
  maxSearchWork: number
  /** The first and last moves to grade, counted from 1. */
  from?: number
  to?: number
  /** Where work is short, grade the last moves and not the first: from the end, or a bookmark. */
  backFrom?: Bookmark | 'end'
  /** Who lost, where a record says so and the board does not. */
  loser?: Player | null
  /** Told of each move as it is graded, and again after a deeper look. */
  onMove?: (move: ReviewedMove) => void
}

/** The summary and the lesson cover `moves`, and those of the bookmark that the review began at. */
export interface Review extends Summary {
  moves: ReviewedMove[]
  /** The numbers of the first and last moves graded here, if any were. */
  range: { first: number; last: number } | null
  lesson: Lesson
  /** Where to go on from, forwards or backwards, if the work did not cover every move asked for. */
  next: number | null
  bookmark: Bookmark | null
  nodes: number
}

/**
 * Grades a game's moves. It yields the work spent after each search, so that a caller can let other
 * requests run, and keeps nothing in the engine across a yield.
 */
export function* reviewGame(game: Position, options: ReviewOptions): Generator<number, Review> {
  const { from, to } = rangeOf(game, options)
  const searches = startPage(game, from, to, options)
  for (;;) {
    const { done, value } = searches.next()
    if (done) return conclude(game, from, to, options, value)
    if (options.onMove) {
      for (const link of [value.link, value.link.previous]) {
        if (link?.best && link.played && hasMove(link)) options.onMove(reviewMove(link))
      }
    }
    yield value.work
  }
}

function startPage(game: Position, from: number, to: number, options: ReviewOptions) {
  const { work, maxSearchWork, backFrom } = options
  const budget = { work, maxSearchWork }
  if (backFrom === 'end') return pageBackwards(game, from, to, budget)
  if (backFrom)
    return pageBackwards(game, from, backFrom.marks[0].number - 1, budget, backFrom.line)
  const isOneMove = from === options.to && from === to
  return isOneMove ? pageOfOneMove(game, from, budget) : pageForwards(game, from, to, budget)
}

function rangeOf({ played, moves }: Position, { from = 1, to = Infinity }: ReviewOptions) {
  if (!moves && played.length === 0) {
    throw new InputError(
      'move-order-required',
      'a review needs moves, and this position has only stones',
    )
  }
  if (from > 1) checkMoveNumber('from', from, played.length)
  if (to < from) throw new InputError('out-of-range', `to is ${to}, which is before from, ${from}`)
  return { from, to: Math.min(to, played.length) }
}

function conclude(
  game: Position,
  from: number,
  to: number,
  { backFrom, loser: declared }: ReviewOptions,
  page: Page,
): Review {
  const links = page.links.filter(hasMove)
  const moves = links.map(reviewMove)
  const earlier = typeof backFrom === 'object' ? backFrom : undefined
  const marks = [...moves.map(markOf), ...(earlier?.marks ?? [])]
  const lastLink = links.at(-1)
  const last = moves.at(-1)?.number ?? to
  const proved = lastLink ? loserAfter(lastLink) : null
  const loser = earlier ? earlier.loser : (last === game.played.length && declared) || proved
  const summary = summarise(marks, loser)
  const first = moves.at(0)
  return {
    ...summary,
    moves,
    range: first ? { first: first.number, last } : null,
    lesson: lessonOf(marks, summary, game.rule),
    next: !backFrom && last < to ? last + 1 : null,
    bookmark: backFrom && first && first.number > from ? { marks, line: first.best, loser } : null,
    nodes: page.nodes,
  }
}
