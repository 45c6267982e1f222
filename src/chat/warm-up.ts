import { DEFAULT_LIMITS } from '../operations/limits.ts'
import { discord } from './discord/adapter.ts'
import { commandExamples, EXAMPLE_BOT_ID, exampleGame, pressExamples } from './examples.ts'
import type { Errand, Platform } from './platform.ts'
import { slack } from './slack/adapter.ts'
import { telegram } from './telegram/adapter.ts'

const OPENING = 'h8 i9 j8 i8'
const LOST_GAME = 'h8 i9 a1 i8 a3 i7 i10 i6'
/** It has the form of a Discord key, and begins like a Telegram token. */
const SECRET = String(EXAMPLE_BOT_ID).padEnd(64, 'a')
const LIMITS = { ...DEFAULT_LIMITS, maxBudgetMs: 1, maxReviewBudgetMs: 2 }

/** Takes a request as far as the calls that answer it, and drops those. */
async function rehearse(platform: Platform, body: string): Promise<void> {
  const errands: Errand[] = []
  const secrets = Object.fromEntries(platform.secrets.map((name) => [name, SECRET]))
  const proofs = new Headers({
    'X-Signature-Ed25519': SECRET + SECRET,
    'X-Slack-Signature': `v0=${SECRET}`,
    'X-Slack-Request-Timestamp': String(Math.floor(Date.now() / 1000)),
  })
  await platform.verify(proofs, body, secrets)
  await platform.handle(body, {
    secrets,
    limits: LIMITS,
    url: 'https://gomoku.example/chat/',
    prefix: platform.prefix,
    signPicture: (url) => url,
    allow: async () => true,
    send: async ({ body }) => JSON.stringify(body ?? {}),
    later: (errand) => errands.push(errand),
  })
  for (const errand of errands) await errand()
}

/** Walks the paths of the bots that `env` turns on, so that no request compiles them. For module scope. */
export async function warmUpBots(env: Record<string, unknown>): Promise<void> {
  const isOn = ({ secrets }: Platform) => secrets.every((name) => env[name])
  if (![discord, slack, telegram].some(isOn)) return
  const presses = [
    ...['show:h', 'move:i7', 'hint:3', 'resign'].map(
      (action) => [exampleGame(OPENING), action] as const,
    ),
    [exampleGame(LOST_GAME), 'resign'] as const,
    [exampleGame(OPENING, 'duel'), 'move:i7'] as const,
  ]
  const examples = [
    // No real board has a negative id.
    ...presses.map(([game, action], index) => pressExamples(game, action, -1 - index)),
    commandExamples('analyze', OPENING, 1),
    commandExamples('review', `renju 19 ${OPENING}`, 1),
    commandExamples('play', 'easy', 1),
    commandExamples('puzzle', '', 1),
  ]
  for (const example of examples) {
    if (isOn(discord)) await rehearse(discord, JSON.stringify(example.discord))
    if (isOn(slack)) await rehearse(slack, String(new URLSearchParams(example.slack)))
    if (isOn(telegram)) await rehearse(telegram, JSON.stringify(example.telegram))
  }
}
