import type { RateLimit } from '@cloudflare/workers-types'
import { Hono } from 'hono'
import { app } from './app.ts'
import { exchange, type Handler, replyOf } from './http/exchange.ts'

/** What wrangler.toml binds. */
interface Bindings {
  ASSETS: { fetch(request: Request): Promise<Response> }
  RATE_LIMITER: RateLimit
}

const worker = new Hono<{ Bindings: Bindings }>().route('/', app)

// The pages are static assets. They pass through here so that their errors are like all others.
const page: Handler = async (c) => replyOf(await c.env.ASSETS.fetch(c.req.raw))
for (const path of ['/', '/docs']) worker.all(path, (c) => exchange(c, path, { GET: page }))
worker.notFound((c) => exchange(c, 'unknown', {}))

// Only an answer with no body can be made at module scope. This one builds the router, reads the
// settings and writes the first log line, which would otherwise cost the first request 3 ms.
await worker.request(
  '/v1/puzzles/themes',
  { method: 'HEAD', headers: { 'CF-Ray': 'start-up' } },
  { ...process.env, RATE_LIMIT: 'off' },
)

export default worker
