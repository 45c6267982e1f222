import * as z from 'zod'
import { judgePosition } from '../coach/judgement.ts'
import { decideSwap2, explainSwap2, SWAP2_ACTIONS } from '../coach/swap2/decide.ts'
import { makePoint } from '../game/point.ts'
import { playAll } from '../game/position.ts'
import { budgetField, grantBudget } from './limits.ts'
import { defineOperation } from './operation.ts'
import { positionFields, readPosition } from './position-input.ts'
import {
  makePosition,
  makeScore,
  pointsSchema,
  positionSchema,
  scoreSchema,
  searchSchema,
} from './schemas.ts'

export const swap2 = defineOperation({
  summary: 'Open a game by Swap2',
  description:
    'Takes one turn of the Swap2 opening. On the empty board it places three stones that leave ' +
    'the game even. Given three, it takes Black, takes White and moves, or places two more for ' +
    'the other player to choose. Given five, it takes Black, or takes White and moves.',
  routes: ['POST /v1/swap2', 'GET /v1/swap2'],
  searches: true,
  input: z.strictObject({
    ...positionFields,
    seed: z.int().default(0).describe('Varies the stones. The same seed gives the same ones.'),
    budgetMs: budgetField(),
  }),
  output: z.object({
    position: positionSchema.describe('The position that was sent.'),
    action: z
      .enum(SWAP2_ACTIONS)
      .describe('What the player whose turn it is should do: place stones, or take a side.'),
    moves: pointsSchema.describe(
      "To `place`, three stones or two, in order. To `take-white`, White's next move. Else none.",
    ),
    text: z.string().describe('The same in one sentence.'),
    score: scoreSchema.describe('How the game stands for White.'),
    after: positionSchema.describe('The position after `moves`.'),
    search: searchSchema,
  }),
  example: { moves: 'h8 h9 h12' },
  run(input, limits) {
    const position = readPosition(input)
    const { budgetMs, work } = grantBudget(input.budgetMs, limits)
    const search = { budgetMs, depth: 0, nodes: 0 }
    const decision = decideSwap2(position, input.seed, (stones, share, options) => {
      const thought = judgePosition(stones, { ...options, work: Math.floor(work * share) })
      search.depth = Math.max(search.depth, thought.depth)
      search.nodes += thought.nodes
      return thought
    })
    return {
      position: makePosition(position),
      action: decision.action,
      moves: decision.moves.map(makePoint),
      text: explainSwap2(decision),
      score: makeScore(decision.line),
      after: makePosition(playAll(position, decision.moves)),
      search,
    }
  },
})
