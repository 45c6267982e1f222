/** Requests as each platform signs and sends them, for the tests and the timing tools. */
import { Buffer } from 'node:buffer'
import { createHmac } from 'node:crypto'
import { EXAMPLE_BOT_ID } from '../../src/chat/examples.ts'

export interface SignedRequest {
  path: string
  headers: Record<string, string>
  body: string
}

const { publicKey, privateKey } = (await crypto.subtle.generateKey('Ed25519', true, [
  'sign',
  'verify',
])) as {
  publicKey: Parameters<typeof crypto.subtle.sign>[1]
  privateKey: Parameters<typeof crypto.subtle.sign>[1]
}

/** Made-up settings under which a Worker accepts these requests. Discord's differs in each run. */
export const SAMPLE_SECRETS = {
  DISCORD_PUBLIC_KEY: Buffer.from(
    (await crypto.subtle.exportKey('raw', publicKey)) as ArrayBuffer,
  ).toString('hex'),
  SLACK_SIGNING_SECRET: 'sample-signing-secret',
  SLACK_BOT_TOKEN: 'sample-slack-token',
  TELEGRAM_WEBHOOK_SECRET: 'sample-webhook-secret',
  TELEGRAM_BOT_TOKEN: `${EXAMPLE_BOT_ID}:sample-telegram-token`,
}

const now = () => Math.floor(Date.now() / 1000)

/** A Discord interaction. */
export async function discordRequest(interaction: object): Promise<SignedRequest> {
  const body = JSON.stringify(interaction)
  const timestamp = String(now())
  const signature = await crypto.subtle.sign('Ed25519', privateKey, Buffer.from(timestamp + body))
  const headers = {
    'Content-Type': 'application/json',
    'X-Signature-Timestamp': timestamp,
    'X-Signature-Ed25519': Buffer.from(signature).toString('hex'),
  }
  return { path: '/chat/discord', headers, body }
}

/** A Slack form post. It is accepted for five minutes from `time`, in seconds. */
export function slackRequest(fields: Record<string, string>, time = now()): SignedRequest {
  const body = new URLSearchParams(fields).toString()
  const hmac = createHmac('sha256', SAMPLE_SECRETS.SLACK_SIGNING_SECRET)
  const headers = {
    'Content-Type': 'application/x-www-form-urlencoded',
    'X-Slack-Request-Timestamp': String(time),
    'X-Slack-Signature': `v0=${hmac.update(`v0:${time}:${body}`).digest('hex')}`,
  }
  return { path: '/chat/slack', headers, body }
}

/** A Telegram update. */
export function telegramRequest(update: object): SignedRequest {
  const headers = {
    'Content-Type': 'application/json',
    'X-Telegram-Bot-Api-Secret-Token': SAMPLE_SECRETS.TELEGRAM_WEBHOOK_SECRET,
  }
  return { path: '/chat/telegram?bot=sample_bot', headers, body: JSON.stringify(update) }
}
