// `npm run calibrate -- URL`: a deployment's real work rate, from how its latency grows with the
// budget. Set GOMOKU_API_KEY if the deployment needs a key.
import { createClient } from '../../src/http/client.ts'
import { percentile } from './percentile.ts'

/** Quiet openings, on which a search uses all the work that it is granted. */
const POSITIONS = ['h8 h9 j10', 'h8 i9 f6 j7', 'c3 d5 f4', 'h8 g7 k11 i7', 'm13 k12 l10']
const ROUNDS = 6
const LONG_BUDGET_MS = 200
/** The share of its budget that a typical search should take, which leaves room for slow ones. */
const TARGET_SHARE = 0.75

async function calibrate(url: string): Promise<void> {
  const key = process.env.GOMOKU_API_KEY
  const client = createClient(url, key ? { headers: { Authorization: `Bearer ${key}` } } : {})
  const health = await client.health.$get()
  if (!health.ok) throw new Error(`/health answered ${health.status}`)
  const { engine, limits } = await health.json()
  const longMs = Math.min(LONG_BUDGET_MS, limits.maxBudgetMs)
  if (longMs < 2) throw new Error('MAX_BUDGET_MS leaves no two budgets to compare')

  async function latency(moves: string, budgetMs: number): Promise<number> {
    const start = performance.now()
    const response = await client.v1.analyze.$post({ json: { moves, budgetMs } })
    if (response.ok) return response.json().then(() => performance.now() - start)
    const { detail } = await response.json()
    throw new Error(detail)
  }

  // The network only ever adds time, so the quickest of several tries is the nearest to the truth.
  const slopes: number[] = []
  for (const moves of POSITIONS) {
    let short = Number.POSITIVE_INFINITY
    let long = Number.POSITIVE_INFINITY
    for (let round = 0; round < ROUNDS; round++) {
      short = Math.min(short, await latency(moves, 1))
      long = Math.min(long, await latency(moves, longMs))
    }
    slopes.push((long - short) / (longMs - 1))
  }
  const share = percentile(slopes, 0.5)
  if (percentile(slopes, 0.4) <= 0 || percentile(slopes, 0.8) > 1.5 * percentile(slopes, 0.4)) {
    throw new Error('the latency is too uneven to tell; try again from a quieter connection')
  }
  const rate = Number(((engine.workPerMs * TARGET_SHARE) / share).toPrecision(2))
  console.log(`At WORK_PER_MS = ${engine.workPerMs}, 1 ms of budget takes ${share.toFixed(2)} ms.`)
  console.log(`For ${TARGET_SHARE} ms, set this among the vars in wrangler.toml:\n`)
  console.log(`WORK_PER_MS = "${rate}"`)
}

try {
  if (!URL.canParse(process.argv[2])) throw new Error('usage: npm run calibrate -- URL')
  await calibrate(process.argv[2])
} catch (error) {
  console.error(`calibrate: ${(error as Error).message}`)
  process.exitCode = 1
}
