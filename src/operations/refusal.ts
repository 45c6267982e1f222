/** Why a request is turned away before its input is looked at, and the HTTP status of each. */
export const REFUSAL_STATUSES = {
  'invalid-json': 400,
  'too-deep': 400,
  unauthorized: 401,
  forbidden: 403,
  'method-not-allowed': 405,
  'body-too-large': 413,
  'url-too-long': 414,
  'rate-limited': 429,
  'internal-error': 500,
  'not-configured': 503,
} as const
export type RefusalCode = keyof typeof REFUSAL_STATUSES

/**
 * A request that will not be served. The message is shown to the caller.
 * @example throw new Refusal('not-configured', 'DISCORD_PUBLIC_KEY is not set')
 */
export class Refusal extends Error {
  override readonly name = 'Refusal'
  readonly code: RefusalCode

  constructor(code: RefusalCode, message: string) {
    super(message)
    this.code = code
  }
}
