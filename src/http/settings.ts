import { hash } from 'node:crypto'
import * as z from 'zod'
import { CHAT_SECRETS, type ChatSecret } from '../chat/handlers.ts'
import { DEFAULT_LIMITS, HIGHEST_CAP_MS, type Limits } from '../operations/limits.ts'
import { Refusal } from '../operations/refusal.ts'
import { makeRateCounter, type RateLimiter } from './rate-counter.ts'

/** A number, from a variable that Wrangler may give as text or as a number. */
const numberBetween = (min: number, max: number, fallback: number) => {
  const error = `must be a number from ${min} to ${max}`
  return z
    .union([z.number(), z.string().transform(Number)], { error })
    .refine((value) => value >= min && value <= max, { error })
    .default(fallback)
}

const secret = z.string({ error: 'must be text' }).trim().optional()
const secretFields = Object.fromEntries(CHAT_SECRETS.map((name) => [name, secret])) as Record<
  ChatSecret,
  typeof secret
>

const envSchema = z.object({
  MAX_BUDGET_MS: numberBetween(1, HIGHEST_CAP_MS, DEFAULT_LIMITS.maxBudgetMs),
  MAX_REVIEW_BUDGET_MS: numberBetween(1, HIGHEST_CAP_MS, DEFAULT_LIMITS.maxReviewBudgetMs),
  WORK_PER_MS: numberBetween(100, 1_000_000, DEFAULT_LIMITS.workPerMs),
  RATE_LIMIT: z.enum(['on', 'off'], { error: 'must be "on" or "off"' }).default('on'),
  RATE_LIMITER: z
    .custom<RateLimiter>((binding) => typeof Object(binding).limit === 'function', {
      error: 'must be a rate-limit binding',
    })
    .optional(),
  API_KEYS: z
    .string({ error: 'must be text' })
    .transform((text) =>
      text
        .split(',')
        .map((key) => key.trim())
        .filter(Boolean),
    )
    .refine((keys) => keys.length > 0 && keys.every((key) => /^[\w.~+/=-]+$/.test(key)), {
      error: 'must be keys of letters, digits and -._~+/= with no spaces, separated by commas',
    })
    .optional(),
  PUBLIC_URL: z
    .string({ error: 'must be text' })
    .trim()
    .refine((text) => /^https?:\/\/[^\s?#@]+$/i.test(text) && URL.canParse(text), {
      error: 'must be an address such as https://gomoku.example',
    })
    .transform((text) => new URL(text).href.replace(/\/$/, ''))
    .optional(),
  CLIENT_IP_HEADER: z
    .string({ error: 'must be text' })
    .regex(/^[\w-]+$/, { error: 'must be the name of a header, such as X-Forwarded-For' })
    .optional(),
  PICTURE_SECRET: secret,
  ...secretFields,
})

/** The variables, secrets and binding that the app reads. All are optional. */
export type Env = z.input<typeof envSchema>

export type Settings = ReturnType<typeof parseSettings>

/** Keys are compared and counted by digest, so neither a timing nor the limiter sees one. */
export const digestOf = (data: string | Uint8Array): string =>
  hash('sha256', data, 'base64url').slice(0, 22)

/** One for the process, since on Node each request may bring an environment of its own. */
const ownCounter = makeRateCounter()

const NO_ENV = {}
const known = new WeakMap<object, Settings | Refusal>()

/** A deployment's settings, validated on first use. While one is bad, every call throws. */
export function readSettings(env: object = NO_ENV): Settings {
  let settings = known.get(env)
  if (!settings) {
    const { data, error } = envSchema.safeParse(env)
    settings = data ? parseSettings(data) : refusalFor(error.issues[0])
    known.set(env, settings)
  }
  if (settings instanceof Refusal) throw settings
  return settings
}

const refusalFor = ({ path, message }: z.core.$ZodIssue): Refusal =>
  new Refusal('not-configured', `the setting ${String(path[0])} ${message}`)

function parseSettings(env: z.output<typeof envSchema>) {
  const { MAX_BUDGET_MS, MAX_REVIEW_BUDGET_MS, WORK_PER_MS, ...access } = env
  const { RATE_LIMIT, RATE_LIMITER, API_KEYS, PUBLIC_URL, CLIENT_IP_HEADER, ...secrets } = access
  const limits: Limits = {
    maxBudgetMs: MAX_BUDGET_MS,
    maxReviewBudgetMs: MAX_REVIEW_BUDGET_MS,
    workPerMs: WORK_PER_MS,
  }
  return {
    limits,
    limiter: RATE_LIMIT === 'on' ? (RATE_LIMITER ?? ownCounter) : undefined,
    keyDigests: API_KEYS && new Set(API_KEYS.map(digestOf)),
    publicUrl: PUBLIC_URL,
    clientHeader: CLIENT_IP_HEADER,
    secrets,
  }
}
