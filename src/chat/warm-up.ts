import { DEFAULT_LIMITS } from '../operations/limits.ts'
import { discord } from './discord/adapter.ts'
import { commandExamples, EXAMPLE_BOT_ID, pressExamples } from './examples.ts'
import { warmUpMcp } from './mcp/warm-up.ts'
import type { Job, Platform } from './platform.ts'
import { slack } from './slack/adapter.ts'
import { telegram } from './telegram/adapter.ts'

const OPENING = 'h8 i9 j8 i8'
/** It has the form of a Discord key, and begins like a Telegram token. */
const SECRET = String(EXAMPLE_BOT_ID).padEnd(64, 'a')
const LIMITS = { ...DEFAULT_LIMITS, maxBudgetMs: 1, maxReviewBudgetMs: 2 }

/** Takes a request as far as the calls that answer it, and drops those. */
async function rehearse(platform: Platform, body: string): Promise<void> {
  const jobs: Job[] = []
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
    allow: async () => true,
    later: (job) => jobs.push(job),
  })
  for (const job of jobs) await job()
}

/** Walks the bots' and the MCP server's paths, so that no request compiles them. For module scope. */
export async function warmUpChat(): Promise<void> {
  const examples = [
    ...['column:h', 'move:i7', 'hint:3', 'resign'].map((action) =>
      pressExamples(OPENING, action, 1),
    ),
    commandExamples('analyze', OPENING, 1),
    commandExamples('play', 'easy', 1),
    commandExamples('puzzle', '', 1),
  ]
  for (const example of examples) {
    await rehearse(discord, JSON.stringify(example.discord))
    await rehearse(slack, String(new URLSearchParams(example.slack)))
    await rehearse(telegram, JSON.stringify(example.telegram))
  }
  await warmUpMcp(LIMITS)
}
