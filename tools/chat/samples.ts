/**
 * Ready-made bot and MCP requests for the load and timing tools. A bot answers a request at once
 * and then calls its platform, so run the Worker with its outbound fetches sent to a stand-in that
 * answers `STAND_IN_ANSWER`.
 */
import { controlsFor } from '../../src/chat/flow/controls.ts'
import { linkWithState, makeState } from '../../src/chat/flow/state.ts'
import { boardMessage } from '../../src/chat/slack/message.ts'
import { readMoveList } from '../../src/formats/move-list.ts'
import { fromMoves } from '../../src/game/position.ts'
import {
  discordRequest,
  type SignedRequest,
  slackRequest,
  TELEGRAM_BOT_ID,
  telegramRequest,
} from './requests.ts'

/** A success on every platform. */
export const STAND_IN_ANSWER = '{"ok":true,"result":true}'

export type BotSamples = Record<'discord' | 'slack' | 'telegram', SignedRequest>

const USER = 7
const PICTURE = 'https://gomoku.example/v1/board.png'

const slackUrl = (id: number) => `https://hooks.slack.com/actions/${id}`
const discordBase = (id: number) => {
  return { id: String(id), application_id: '1', token: String(id), user: { id: String(USER) } }
}

/**
 * A press on an expert game after `moves`. `action` is `move:<point>`, `hint:1`, `undo` or
 * `resign`. `id` shows in the call that follows: in its URL, or as Telegram's `chat_id`.
 * @example (await pressSamples('h8 i9', 'move:j8', 1)).discord
 */
export async function pressSamples(moves: string, action: string, id: number): Promise<BotSamples> {
  const points = readMoveList(moves)
  const side = fromMoves(points).toMove
  const game = { owner: String(USER), moves: points, side, seed: 1, resigned: false }
  const state = makeState({ kind: 'game', level: 'expert', ...game })
  const [name, argument] = action.split(':')
  const control = controlsFor(state)(name, name, argument)
  const url = linkWithState(PICTURE, state)
  const board = { title: 'Gomoku', text: 'Your move.', picture: PICTURE, state }
  const payload = {
    type: 'block_actions',
    user: { id: String(USER) },
    trigger_id: String(id),
    response_url: slackUrl(id),
    actions: [{ action_id: control.data }],
    message: boardMessage(board, { buttons: [control] }),
  }
  const message = {
    message_id: 1,
    from: { id: TELEGRAM_BOT_ID },
    chat: { id, type: 'private' },
    caption_entities: [{ url }],
  }
  return {
    discord: await discordRequest({
      ...discordBase(id),
      type: 3,
      data: { custom_id: control.data },
      message: { id: '1', embeds: [{ url }] },
    }),
    slack: slackRequest({ payload: JSON.stringify(payload) }),
    telegram: telegramRequest({
      update_id: id,
      callback_query: { id: String(id), from: { id: USER }, data: control.data, message },
    }),
  }
}

/**
 * A command. `id` is as for `pressSamples`.
 * @example (await commandSamples('analyze', 'h8 i9', 2)).slack
 */
export async function commandSamples(name: string, text: string, id: number): Promise<BotSamples> {
  const line = `${name} ${text}`
  const chat = { id, type: 'private' }
  return {
    discord: await discordRequest({
      ...discordBase(id),
      type: 2,
      data: { name: 'gomoku', options: [{ name, options: [{ value: text }] }] },
    }),
    slack: slackRequest({
      text: line,
      user_id: String(USER),
      trigger_id: String(id),
      response_url: slackUrl(id),
    }),
    telegram: telegramRequest({
      update_id: id,
      message: { message_id: 1, from: { id: USER }, chat, text: `/${line}` },
    }),
  }
}

/** @example mcpSample('tools/call', { name: 'analyze', arguments: { moves: 'h8' } }) */
export const mcpSample = (method: string, params: object = {}): SignedRequest => ({
  path: '/mcp',
  headers: { 'Content-Type': 'application/json', Accept: 'application/json, text/event-stream' },
  body: JSON.stringify({ jsonrpc: '2.0', id: 1, method, params }),
})
