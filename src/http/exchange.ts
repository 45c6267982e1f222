// What every route shares. It wraps each handler rather than standing as middleware on `*`, so
// that mounting the app in another Worker leaves that Worker's own routes alone.
import type { Context } from 'hono'
import { InputError } from '../game/input-error.ts'
import { Refusal } from '../operations/refusal.ts'
import { PROBLEM_TYPE, type Problem, problemOf } from './problem.ts'
import { RATE_PERIOD_SECONDS } from './rate-counter.ts'
import { readSettings, type Settings } from './settings.ts'

export const MAX_URL_LENGTH = 8192

/** A response as plain data, which the warm-up can make where a `Response` is forbidden. */
export interface Reply {
  status: number
  headers: Record<string, string>
  body: string | Uint8Array<ArrayBuffer> | ReadableStream<Uint8Array> | null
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
    const failed = failureOf(error, c, settings)
    reply = problemReply(failed.problem, methods)
    failure = failed.logged
  }
  // The route's pattern stands for the URL, which holds what users typed.
  console.log(JSON.stringify({ id, method, route, status: reply.status, ...failure }))
  const sent = { ...COMMON_HEADERS, ...reply.headers, 'x-request-id': id }
  // The key may be this app's, or that of a proxy or an app in front of it.
  if (headers.has('Authorization')) {
    sent['cache-control'] = sent['cache-control'].replace('public', 'private')
  }
  return new Response(method === 'HEAD' ? null : reply.body, {
    status: reply.status,
    headers: sent,
  })
}

const GONE = new Refusal('aborted', 'the client has gone')

/** What the caller is told of an error, and what the log is. */
function failureOf(error: unknown, c: Context, settings?: Settings) {
  const { signal } = c.req.raw
  const problem = problemOf(signal.aborted && error === signal.reason ? GONE : error)
  const stack = problem.status === 500 && { error: withoutSecrets(error, settings) }
  return { problem, logged: { code: problem.code, ...stack } }
}

/** The same for a failure that the request's status will not show. It gets a log line of its own. */
export function logFailure(error: unknown, c: Context, settings: Settings, id: string): Problem {
  const { problem, logged } = failureOf(error, c, settings)
  console.log(JSON.stringify({ id, ...logged }))
  return problem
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
