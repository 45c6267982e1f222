/** The flow's views and controls as Telegram shows them. Nothing sets a `parse_mode`. */
import type { InlineKeyboardMarkup, MessageEntity } from 'grammy/types'
import type { Controls, View } from '../flow/conversation.ts'
import { linkWithState } from '../flow/state.ts'

/** Narrow enough that a label such as `m15` is whole on a phone. */
const KEYS_IN_A_ROW = 5

/** A picker's options in rows, with the buttons in a row beneath. */
export function keyboard({ picker, buttons }: Controls): InlineKeyboardMarkup {
  const options = picker?.options ?? []
  const rows = Array.from({ length: Math.ceil(options.length / KEYS_IN_A_ROW) }, (_, row) =>
    options.slice(row * KEYS_IN_A_ROW, (row + 1) * KEYS_IN_A_ROW),
  )
  return {
    inline_keyboard: [...rows, buttons]
      .filter((row) => row.length > 0)
      .map((row) => row.map(({ label, data }) => ({ text: label, callback_data: data }))),
  }
}

/** A board's caption. The state rides in the title's link, which no client can alter. */
export function caption({ title, text, picture, state }: View) {
  const url = linkWithState(picture, state)
  const link: MessageEntity = { type: 'text_link', offset: 0, length: title.length, url }
  return { caption: `${title}\n${text}`, caption_entities: [link] }
}
