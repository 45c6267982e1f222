import type { Limits } from '../operations/limits.ts'
import type { Operation, OutputOf, Route, Run } from '../operations/operation.ts'
import { validate } from '../operations/validate.ts'
import { admit, admitBudget, authenticate, clientOf } from './access.ts'
import { readBody } from './body.ts'
import { cached } from './caching.ts'
import { type Handler, jsonReply, type Reply } from './exchange.ts'
import { gatherInput } from './input.ts'
import type { Settings } from './settings.ts'

/** The characters of a record that an isolate's first request receives and parses in 1 ms. */
const READ_PER_MS = 50_000

/** What an operation reads of a request, as plain data that the warm-up can make too. */
export interface Call {
  url: string
  headers: Headers
  params: [name: string, text: string][]
  /** Absent from a GET. */
  readBody?: () => Promise<Uint8Array>
}

/** The handler of one of an operation's routes. */
export const operationHandler =
  (operation: Operation, route: Route): Handler =>
  (c, settings) => {
    const { url, headers, method } = c.req.raw
    // Any other path parameter belongs to an app that mounts this one.
    const params = Object.entries(c.req.param()).filter(([name]) => route.includes(`/:${name}`))
    const call: Call = { url, headers, params }
    if (method === 'POST') call.readBody = () => readBody(c)
    return answerCall(operation, call, settings)
  }

/** Admits a call, then answers it from the client's cache or by running the operation. */
export async function answerCall(
  operation: Operation,
  call: Call,
  settings: Settings,
): Promise<Reply> {
  const caller = callerOf(operation, call.headers, settings)
  await admit(settings, caller)
  const answer = async () => {
    const input = gatherInput(operation, fieldsOf(call), await call.readBody?.())
    return answerReply(operation, await runFor(caller, settings)(operation, input))
  }
  return call.readBody ? answer() : cached(call, settings, scopeOf(operation, settings), answer)
}

/** Runs operations for a caller who has been admitted, and charges a long budget to them. */
export const runFor =
  (caller: string, settings: Settings): Run =>
  async <Op extends Operation>(operation: Op, rawInput: unknown) => {
    const input = validate(operation.input, rawInput)
    const limits = afterReading(settings.limits, input.record)
    const capMs = operation.yields ? limits.maxReviewBudgetMs : limits.maxBudgetMs
    await admitBudget(settings, caller, Math.min(Number(input.budgetMs ?? 0), capMs))
    return operation.run(input, limits) as OutputOf<Op>
  }

/** A cap is there to fit a plan's limit on the whole request, so a very long record counts too. */
function afterReading(limits: Limits, record: unknown): Limits {
  const spentMs = typeof record === 'string' ? Math.floor(record.length / READ_PER_MS) : 0
  if (spentMs === 0) return limits
  const maxBudgetMs = Math.max(1, limits.maxBudgetMs - spentMs)
  const maxReviewBudgetMs = Math.max(1, limits.maxReviewBudgetMs - spentMs)
  return { ...limits, maxBudgetMs, maxReviewBudgetMs }
}

/** Routes that do not search are counted apart: a client out of searches still gets pictures. */
const callerOf = (operation: Operation, headers: Headers, settings: Settings): string =>
  operation.searches ? authenticate(headers, settings) : `light:${clientOf(headers)}`

function fieldsOf({ url, params }: Call): [string, string][] {
  const query = url.indexOf('?')
  return query < 0 ? params : [...params, ...new URLSearchParams(url.slice(query))]
}

function scopeOf(operation: Operation, settings: Settings) {
  if (operation.searches && settings.keyDigests) return 'private'
  return operation.immutable ? 'immutable' : 'public'
}

function answerReply({ mediaType }: Operation, answer: unknown): Reply {
  if (!mediaType) return jsonReply(JSON.stringify(answer))
  const isText = typeof answer === 'string' && !mediaType.includes(';')
  const type = isText ? `${mediaType}; charset=utf-8` : mediaType
  return { status: 200, headers: { 'content-type': type }, body: answer as Reply['body'] }
}
