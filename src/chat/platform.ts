import { InputError } from '../game/input-error.ts'
import type { Bot, Place, View, Work } from './flow/conversation.ts'
import { inert } from './flow/inert.ts'
import { type Send, SendError } from './send.ts'

/** Work that ends in calls to the platform. */
export type Errand = () => Promise<unknown>

/** What an adapter needs from the deployment, for one request. */
export interface Host<Secret extends string> extends Bot {
  secrets: Record<Secret, string>
  send: Send
  /** Runs an errand once the response has gone. A failure is logged. */
  later(errand: Errand): void
}

/** A chat platform's adapter: it translates requests into events, and replies into messages. */
export interface Platform<Secret extends string = string> {
  /** The last part of its route, and the first of its users' rate-limit keys. */
  name: string
  /** What a user types before a command's name. */
  prefix: string
  /** The settings without which it refuses every request. */
  secrets: readonly Secret[]
  /** Whether the request really comes from the platform. */
  verify(headers: Headers, body: string, secrets: Record<Secret, string>): Promise<boolean>
  /** The JSON, if any, that acknowledges a verified request. Any search is left for `later`. */
  handle(body: string, host: Host<Secret>): Promise<object | undefined>
}

/** How an adapter reaches the chat and the user of one event. */
export interface Courier {
  show(view: View, place: Place): Promise<unknown>
  tell(text: string): Promise<unknown>
}

/** What a user is told when their action came to nothing. */
export function apologyFor(error: unknown): string {
  if (error instanceof InputError) return inert(error.message)
  const seconds = error instanceof SendError ? error.retryAfter : undefined
  return seconds === undefined
    ? 'That did not get through, so nothing has changed. Please try again.'
    : `This chat is over its limit on messages, so nothing has changed. Try again in ${Math.ceil(seconds)} s.`
}

/** Makes a reply's message and shows it. If that fails, its user is told. */
export async function carryOut(work: Work, courier: Courier): Promise<void> {
  let written = false
  try {
    const view = await work.think()
    const place = view.place ?? work.place
    await courier.show(view, place)
    written = place === 'board'
  } catch (error) {
    // The first failure is the one to log, and it may well stop the apology too.
    await courier.tell(apologyFor(error)).catch(() => {})
    if (!(error instanceof InputError)) throw error
  } finally {
    work.settle?.(written)
  }
}

/**
 * For platforms that fetch a picture before they accept its message. Tries the picture twice, and
 * then the board as text. Telegram remembers a failed address for days, so the second one differs.
 */
export async function withPictureOrText(
  view: View,
  isPictureFault: (error: SendError) => boolean,
  post: { picture(url: string): Promise<unknown>; text(diagram: string): Promise<unknown> },
  { signPicture }: Bot,
): Promise<unknown> {
  const again = new URL(view.picture)
  again.searchParams.delete('pass')
  again.searchParams.set('theme', 'teal-magenta')
  for (const address of [() => view.picture, () => signPicture(again.href)]) {
    try {
      return await post.picture(address())
    } catch (error) {
      if (!(error instanceof SendError && isPictureFault(error))) throw error
    }
  }
  return post.text(await view.diagram())
}
