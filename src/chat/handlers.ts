/** The routes of this folder, as handlers that know nothing of the HTTP framework. */
import { afterSpending, type Limits } from '../operations/limits.ts'
import { Refusal } from '../operations/refusal.ts'
import { discord } from './discord/adapter.ts'
import type { Errand, Platform } from './platform.ts'
import { send } from './send.ts'
import { slack } from './slack/adapter.ts'
import { telegram } from './telegram/adapter.ts'

/** The names of every platform's settings. */
export const CHAT_SECRETS = [...discord.secrets, ...slack.secrets, ...telegram.secrets]
export type ChatSecret = (typeof CHAT_SECRETS)[number]

/** What the deployment gives a handler for one request. */
export interface ChatContext {
  secrets: Partial<Record<ChatSecret, string>>
  limits: Limits
  /** The request's URL as the world sees it. */
  url: string
  signPicture(url: string): string
  /** Keeps the runtime alive until this settles. */
  waitUntil(promise: Promise<unknown>): void
  /** Counts one request against this key's rate limit, and says whether it is within it. */
  allow(key: string): Promise<boolean>
  logError(message: string): void
}

/** A search blocks the isolate, so it waits this long for the acknowledgement to leave. */
const HEAD_START_MS = 2

/** What a turn costs beyond a plain request: the signature, the message and the calls out. */
const TURN_OVERHEAD_MS = 2

async function run(errand: Errand): Promise<void> {
  await new Promise((resolve) => setTimeout(resolve, HEAD_START_MS))
  await errand()
}

function handlerOf<Secret extends ChatSecret>(platform: Platform<Secret>) {
  const { name } = platform
  return async (request: Request, body: string, context: ChatContext): Promise<Response> => {
    const missing = platform.secrets.filter((secret) => !context.secrets[secret])
    if (missing.length > 0) {
      throw new Refusal('not-configured', `the ${name} bot is off: set ${missing.join(' and ')}`)
    }
    const secrets = context.secrets as Record<Secret, string>
    if (!(await platform.verify(request.headers, body, secrets))) {
      throw new Refusal('unauthorized', `the request does not prove that it comes from ${name}`)
    }
    const acknowledgement = await platform.handle(body, {
      secrets,
      limits: afterSpending(context.limits, TURN_OVERHEAD_MS),
      url: context.url,
      signPicture: context.signPicture,
      send,
      prefix: platform.prefix,
      allow: (user) => context.allow(`${name}:${user}`),
      later: (errand) =>
        context.waitUntil(run(errand).catch((error) => context.logError(`${name}: ${error}`))),
    })
    return acknowledgement ? Response.json(acknowledgement) : new Response()
  }
}

/** The handler of `POST /chat/<name>` for each platform. */
export const chatHandlers = {
  discord: handlerOf(discord),
  slack: handlerOf(slack),
  telegram: handlerOf(telegram),
}
