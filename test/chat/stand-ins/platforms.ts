import { exports } from 'cloudflare:workers'
import { afterEach, describe, vi } from 'vitest'
import { Discord } from './discord.ts'
import { Slack } from './slack.ts'
import { finishActions, ORIGIN, type StandIn } from './stand-in.ts'
import { Telegram } from './telegram.ts'

/** Declares the same tests for each platform. `open` gives a new chat on it. */
export function onEachPlatform(declare: (open: () => StandIn, name: string) => void) {
  describe.each([Discord, Slack, Telegram])('%o', (Platform) => {
    afterEach(restore)
    declare(() => new Platform(), Platform.name.toLowerCase())
  })
}

/** Ends a test's chat. What a failed test left under way ends first, so no later test hears it. */
export async function restore() {
  try {
    await finishActions()
  } finally {
    vi.unstubAllGlobals()
    vi.useRealTimers()
  }
}

export const get = (url: string | undefined) => exports.default.fetch(new URL(url!, ORIGIN).href)

export async function api(path: string, body?: object): Promise<any> {
  const init = body && { method: 'POST', body: JSON.stringify(body) }
  return (await exports.default.fetch(ORIGIN + path, init)).json()
}

/** An empty point that is far from the fight. */
export const idleMove = (moves: string[]) =>
  'a1 o15 a15 o1 a3 o13 c15 m1 a5 o11 e15 k1 a7 o9 g15 i1'
    .split(' ')
    .find((point) => !moves.includes(point))!
