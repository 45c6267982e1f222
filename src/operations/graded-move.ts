// What a review says of each move, and a hint of the student's own.
import * as z from 'zod'
import { CRITIQUE_CODES, type GradedMove } from '../coach/critique.ts'
import { GRADES, isFault } from '../coach/grades.ts'
import { chanceOf, outcomeOf } from '../coach/judgement.ts'
import { makePoint } from '../game/point.ts'
import { makeReason, reasonSchema } from './reason.ts'
import { pointSchema, pointsSchema } from './schemas.ts'

const probabilitySchema = z.number().min(0).max(1)

export const gradedMoveSchema = z.object({
  move: pointSchema.describe('The move that is graded.'),
  grade: z
    .enum(GRADES)
    .describe(
      "`best` is the engine's choice or as good, and `forced` the one block of a four. Dropping " +
        '5, 10 or 15 points of win probability is an `inaccuracy`, a `mistake` or a `blunder`. ' +
        'A fault that throws away two thirds of a small chance is at least a `mistake`. ' +
        'A move that keeps 80% by a very short search is at most an `inaccuracy`. ' +
        'A missed five, a lone four left unblocked and a forbidden point are always a `blunder`.',
    ),
  winProbability: z
    .object({
      before: probabilitySchema.describe('With the best move.'),
      after: probabilitySchema.describe('With this move.'),
    })
    .describe("The mover's chance of winning."),
  winIn: z
    .object({
      before: z.int().nullable().describe('With the best move.'),
      after: z.int().nullable().describe('With this move.'),
    })
    .describe("What is proved, as a score's `winIn` for the mover. Null is an estimate."),
  reason: reasonSchema
    .extend({
      code: z.enum(CRITIQUE_CODES).describe('What the move does or overlooks, for programs.'),
    })
    .meta({ id: 'Critique', description: 'What a move does, or what is wrong with it.' }),
  refutation: pointsSchema.describe(
    "The line that punishes a fault or a quicker loss, from the opponent's reply. Else empty.",
  ),
})

/** In a lost game few moves are faults, but a student still wants to see why this one fails. */
const isPunished = ({ grade, played }: GradedMove): boolean =>
  isFault(grade) || (grade === 'good' && outcomeOf(played) === 'lost')

export function makeGradedMove(graded: GradedMove): z.output<typeof gradedMoveSchema> {
  const { before, played, grade, reason } = graded
  return {
    move: makePoint(played.move),
    grade,
    winProbability: { before: chanceOf(before), after: chanceOf(played) },
    winIn: { before: before.winIn, after: played.winIn },
    reason: makeReason(reason),
    refutation: isPunished(graded) ? played.pv.slice(1).map(makePoint) : [],
  }
}
