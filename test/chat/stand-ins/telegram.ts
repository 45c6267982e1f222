import { expect } from 'vitest'
import { EXAMPLE_BOT_ID } from '../../../src/chat/examples.ts'
import {
  SAMPLE_SECRETS,
  type SignedRequest,
  telegramRequest,
} from '../../../tools/chat/requests.ts'
import { check, PLAYER, StandIn, within } from './stand-in.ts'

const API = `https://api.telegram.org/bot${SAMPLE_SECRETS.TELEGRAM_BOT_TOKEN}/`
const USERS_MESSAGES = 10_000

function checkMessage({ caption, caption_entities, reply_markup, parse_mode }: any) {
  check(!parse_mode, 'a parse_mode is set')
  within('caption', caption, 1, 1024)
  for (const { offset, length } of caption_entities)
    check(offset + length <= caption.length, 'entity')
  within('keyboard', reply_markup.inline_keyboard.flat(), 0, 100)
  for (const row of reply_markup.inline_keyboard) {
    within('row', row, 1, 8)
    for (const key of row)
      within('callback_data', new TextEncoder().encode(key.callback_data), 1, 64)
  }
}

export class Telegram extends StandIn {
  chat = { id: -500, type: 'supergroup' }
  deleted: number[] = []

  protected serve(url: URL, body: any) {
    check(url.href.startsWith(API), `unexpected call to ${url}`)
    const method = url.href.slice(API.length)
    check(body.chat_id === this.chat.id && !body.parse_mode, 'wrong chat, or a parse_mode')
    const { photo, caption, caption_entities, reply_markup, media } = body
    if (method === 'sendPhoto')
      return this.store(this.messages.length, { photo, caption, caption_entities, reply_markup })
    if (method === 'editMessageReplyMarkup')
      return this.store(body.message_id - 1, { reply_markup })
    if (method === 'editMessageMedia') {
      const { caption, caption_entities, parse_mode } = media
      return this.store(body.message_id - 1, {
        photo: media.media,
        caption,
        caption_entities,
        reply_markup,
        parse_mode,
      })
    }
    if (method === 'deleteMessage') this.deleted.push(body.message_id)
    else {
      check(method === 'sendMessage', `unexpected method ${method}`)
      within('text', body.text, 1, 4096)
      this.notices.push(body.text)
    }
    return Response.json({ ok: true, result: true })
  }

  private store(index: number, fields: object) {
    const old = this.messages[index]
    const message = {
      ...old,
      ...fields,
      message_id: index + 1,
      from: { id: EXAMPLE_BOT_ID },
      chat: this.chat,
    }
    checkMessage(message)
    if (JSON.stringify(message) === JSON.stringify(old)) {
      const description = 'Bad Request: message is not modified'
      return Response.json({ ok: false, error_code: 400, description }, { status: 400 })
    }
    this.messages[index] = message
    return Response.json({ ok: true, result: message })
  }

  protected acknowledged({ body }: SignedRequest, answer: any) {
    const query = JSON.parse(body).callback_query
    if (!query) return
    expect(answer).toMatchObject({ method: 'answerCallbackQuery', callback_query_id: query.id })
    within('alert', answer.text, 0, 200)
    if (answer.text) this.notices.push(answer.text)
  }

  protected show({ caption, photo, reply_markup }: any) {
    const [title, ...lines] = caption.split('\n')
    const controls = reply_markup.inline_keyboard
      .flat()
      .map(({ text, callback_data }: any) => ({ label: text, data: callback_data }))
    return { title, text: lines.join('\n'), picture: photo, controls }
  }

  /** Sends any message, as a reply if one is given. */
  say(text: string, user = PLAYER, reply_to_message?: object) {
    const id = this.nextId()
    const message = {
      message_id: USERS_MESSAGES + id,
      from: { id: user },
      chat: this.chat,
      text,
      reply_to_message,
    }
    return this.deliverOk(telegramRequest({ update_id: id, message }))
  }

  command(line: string, user = PLAYER) {
    return this.say(`/${line}`, user)
  }

  async send(data: string, user = PLAYER) {
    const id = this.nextId()
    const callback_query = {
      id: String(id),
      from: { id: user },
      message: this.messages.at(-1),
      data,
    }
    await this.deliverOk(telegramRequest({ update_id: id, callback_query }))
  }

  type(text: string, user = PLAYER) {
    return this.say(text, user, this.messages.at(-1))
  }

  paste(text: string) {
    return this.say(`/analyze\n${text}`)
  }

  tooManyRequests(seconds: number) {
    return Response.json(
      { ok: false, error_code: 429, parameters: { retry_after: seconds } },
      { status: 429 },
    )
  }
}
