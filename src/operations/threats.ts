import * as z from 'zod'
import { findForks } from '../game/forks.ts'
import { findThreats } from '../game/threats.ts'
import { defineOperation } from './operation.ts'
import { positionFields, readPosition } from './position-input.ts'
import {
  forksSchema,
  makeForks,
  makePosition,
  makeThreats,
  positionSchema,
  threatsSchema,
} from './schemas.ts'

export const threats = defineOperation({
  summary: 'List threats and forks',
  description:
    "Names both players' fives, fours and threes, with the points that extend or stop each, and " +
    'the points where one stone makes two threats. It reads shapes and does not search.',
  routes: ['POST /v1/threats', 'GET /v1/threats'],
  searches: false,
  input: z.strictObject(positionFields),
  output: z.object({ position: positionSchema, threats: threatsSchema, forks: forksSchema }),
  example: { moves: 'h8 h9 i8 g10 j8 g9 j7' },
  run(input) {
    const position = readPosition(input)
    return {
      position: makePosition(position),
      threats: makeThreats(findThreats(position)),
      forks: makeForks(findForks(position)),
    }
  },
})
