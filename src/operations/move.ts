import * as z from 'zod'
import { takeTurn } from '../coach/levels.ts'
import { LEVELS, MOST_SKILL } from '../coach/scale.ts'
import { InputError } from '../game/input-error.ts'
import { budgetField, grantBudget } from './limits.ts'
import { defineOperation } from './operation.ts'
import { positionFields, readPosition } from './position-input.ts'
import { makeReason, reasonSchema } from './reason.ts'
import {
  makeMove,
  makePosition,
  makeThreats,
  moveSchema,
  positionSchema,
  searchSchema,
  threatsSchema,
} from './schemas.ts'

export const move = defineOperation({
  summary: 'Play a move',
  description:
    'Plays one move for the side to move, at a level or a skill, and answers the position and ' +
    'threats **after** it, so that one call is a whole turn. In a finished game the move is null.',
  routes: ['POST /v1/move', 'GET /v1/move'],
  searches: true,
  input: z.strictObject({
    ...positionFields,
    level: z
      .enum(LEVELS)
      .optional()
      .describe(
        '`easy` looks one move ahead, `medium` punishes a loose three, `hard` defends while it ' +
          'builds, and `expert` is the full engine. It is the default.',
      ),
    skill: z
      .int()
      .min(1)
      .max(MOST_SKILL)
      .optional()
      .describe('In place of `level`: even steps from 1, a beginner, to 20, the `expert`.'),
    seed: z.int().default(0).describe('Varies the play. The same seed gives the same move.'),
    budgetMs: budgetField(),
  }),
  output: z.object({
    move: moveSchema.nullable().describe('The move played.'),
    reason: reasonSchema.nullable().describe('Why it was played.'),
    position: positionSchema.describe('The position after the move.'),
    threats: threatsSchema,
    search: searchSchema,
  }),
  example: { moves: 'h8 i9 j8 i8 i7', level: 'hard' },
  run(input, limits) {
    const { budgetMs, work } = grantBudget(input.budgetMs, limits)
    const { level, skill, seed } = input
    if (level !== undefined && skill !== undefined) {
      throw new InputError('conflicting-fields', 'give level or skill, not both')
    }
    const strength = skill === undefined ? { level: level ?? 'expert' } : { skill }
    const turn = takeTurn(readPosition(input), { ...strength, seed, work })
    return {
      move: turn.move === null ? null : makeMove(turn.move, turn.position.size),
      reason: turn.reason && makeReason(turn.reason),
      position: makePosition(turn.position),
      threats: makeThreats(turn.threats),
      search: { budgetMs, depth: turn.depth, nodes: turn.nodes },
    }
  },
})
