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

// A router is built by its first match, and the runtime's formatter is loaded by the first line.
worker.router.match('GET', '/')
console.log(JSON.stringify({ event: 'start' }))

export default worker
