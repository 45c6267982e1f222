import * as z from 'zod'
import type { ReviewedMove } from '../coach/game-chain.ts'
import { accuracyOf, fallOf, isFault } from '../coach/grades.ts'
import { type Review, reviewGame } from '../coach/review.ts'
import { makeReviewSgf } from '../coach/review-sgf.ts'
import { loserOf } from '../coach/summary.ts'
import { makePoint } from '../game/point.ts'
import { gradedMoveSchema, makeGradedMove } from './graded-move.ts'
import type { Job } from './job.ts'
import { lessonSchema } from './lesson.ts'
import { budgetField, grantBudget, type Limits } from './limits.ts'
import { defineOperation } from './operation.ts'
import { positionFields, readGame } from './position-input.ts'
import { cursorField, makeCursor, readCursor } from './review-cursor.ts'
import {
  budgetSchema,
  gameInfoSchema,
  makePosition,
  playerSchema,
  pointSchema,
  pointsSchema,
  positionSchema,
} from './schemas.ts'

const DEFAULT_BUDGET_MS = 1000

const input = z.strictObject({
  ...positionFields,
  from: z.int().min(1).optional().describe('The first move to grade, counted from 1.'),
  to: z.int().min(1).optional().describe('The last move to grade. The end of the game by default.'),
  cursor: cursorField,
  faultsOnly: z
    .boolean()
    .default(false)
    .describe('List only the faults and the losing move. The rest still covers every move.'),
  budgetMs: budgetField(DEFAULT_BUDGET_MS),
})

const example = { moves: 'h8 i9 i8 j10 j8 a1 k8 g8 l8' }

const accuracySchema = z.number().min(0).max(100)

const reviewedMoveSchema = z
  .object({
    number: z.int().describe("The move's number in the game, from 1."),
    player: playerSchema.describe('Who made it.'),
    ...gradedMoveSchema.shape,
    best: pointSchema.describe('The best move: the one played, if none is better.'),
    bestLine: pointsSchema.describe('The expected line, from `best` on.'),
    accuracy: accuracySchema.describe(
      '100, halved for every 15 points of win probability dropped.',
    ),
  })
  .meta({ id: 'ReviewedMove', description: 'One move of a game, graded and explained.' })

export const review = defineOperation({
  summary: 'Review a game',
  description:
    'Grades every move of a game, with the better move and a sentence to learn from. One budget ' +
    'covers the game. If it is too small for all the moves, `next` says where to go on `from`; ' +
    'or page backwards with `cursor`, which also sums up the whole game.',
  routes: ['POST /v1/review'],
  searches: true,
  yields: true,
  input,
  output: z.object({
    position: positionSchema.describe('The position at the end of the game.'),
    players: gameInfoSchema
      .pick({ black: true, white: true })
      .describe('The names that the record gives.'),
    result: gameInfoSchema.shape.result,
    moves: z.array(reviewedMoveSchema).describe('The graded moves, in order.'),
    accuracy: z
      .object({
        black: accuracySchema.nullable().describe('Null if Black made none of them.'),
        white: accuracySchema.nullable().describe('Null if White made none of them.'),
      })
      .describe(
        "The mean `accuracy` of each side's moves in this answer, and in earlier ones of a `cursor`.",
      ),
    turningPoint: z
      .int()
      .nullable()
      .describe(
        'The `number` of the move among those that dropped the most. Null if none dropped 5 points.',
      ),
    losingMove: z
      .int()
      .nullable()
      .describe(
        'The `number` of the move that lost the game. Null unless a side has lost, resigned or is proved to lose, by a move among those.',
      ),
    lesson: lessonSchema,
    cursor: z
      .string()
      .nullable()
      .describe('With `cursor`: that of the next page, or null after the last.'),
    next: z.int().nullable().describe('The `from` of the next page; null when nothing is left.'),
    search: budgetSchema
      .extend({ nodes: z.int().describe('How many positions the searches visited.') })
      .describe('What the review was granted.'),
  }),
  progress: reviewedMoveSchema,
  example,
  async run(input, limits, job) {
    const { game, info, budgetMs, review } = await runReview(input, limits, job)
    const { black, white } = review.accuracy
    return {
      position: makePosition(game),
      players: { black: info.black, white: info.white },
      result: info.result,
      moves: review.moves.map(makeReviewedMove),
      accuracy: { black: black && tenths(black), white: white && tenths(white) },
      turningPoint: review.turningPoint,
      losingMove: review.losingMove,
      lesson: review.lesson,
      cursor: review.bookmark && makeCursor(game, review.bookmark),
      next: review.next,
      search: { budgetMs, nodes: review.nodes },
    }
  },
})

export const reviewSgf = defineOperation({
  summary: 'Review a game as SGF',
  description:
    'The same review as a file for any SGF viewer: a comment on each graded move, and the best ' +
    'line as a variation beside each fault. It reads back as a `record` of the same game.',
  routes: ['POST /v1/review.sgf'],
  searches: true,
  yields: true,
  input: input.omit({ cursor: true }),
  output: z.string().describe('The annotated game.'),
  mediaType: 'application/x-go-sgf',
  example,
  async run(input, limits, job) {
    const { game, info, review } = await runReview(input, limits, job)
    return makeReviewSgf(game, review, info)
  },
})

async function runReview(
  { from, to, cursor, faultsOnly, ...rest }: z.output<typeof input>,
  limits: Limits,
  job: Job<z.output<typeof reviewedMoveSchema>>,
) {
  const { position: game, info } = readGame(rest)
  const { budgetMs, work } = grantBudget(rest.budgetMs, limits, limits.maxReviewBudgetMs)
  const maxSearchWork = grantBudget(budgetMs, limits).work
  const backFrom = cursor === undefined ? undefined : readCursor(game, cursor, from)
  const onMove = job.report && ((move: ReviewedMove) => job.report?.(makeReviewedMove(move)))
  const loser = game.status === 'playing' ? loserOf(info.result) : null
  const searches = reviewGame(game, { work, maxSearchWork, from, to, backFrom, loser, onMove })
  for (;;) {
    const { done, value } = searches.next()
    if (done) return { game, info, budgetMs, review: faultsOnly ? faultsOf(value) : value }
    await job.pause(value)
  }
}

const faultsOf = (review: Review): Review => ({
  ...review,
  moves: review.moves.filter(({ grade, number }) => isFault(grade) || number === review.losingMove),
})

function makeReviewedMove(move: ReviewedMove): z.output<typeof reviewedMoveSchema> {
  const graded = makeGradedMove(move)
  const { before, after } = graded.winProbability
  return {
    number: move.number,
    player: move.player,
    ...graded,
    best: makePoint(move.best.move),
    bestLine: move.best.pv.map(makePoint),
    accuracy: tenths(accuracyOf(move.grade, fallOf(before, after))),
  }
}

const tenths = (value: number): number => Math.round(value * 10) / 10
