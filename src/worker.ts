import type { ExecutionContext, RateLimit } from '@cloudflare/workers-types'
import { warmUpEngine } from '#engine'
import { app } from './http/app.ts'
import { warmUpApp } from './http/warm-up.ts'
import { warmUpPictures } from './render/warm-up.ts'

/** What wrangler.toml binds. */
interface WorkerEnv {
  RATE_LIMITER: RateLimit
}

warmUpEngine()
warmUpPictures()
await warmUpApp()

export default app satisfies {
  fetch(request: Request, env: WorkerEnv, context: ExecutionContext): unknown
}
