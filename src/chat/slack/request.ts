/** Reads Slack's three kinds of request: a slash command, a press and a modal's answer. */
import * as z from 'zod'
import { InputError } from '../../game/input-error.ts'
import { splitCommand } from '../flow/commands.ts'
import type { ChatEvent } from '../flow/conversation.ts'
import { answerTo } from '../flow/respond.ts'
import { readPayload } from '../payload.ts'
import type { Board } from './message.ts'

export interface SlackRequest {
  event: ChatEvent
  source: 'command' | 'message' | 'modal'
  /** Where messages about this event go, for 30 minutes. */
  responseUrl: string
  /** What opens a modal, for 3 seconds. */
  trigger: string
  /** The message that was pressed. */
  board?: Board
}

const user = z.object({ id: z.string() })
const block = z.object({
  type: z.string(),
  text: z.object({ text: z.string() }).optional(),
  image_url: z.string().optional(),
  elements: z.array(z.object({ value: z.string().optional() })).optional(),
})
const action = z.object({
  action_id: z.string(),
  selected_option: z.object({ value: z.string() }).optional(),
})

const interactionSchema = z.discriminatedUnion('type', [
  z.object({
    type: z.literal('block_actions'),
    user,
    trigger_id: z.string(),
    response_url: z.string(),
    actions: z.tuple([action]),
    message: z.object({ blocks: z.array(block) }),
  }),
  z.object({
    type: z.literal('view_submission'),
    user,
    trigger_id: z.string(),
    view: z.object({
      callback_id: z.string(),
      private_metadata: z.string(),
      state: z.object({
        values: z.object({ form: z.object({ text: z.object({ value: z.string() }) }) }),
      }),
    }),
  }),
])

function boardIn(blocks: z.output<typeof block>[]): Board {
  const find = (type: string) => blocks.find((block) => block.type === type)
  return {
    title: find('header')?.text?.text ?? '',
    text: find('section')?.text?.text ?? '',
    picture: find('image')?.image_url ?? '',
    state: find('actions')?.elements?.find(({ value }) => value)?.value,
  }
}

/** A modal is cut off from its message, so it carries the way back and the state itself. */
export const metadataOf = ({ responseUrl, board }: SlackRequest): string =>
  board?.state ? `${responseUrl} ${board.state}` : responseUrl

function readInteraction(payload: string): SlackRequest {
  const interaction = readPayload(interactionSchema, payload)
  const user = interaction.user.id
  const trigger = interaction.trigger_id
  if (interaction.type === 'view_submission') {
    const { view } = interaction
    const [responseUrl, state] = view.private_metadata.split(' ')
    const text = view.state.values.form.text.value
    const event = answerTo(view.callback_id, { user, id: trigger, state, text })
    return { event, source: 'modal', responseUrl, trigger }
  }
  const [{ action_id, selected_option }] = interaction.actions
  const board = boardIn(interaction.message.blocks)
  const data = selected_option?.value ?? action_id
  const event: ChatEvent = { kind: 'press', user, state: board.state, data }
  return { event, source: 'message', responseUrl: interaction.response_url, trigger, board }
}

function readCommand(fields: URLSearchParams): SlackRequest {
  const field = (name: string) => fields.get(name) ?? ''
  const trigger = field('trigger_id')
  const command = splitCommand(field('text'))
  const event: ChatEvent = { kind: 'command', user: field('user_id'), id: trigger, ...command }
  return { event, source: 'command', responseUrl: field('response_url'), trigger }
}

/** Reads a request's form fields, or throws an InputError. */
export function readSlackRequest(fields: URLSearchParams): SlackRequest {
  const payload = fields.get('payload')
  const request = payload === null ? readCommand(fields) : readInteraction(payload)
  if (request.responseUrl.startsWith('https://hooks.slack.com/')) return request
  throw new InputError('invalid-option', 'response_url is not an address on hooks.slack.com')
}
