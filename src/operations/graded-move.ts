// What a review says of each move, and a hint of the student's own.
import * as z from 'zod'
import type { Comparison } from '../coach/comparison.ts'
import { CRITIQUE_CODES, type CritiqueCode } from '../coach/critique.ts'
import { GRADES, type Grade, isFault } from '../coach/grades.ts'
import type { Reason } from '../coach/reasons.ts'
import { winProbability } from '../engine/score.ts'
import { makePoint } from '../game/point.ts'
import { makeProbability, pointSchema, pointsSchema } from './schemas.ts'

const probabilitySchema = z.number().min(0).max(1)

export const gradedMoveSchema = z.object({
  move: pointSchema.describe('The move that is graded.'),
  grade: z
    .enum(GRADES)
    .describe(
      "`best` is the engine's choice or as good, and `forced` the one block of a four. Dropping " +
        '5, 10 or 15 points of win probability is an `inaccuracy`, a `mistake` or a `blunder`. ' +
        'A missed five, or a lone four left unblocked, is always a `blunder`.',
    ),
  winProbability: z
    .object({
      before: probabilitySchema.describe('With the best move.'),
      after: probabilitySchema.describe('With this move.'),
    })
    .describe("The mover's chance of winning."),
  reason: z
    .object({
      code: z.enum(CRITIQUE_CODES).describe('What the move does or overlooks, for programs.'),
      text: z.string().describe('The same in one sentence, for people.'),
    })
    .meta({ id: 'Critique', description: 'What a move does, or what is wrong with it.' }),
  refutation: pointsSchema.describe(
    "The line that punishes a fault or a quicker loss, from the opponent's reply. Else empty.",
  ),
})

/** In a lost game no move is a fault, but a student still wants to see why this one fails. */
const isPunished = (grade: Grade, winIn: number | null): boolean =>
  isFault(grade) || (grade === 'good' && winIn !== null && winIn < 0)

export const makeGradedMove = (
  graded: Comparison & { grade: Grade; reason: Reason<CritiqueCode> },
): z.output<typeof gradedMoveSchema> => ({
  move: makePoint(graded.played.move),
  grade: graded.grade,
  winProbability: {
    before: makeProbability(winProbability(graded.best.value)),
    after: makeProbability(winProbability(graded.played.value)),
  },
  reason: graded.reason,
  refutation: isPunished(graded.grade, graded.played.winIn)
    ? graded.played.pv.slice(1).map(makePoint)
    : [],
})
