import { type Api, GrammyError } from 'grammy/web'
import { timingSafeEqual } from 'hono/utils/buffer'
import type { Reply } from '../flow/conversation.ts'
import { respond } from '../flow/respond.ts'
import type { Platform } from '../platform.ts'
import { telegramApi } from './api.ts'
import { caption, keyboard } from './message.ts'
import { readUpdate, type TelegramUpdate } from './update.ts'

const ALERT_LENGTH = 200

/** Telegram has no modals, so the bot says how to send the text instead. */
const INSTEAD_OF_A_FORM = {
  move: 'Reply to the board with your move, such as h8.',
  position: 'Put the position after the command, such as /analyze h8 i9 j8',
}

function wordsOf(reply: Reply): string | undefined {
  if (reply.kind === 'notice') return reply.text
  return reply.kind === 'form' ? INSTEAD_OF_A_FORM[reply.form.id] : undefined
}

/** The same edit twice is the same message, though Telegram calls the second an error. */
function allowRepeat(error: unknown): void {
  if (!(error instanceof GrammyError && error.description.includes('not modified'))) throw error
}

async function deliver(reply: Reply, update: TelegramUpdate, api: Api): Promise<void> {
  const { chat, board, message } = update
  const asReply = message && {
    reply_parameters: { message_id: message, allow_sending_without_reply: true },
  }
  const words = wordsOf(reply)
  if (words && asReply) await api.sendMessage(chat.id, words, asReply)
  if (reply.kind === 'controls' && board) {
    await api.editMessageReplyMarkup(chat.id, board, { reply_markup: keyboard(reply.controls) })
  }
  if (reply.kind !== 'board') return
  const view = await reply.think()
  const controls = { reply_markup: keyboard(view.controls) }
  if (!board) {
    await api.sendPhoto(chat.id, view.picture, { ...caption(view), ...controls, ...asReply })
    return
  }
  const photo = { type: 'photo', media: view.picture, ...caption(view) } as const
  await api.editMessageMedia(chat.id, board, photo, controls)
  // Typed moves would otherwise push the board off the screen. In a group this needs an admin.
  if (message && chat.type === 'private') await api.deleteMessage(chat.id, message)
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
    if (!update) return new Response()
    const reply = await respond(update.event, host)
    const api = telegramApi(token)
    const { query } = update
    if (query) {
      const text = wordsOf(reply)?.slice(0, ALERT_LENGTH)
      host.later(() => api.answerCallbackQuery(query, { text, show_alert: text !== undefined }))
    }
    host.later(() => deliver(reply, update, api).catch(allowRepeat))
    return new Response()
  },
}
