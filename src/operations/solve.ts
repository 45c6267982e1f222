import * as z from 'zod'
import { type Proof, solve as solvePosition } from '#engine'
import { explainSolution } from '../coach/puzzles/solution.ts'
import { makePoint } from '../game/point.ts'
import { budgetField, grantBudget } from './limits.ts'
import { defineOperation } from './operation.ts'
import { positionFields, readPosition } from './position-input.ts'
import { budgetSchema, makePosition, pointSchema, pointsSchema, positionSchema } from './schemas.ts'

/** A proof as answers give it. */
export interface ProofTree {
  move: string
  replies: Record<string, ProofTree>
}

const proofSchema: z.ZodType<ProofTree> = z
  .object({
    move: pointSchema.describe("The attacker's move: a threat, or the five."),
    get replies() {
      return z
        .record(z.string(), proofSchema)
        .describe(
          'The answer to each defence, by its point, the most stubborn first. Any other reply ' +
            'loses to five at once or to continuous fours. Empty only after the five.',
        )
    },
  })
  .meta({ id: 'Proof', description: 'A winning move, and the answer to each defence.' })

/** Branches that share a proof share its tree, which is named only once. */
function makeProof(proof: Proof, made = new Map<Proof, ProofTree>()): ProofTree {
  const tree: ProofTree = { move: makePoint(proof.move), replies: {} }
  for (const { reply, answer } of proof.replies) {
    tree.replies[makePoint(reply)] = made.get(answer) ?? makeProof(answer, made)
  }
  made.set(proof, tree)
  return tree
}

export const solverSearchSchema = budgetSchema
  .extend({ nodes: z.int().describe('How many positions the solver looked at.') })
  .meta({ id: 'SolverSearch', description: 'What the solver was granted, and what it did.' })

export const solve = defineOperation({
  summary: 'Prove a forced win',
  description:
    'Looks for a win by continuous threats for the side to move, and answers a proof to step ' +
    'through. A threat is a four, or any move that would win by continuous fours if the ' +
    'opponent passed: a three, or a quiet move that prepares a four-three. A finished game ' +
    'answers `none`.',
  routes: ['POST /v1/solve', 'GET /v1/solve'],
  searches: true,
  input: z.strictObject({ ...positionFields, budgetMs: budgetField() }),
  output: z.object({
    position: positionSchema,
    result: z
      .enum(['win', 'none', 'unknown'])
      .describe(
        '`win`: proved. `none`: every sequence of threats fails, though a slower win may ' +
          'exist. `unknown`: the budget ran out.',
      ),
    text: z.string().describe('The result in one sentence, which says whose win was sought.'),
    kind: z
      .enum(['vcf', 'vct'])
      .nullable()
      .describe('`vcf`: by fours alone. `vct`: with other threats too. Null without a win.'),
    winIn: z
      .int()
      .nullable()
      .describe('The win makes five by this move of the attacker at the latest.'),
    line: pointsSchema.describe(
      "Both sides' moves to the five, against the most stubborn defence. Empty without a win.",
    ),
    proof: proofSchema
      .nullable()
      .describe('Null without a win, or when it is too large to send within the budget.'),
    search: solverSearchSchema,
  }),
  example: { moves: 'h8 a1 i8 o1 j9 a15 j10 o15' },
  run(input, limits) {
    const position = readPosition(input)
    const { budgetMs, work } = grantBudget(input.budgetMs, limits)
    const solution = position.status === 'playing' ? solvePosition(position, { work }) : null
    const win = solution?.win
    return {
      position: makePosition(position),
      result: solution?.result ?? 'none',
      text: explainSolution(position, solution),
      kind: win?.kind ?? null,
      winIn: win?.winIn ?? null,
      line: win?.line.map(makePoint) ?? [],
      proof: win?.proof ? makeProof(win.proof) : null,
      search: { budgetMs, nodes: solution?.nodes ?? 0 },
    }
  },
})
