import { Hono } from 'hono'
import build from '../../build/stamp.json' with { type: 'json' }
import type { Operation } from '../operations/operation.ts'
import { operations } from '../operations/registry.ts'
import type { ApiSchema } from './api-schema.ts'
import { cached } from './caching.ts'
import { chatPaths } from './chat-routes.ts'
import { exchange, jsonReply, type Methods } from './exchange.ts'
import { healthOf } from './health.ts'
import { operationHandler } from './operation-handler.ts'
import type { Env } from './settings.ts'

const paths: Record<string, Methods> = {
  '/health': { GET: (_, settings) => jsonReply(JSON.stringify(healthOf(settings))) },
  '/openapi.json': {
    GET: (c, settings) => cached(c.req.raw, settings, 'public', () => jsonReply(build.openapi)),
  },
  ...chatPaths,
}

for (const operation of Object.values<Operation>(operations)) {
  for (const route of operation.routes) {
    const [method, path] = route.split(' ')
    paths[path] = { ...paths[path], [method]: operationHandler(operation, route) }
  }
}

/**
 * The whole API. It reads its settings from the environment that it is called with.
 * @example new Hono().route('/gomoku', app)
 */
export const app = new Hono<{ Bindings: Env }, ApiSchema>()

// A fixed path goes before a pattern that would match it too.
const isPattern = (path: string): number => Number(path.includes(':'))
for (const path of Object.keys(paths).sort((a, b) => isPattern(a) - isPattern(b))) {
  app.all(path, (c) => exchange(c, path, paths[path]))
}
app.notFound((c) => exchange(c, 'unknown', {}))
