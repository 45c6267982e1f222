import { signal } from '@preact/signals'
import type { Problem } from '../../http/problem.ts'
import type { Answer, Input, Route } from './types.ts'

/** A request and what came back, as the page shows them. */
export interface Exchange {
  url: string
  body?: string
  status: number
  answer: unknown
}

export const lastExchange = signal<Exchange | undefined>(undefined)

/** The bearer key, kept for this tab only, and whether the deployment wants one or a better one. */
export const apiKey = signal(sessionStorage.getItem('key') ?? '')
export const keyWanted = signal(false)
apiKey.subscribe((key) => sessionStorage.setItem('key', key))

/** A failed request, with a sentence to show. */
export class ApiError extends Error {
  readonly code?: Problem['code']

  constructor(message: string, code?: Problem['code']) {
    super(message)
    this.code = code
  }
}

function encode(route: Route, input: object): Pick<Exchange, 'url' | 'body'> {
  const [method, pattern] = route.split(' ')
  const fields = new Map(Object.entries(input).filter(([, value]) => value !== undefined))
  const path = pattern.replace(/:(\w+)/, (_, name) => {
    const value = fields.get(name)
    fields.delete(name)
    return encodeURIComponent(value)
  })
  const url = new URL(path, location.href)
  if (method === 'POST') return { url: url.href, body: JSON.stringify(Object.fromEntries(fields)) }
  url.search = String(new URLSearchParams([...fields]))
  return { url: url.href }
}

/**
 * Calls the API. It rejects with an ApiError, and always once `abort` has fired.
 * @example await request('POST /v1/threats', { moves: 'h8' }, controller.signal)
 */
export async function request<At extends Route>(
  route: At,
  input: Input<At>,
  abort: AbortSignal,
): Promise<Answer<At>> {
  const { url, body } = encode(route, input)
  const headers = apiKey.value ? { authorization: `Bearer ${apiKey.value}` } : undefined
  const options = { method: body ? 'POST' : 'GET', body, headers, signal: abort }
  const response = await fetch(url, options).catch(() => {
    throw new ApiError('The server cannot be reached.')
  })
  const answer = await response.json().catch(() => null)
  abort.throwIfAborted()
  const { status } = response
  lastExchange.value = { url, body, status, answer }
  if (response.ok && answer) return answer
  if (status === 401) keyWanted.value = true
  const detail: string = answer?.detail ?? `the server gave no usable answer (status ${status})`
  throw new ApiError(`${detail.replace(/^[a-z](?!\d)/, (c) => c.toUpperCase())}.`, answer?.code)
}
