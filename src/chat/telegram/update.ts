/** Reads the two kinds of update that the bot asks for: a message and a press. */
import * as z from 'zod'
import { COMMANDS, splitCommand } from '../flow/commands.ts'
import type { ChatEvent } from '../flow/conversation.ts'
import { stateInLink } from '../flow/state.ts'
import { readPayload } from '../payload.ts'

export interface TelegramUpdate {
  event: ChatEvent
  chat: z.output<typeof chat>
  /** The board's message that was pressed or replied to. */
  board?: number
  /** The user's own message, unless this is a press. */
  message?: number
  /** The callback query to answer, if this is a press. */
  query?: string
}

const user = z.object({ id: z.number() })
const chat = z.object({ id: z.number(), type: z.string() })
const board = z.object({
  message_id: z.number(),
  from: user.optional(),
  caption_entities: z.array(z.object({ url: z.string().optional() })).optional(),
})
const message = z.object({
  message_id: z.number(),
  chat,
  from: user.optional(),
  text: z.string().optional(),
  reply_to_message: board.optional(),
})
const query = z.object({
  id: z.string(),
  from: user,
  data: z.string().default(''),
  message: board.extend({ chat }).optional(),
})
const updateSchema = z.object({
  update_id: z.number(),
  message: message.optional(),
  callback_query: query.optional(),
})

/** The bot's id, which is the start of its token, and its user name if that is known. */
export interface Identity {
  id: number
  name: string | null
}

/** Only the bot's own messages carry state: a user could put any link in theirs. */
function stateOf(message: z.output<typeof board> | undefined, bot: Identity): string | undefined {
  if (message?.from?.id !== bot.id) return undefined
  return stateInLink(message.caption_entities?.find(({ url }) => url)?.url)
}

function readPress({ id, from, data, message }: z.output<typeof query>, bot: Identity) {
  const user = String(from.id)
  const event: ChatEvent = { kind: 'press', user, state: stateOf(message, bot), data }
  return {
    event,
    chat: message?.chat ?? { id: from.id, type: 'private' },
    board: message?.message_id,
    query: id,
  }
}

function readMessage(sent: z.output<typeof message>, id: string, bot: Identity) {
  const { chat, from, text, reply_to_message: repliedTo } = sent
  if (!from || !text) return undefined
  const user = String(from.id)
  const message = sent.message_id
  if (text.startsWith('/')) {
    const command = splitCommand(text.slice(1))
    const [name, addressee] = command.name.split('@')
    if (addressee && bot.name && addressee !== bot.name.toLowerCase()) return undefined
    if (!addressee && chat.type !== 'private' && !Object.hasOwn(COMMANDS, name)) return undefined
    const event: ChatEvent = { kind: 'command', user, id, name, text: command.text }
    return { event, chat, message }
  }
  const state = stateOf(repliedTo, bot)
  if (state === undefined && chat.type !== 'private') return undefined
  const event: ChatEvent = { kind: 'typed', user, state, text }
  return { event, chat, message, board: repliedTo?.message_id }
}

/** What an update asks of the bot, or undefined if it is none of the bot's business. */
export function readUpdate(body: string, bot: Identity): TelegramUpdate | undefined {
  const { update_id, message, callback_query } = readPayload(updateSchema, body)
  if (callback_query) return readPress(callback_query, bot)
  return message && readMessage(message, String(update_id), bot)
}
