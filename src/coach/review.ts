import { InputError } from '../game/input-error.ts'
import { checkMoveNumber, type Position } from '../game/position.ts'
import type { Player } from '../game/stones.ts'
import { hasMove, loserAfter, markOf, type ReviewedMove, reviewMove } from './game-chain.ts'
import type { Pause } from './inquiry.ts'
import { type BackPage, type Handover, pageBackwards } from './instalments.ts'
import { type Lesson, lessonOf } from './lesson.ts'
import { pageForwards, pageOfOneMove, reachOf } from './pages.ts'
import { type Mark, type Summary, summarise } from './summary.ts'

/** What the pages of a review that runs backwards have found so far. */
export interface Bookmark extends Handover {
  /** Of the moves graded, in order. */
  marks: Mark[]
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
 * requests run, which cannot change its answer.
 */
export function* reviewGame(game: Position, options: ReviewOptions): Generator<number, Review> {
  const { work, backFrom, onMove } = options
  const { from, to } = rangeOf(game, options)
  const isWhole = backFrom === 'end' && reachOf(game, from, to, work) === to
  if (!backFrom || isWhole) {
    const page = yield* reporting(pageFrom(game, from, to, options), onMove)
    return conclude(game, from, to, options, page)
  }
  const earlier = backFrom === 'end' ? undefined : backFrom
  const last = earlier ? earlier.marks[0].number - 1 : to
  // Its searches are also of moves that belong to later pages, so it reports only at the end.
  const page = yield* reporting(pageBackwards(game, from, last, work, earlier))
  for (const move of page.moves) onMove?.(move)
  return conclude(game, from, to, options, page)
}

function pageFrom(game: Position, from: number, to: number, options: ReviewOptions) {
  const { work, maxSearchWork } = options
  return from === options.to && from === to
    ? pageOfOneMove(game, from, Math.min(work, maxSearchWork))
    : pageForwards(game, from, to, work, maxSearchWork)
}

/** Runs a page's searches, and reports the two moves whose grades each may have changed. */
function* reporting<Result>(
  searches: Generator<Pause, Result>,
  onMove?: ReviewOptions['onMove'],
): Generator<number, Result> {
  for (;;) {
    const { done, value } = searches.next()
    if (done) return value
    for (const link of [value.link, value.link.previous]) {
      if (link?.best && link.played && hasMove(link)) onMove?.(reviewMove(link))
    }
    yield value.work
  }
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
  { moves, nodes, handover }: BackPage,
): Review {
  const earlier = typeof backFrom === 'object' ? backFrom : undefined
  const marks = [...moves.map(markOf), ...(earlier?.marks ?? [])]
  const lastMove = moves.at(-1)
  const first = moves.at(0)?.number ?? from
  const last = lastMove?.number ?? to
  const proved = lastMove ? loserAfter(lastMove) : null
  const loser = earlier ? earlier.loser : (last === game.played.length && declared) || proved
  const summary = summarise(marks, loser)
  return {
    ...summary,
    moves,
    range: lastMove ? { first, last } : null,
    lesson: lessonOf(marks, summary, game.rule),
    next: !backFrom && last < to ? last + 1 : null,
    bookmark: handover && first > from ? { ...handover, marks, loser } : null,
    nodes,
  }
}
