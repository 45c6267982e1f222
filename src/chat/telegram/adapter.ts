import { timingSafeEqual } from 'hono/utils/buffer'
import type { Reply } from '../flow/conversation.ts'
import { respond } from '../flow/respond.ts'
import type { Platform } from '../platform.ts'
import type { Call } from '../send.ts'
import { type TelegramApi, telegramApi } from './api.ts'
import { caption, keyboard } from './message.ts'
import { readUpdate, type TelegramUpdate } from './update.ts'

const ALERT_LENGTH = 200

/** Telegram has no modals, so the bot says how to send the text instead. */
const INSTEAD_OF_A_FORM = {
  move: 'Reply to the board with your move, such as h8.',
  position: 'Put the position after the command, such as /analyze h8 i9 j8',
}

function wordsOf(reply: Reply): string {
  if (reply.kind === 'notice') return reply.text
  return reply.kind === 'form' ? INSTEAD_OF_A_FORM[reply.form.id] : ''
}

async function callsFor(reply: Reply, update: TelegramUpdate, api: TelegramApi): Promise<Call[]> {
  const { chat, board, message } = update
  const inChat = { chat_id: chat.id }
  const asReply = message && {
    reply_parameters: { message_id: message, allow_sending_without_reply: true },
  }
  if (reply.kind === 'controls') {
    const reply_markup = keyboard(reply.controls)
    return [api('editMessageReplyMarkup', { ...inChat, message_id: board, reply_markup })]
  }
  if (reply.kind !== 'board') {
    return asReply ? [api('sendMessage', { ...inChat, ...asReply, text: wordsOf(reply) })] : []
  }
  const view = await reply.think()
  const shown = { ...inChat, reply_markup: keyboard(view.controls) }
  if (!board)
    return [api('sendPhoto', { ...shown, ...asReply, photo: view.picture, ...caption(view) })]
  const media = { type: 'photo', media: view.picture, ...caption(view) } as const
  const calls = [api('editMessageMedia', { ...shown, message_id: board, media })]
  // Typed moves would otherwise push the board off the screen. In a group this needs an admin.
  if (message && chat.type === 'private')
    calls.push(api('deleteMessage', { ...inChat, message_id: message }))
  return calls
}

/** Telegram's webhook. It answers 200 before any work, so Telegram never sends an update again. */
export const telegram: Platform<'TELEGRAM_WEBHOOK_SECRET' | 'TELEGRAM_BOT_TOKEN'> = {
  name: 'telegram',
  prefix: '/',
  secrets: ['TELEGRAM_WEBHOOK_SECRET', 'TELEGRAM_BOT_TOKEN'],

  verify: (headers, _body, secrets) =>
    timingSafeEqual(
      headers.get('X-Telegram-Bot-Api-Secret-Token') ?? '',
      secrets.TELEGRAM_WEBHOOK_SECRET,
    ),

  async handle(body, host) {
    const token = host.secrets.TELEGRAM_BOT_TOKEN
    const name = new URL(host.url).searchParams.get('bot')
    const update = readUpdate(body, { id: Number.parseInt(token, 10), name })
    if (!update) return undefined
    const reply = await respond(update.event, host)
    const api = telegramApi(token)
    host.later(() => callsFor(reply, update, api))
    if (!update.query) return undefined
    // The response to a webhook may itself be a call, which saves making one.
    const text = wordsOf(reply).slice(0, ALERT_LENGTH)
    const alert = text && { text, show_alert: true }
    return { method: 'answerCallbackQuery', callback_query_id: update.query, ...alert }
  },
}
