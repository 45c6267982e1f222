import { live } from '../operations/live.ts'
import {
  execute,
  type Operation,
  type Route,
  type Run,
  type RunOptions,
} from '../operations/operation.ts'
import { admit, admitBudget, authenticate, clientOf, type Sender, senderOf } from './access.ts'
import { readBody } from './body.ts'
import { cached } from './caching.ts'
import { eventsReply, wantsEvents } from './events.ts'
import { type Handler, jsonReply, logFailure, type Reply } from './exchange.ts'
import { gatherInput } from './input.ts'
import { readPass } from './picture-pass.ts'
import type { Problem } from './problem.ts'
import type { Settings } from './settings.ts'

/** What an operation reads of a request, as plain data that the warm-up can make too. */
export interface Call extends Sender {
  url: string
  params: [name: string, text: string][]
  /** Absent from a GET. */
  readBody?: () => Promise<Uint8Array>
  /** Fires when the client has gone. */
  signal?: AbortSignal
  /** Set when the client wants events. It words and logs a failure that comes after the status. */
  failLive?: (error: unknown) => Problem
}

/** The handler of one of an operation's routes. */
export const operationHandler =
  (operation: Operation, route: Route): Handler =>
  (c, settings, id) => {
    const { url, headers, method } = c.req.raw
    // Any other path parameter belongs to an app that mounts this one.
    const params = Object.entries(c.req.param()).filter(([name]) => route.includes(`/:${name}`))
    const call: Call = { ...senderOf(c, settings), url, params }
    if (method === 'POST') call.readBody = () => readBody(c)
    if (operation.searches) call.signal = c.req.raw.signal
    if (operation.progress && method !== 'HEAD' && wantsEvents(headers)) {
      call.failLive = (error) => logFailure(error, c, settings, id)
    }
    return answerCall(operation, call, settings)
  }

/** Admits a call, then answers it from the client's cache or by running the operation. */
export async function answerCall(
  operation: Operation,
  call: Call,
  settings: Settings,
): Promise<Reply> {
  const { url, caller } = identify(operation, call, settings)
  await admit(settings, caller)
  const run = async (watch: RunOptions) => {
    const input = gatherInput(operation, fieldsOf(url, call.params), await call.readBody?.())
    return runFor(caller, settings, watch)(operation, input)
  }
  const { signal, failLive } = call
  if (failLive) return eventsReply((unread) => live(run, unread, signal), failLive)
  const answer = async () => answerReply(operation, await run({ signal }))
  if (call.readBody) return answer()
  const reply = await cached(call, settings, operation.immutable ? 'immutable' : 'public', answer)
  if (operation.progress) reply.headers.vary = 'Accept'
  return reply
}

/** `execute` under a deployment's caps, with a long budget charged to an admitted caller. */
export const runFor =
  (caller: string, settings: Settings, watch: RunOptions): Run =>
  (operation, input) =>
    execute<typeof operation>(operation, input, settings.limits, {
      ...watch,
      admit: (budgetMs) => admitBudget(settings, caller, budgetMs),
    })

/** Whom a call counts against. A client out of searches still gets pictures, so they count apart. */
function identify(operation: Operation, call: Call, settings: Settings) {
  if (operation.searches) return { url: call.url, caller: authenticate(call, settings) }
  const isPicture = operation.mediaType?.startsWith('image/') && !call.readBody
  const { url, pass } = isPicture ? readPass(call.url, settings) : { url: call.url }
  return { url, caller: pass ? `picture:${pass}` : `light:${clientOf(call.address)}` }
}

function fieldsOf(url: string, params: Call['params']): Call['params'] {
  const query = url.indexOf('?')
  return query < 0 ? params : [...params, ...new URLSearchParams(url.slice(query))]
}

function answerReply({ mediaType }: Operation, answer: unknown): Reply {
  if (!mediaType) return jsonReply(JSON.stringify(answer))
  const type = typeof answer === 'string' ? `${mediaType}; charset=utf-8` : mediaType
  return { status: 200, headers: { 'content-type': type }, body: answer as Reply['body'] }
}
