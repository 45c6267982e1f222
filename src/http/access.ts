import { Refusal } from '../operations/refusal.ts'
import { digestOf, type Settings } from './settings.ts'

/** The period of the rate-limit binding in wrangler.toml, which the binding does not tell. */
export const RATE_PERIOD_SECONDS = 60

/** A request counts once for each such slice of its budget, so the rate limit bounds CPU too. */
const MS_PER_COUNT = 500

/** Whom a request that searches counts against: its key where keys are set, else its address. */
export function authenticate(headers: Headers, { keyDigests }: Settings): string {
  if (!keyDigests) return clientOf(headers)
  const key = /^Bearer +(\S+)$/i.exec(headers.get('Authorization') ?? '')?.[1]
  if (!key) throw new Refusal('unauthorized', 'this route needs "Authorization: Bearer KEY"')
  const digest = digestOf(key)
  if (!keyDigests.has(digest)) throw new Refusal('unauthorized', 'the key is not known here')
  return `key:${digest}`
}

/** The caller's address as Cloudflare saw it. A whole IPv6 /64 is one subscriber, so one client. */
export function clientOf(headers: Headers): string {
  const address = headers.get('CF-Connecting-IP') ?? ''
  if (address.includes('.') || !address) return `ip:${address.slice(address.lastIndexOf(':') + 1)}`
  const [head, tail = []] = address.split('::').map((part) => (part ? part.split(':') : []))
  const zeros = Array<string>(Math.max(0, 8 - head.length - tail.length)).fill('0')
  const prefix = [...head, ...zeros, ...tail].slice(0, 4)
  return `ip:${prefix.map((group) => Number.parseInt(group, 16).toString(16)).join(':')}`
}

/** Counts one request against a caller, and says whether it is within the limit. */
export const allow = async ({ limiter }: Settings, caller: string): Promise<boolean> =>
  !limiter || (await limiter.limit({ key: caller })).success

/** Counts one request against a caller, and refuses it past the limit. */
export async function admit(settings: Settings, caller: string): Promise<void> {
  if (await allow(settings, caller)) return
  throw new Refusal('rate-limited', `too many requests; try again in ${RATE_PERIOD_SECONDS} s`)
}

/** Counts the rest of a long budget against a caller whose request has been admitted. */
export async function admitBudget(settings: Settings, caller: string, ms: number): Promise<void> {
  for (let paid = MS_PER_COUNT; paid < ms; paid += MS_PER_COUNT) await admit(settings, caller)
}
