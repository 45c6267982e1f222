// What every route shares. It wraps each handler rather than standing as middleware on `*`, so
// that mounting the app in another Worker leaves that Worker's own routes alone.
import type { Context } from 'hono'
import { InputError } from '../game/input-error.ts'
import { Refusal } from '../operations/refusal.ts'
import { RATE_PERIOD_SECONDS } from './access.ts'
import { PROBLEM_TYPE, type Problem, problemOf } from './problem.ts'
import { readSettings, type Settings } from './settings.ts'

export const MAX_URL_LENGTH = 8192

/** A response as plain data, which the warm-up can make where a `Response` is forbidden. */
export interface Reply {
  status: number
  headers: Record<string, string>
  body: string | Uint8Array<ArrayBuffer> | null
}

export type Handler = (c: Context, settings: Settings, id: string) => Reply | Promise<Reply>

/** One path's handlers; none for a path that does not exist. */
export type Methods = { GET?: Handler; POST?: Handler }

/** @example jsonReply('{"status":"ok"}') */
export const jsonReply = (body: string): Reply => ({
  status: 200,
  headers: { 'content-type': 'application/json' },
  body,
})

/** The reply that a library or a binding has given as a `Response`. */
export async function replyOf(response: Response): Promise<Reply> {
  const body = response.body && new Uint8Array(await response.arrayBuffer())
  return { status: response.status, headers: Object.fromEntries(response.headers), body }
}

/** Answers a request: its limits, settings and errors, the common headers and its log line. */
export async function exchange(c: Context, route: string, methods: Methods): Promise<Response> {
  const { method, headers } = c.req.raw
  const id = headers.get('CF-Ray')?.slice(0, 32) ?? crypto.randomUUID()
  let settings: Settings | undefined
  let reply: Reply
  let failure: { code: string; error?: string } | undefined
  try {
    if (c.req.url.length > MAX_URL_LENGTH) {
      throw new Refusal('url-too-long', `the URL is longer than ${MAX_URL_LENGTH} characters`)
    }
    // A browser hides the reason for a failed preflight, so a bad setting waits for the request.
    if (method === 'OPTIONS') reply = preflight(headers, methods)
    else {
      settings = readSettings(c.env)
      reply = await handlerFor(method, methods)(c, settings, id)
    }
  } catch (error) {
    const problem = problemOf(error)
    reply = problemReply(problem, methods)
    failure = { code: problem.code }
    if (problem.status === 500) failure.error = withoutSecrets(error, settings)
  }
  // The route's pattern stands for the URL, which holds what users typed.
  console.log(JSON.stringify({ id, method, route, status: reply.status, ...failure }))
  return new Response(reply.body, {
    status: reply.status,
    headers: { ...COMMON_HEADERS, ...reply.headers, 'x-request-id': id },
  })
}

const COMMON_HEADERS = {
  'cache-control': 'no-store',
  'access-control-allow-origin': '*',
  'access-control-expose-headers': '*',
  'x-content-type-options': 'nosniff',
}

function handlerFor(method: string, methods: Methods): Handler {
  const handler = method === 'POST' ? methods.POST : /^(GET|HEAD)$/.test(method) && methods.GET
  if (handler) return handler
  if (!methods.GET && !methods.POST) {
    throw new InputError('not-found', 'there is no such route; /docs lists them')
  }
  throw new Refusal('method-not-allowed', `this route takes ${Object.keys(methods).join(' or ')}`)
}

const allowed = (methods: Methods): string =>
  [...Object.keys(methods), ...(methods.GET ? ['HEAD'] : []), 'OPTIONS'].join(', ')

const preflight = (headers: Headers, methods: Methods): Reply => ({
  status: 204,
  headers: {
    'access-control-allow-methods': allowed(methods),
    'access-control-allow-headers': headers.get('Access-Control-Request-Headers') ?? '*',
    'access-control-max-age': '86400',
  },
  body: null,
})

function problemReply(problem: Problem, methods: Methods): Reply {
  const headers: Reply['headers'] = { 'content-type': PROBLEM_TYPE }
  if (problem.status === 401) headers['www-authenticate'] = 'Bearer'
  if (problem.status === 405) headers.allow = allowed(methods)
  if (problem.status === 429) headers['retry-after'] = String(RATE_PERIOD_SECONDS)
  return { status: problem.status, headers, body: JSON.stringify(problem) }
}

/** A failed call to a chat platform can name its token in the error. */
function withoutSecrets(error: unknown, settings?: Settings): string {
  let text = error instanceof Error ? String(error.stack) : String(error)
  for (const secret of Object.values(settings?.secrets ?? {})) {
    if (secret) text = text.replaceAll(secret, '[secret]')
  }
  return text
}
