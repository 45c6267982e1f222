import * as z from 'zod'
import build from '../../build/stamp.json' with { type: 'json' }
import { MAX_BODY_BYTES } from './body.ts'
import { MAX_URL_LENGTH } from './exchange.ts'
import type { Settings } from './settings.ts'

export const healthSchema = z.object({
  status: z.literal('ok').describe('A deployment with a bad setting answers 503 instead.'),
  version: z.string().describe('The release of gomoku-api.'),
  engine: z
    .object({
      version: z.string().describe("A digest of the engine's code and network."),
      workPerMs: z.number().describe('The units of work that one millisecond of budget buys.'),
    })
    .describe('What searches here.'),
  limits: z
    .object({
      maxBudgetMs: z.number().describe('The cap on the budget of one search.'),
      maxReviewBudgetMs: z.number().describe('The cap on the budget of one review.'),
      maxBodyBytes: z.int().describe('The largest request body.'),
      maxUrlLength: z.int().describe('The longest URL.'),
    })
    .describe('The caps of this deployment.'),
  keyRequired: z.boolean().describe('Whether routes that search need a bearer key.'),
  rateLimited: z.boolean().describe('Whether requests are rate-limited.'),
})

/** What `/health` says of a deployment. */
export function healthOf({ limits, keyDigests, limiter }: Settings): z.output<typeof healthSchema> {
  const { workPerMs, ...caps } = limits
  return {
    status: 'ok',
    version: build.version,
    engine: { version: build.engine, workPerMs },
    limits: { ...caps, maxBodyBytes: MAX_BODY_BYTES, maxUrlLength: MAX_URL_LENGTH },
    keyRequired: keyDigests !== undefined,
    rateLimited: limiter !== undefined,
  }
}
