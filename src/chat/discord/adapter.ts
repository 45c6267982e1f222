import type { APIInteractionResponse } from 'discord-api-types/v10'
import { verifyKey } from 'discord-interactions'
import * as z from 'zod'
import type { ChatEvent } from '../flow/conversation.ts'
import { answerTo, respond } from '../flow/respond.ts'
import { stateInLink } from '../flow/state.ts'
import { readPayload } from '../payload.ts'
import type { Platform } from '../platform.ts'
import { INTERACTION, RESPONSE } from './codes.ts'
import { boardMessage, controlsMessage, modal, noticeMessage } from './message.ts'

export const DISCORD_API = 'https://discord.com/api/v10'

const user = z.object({ id: z.string() })
const common = z.object({
  id: z.string(),
  application_id: z.string(),
  token: z.string(),
  member: z.object({ user }).optional(),
  user: user.optional(),
  message: z.object({ embeds: z.array(z.object({ url: z.string().optional() })) }).optional(),
})
const subcommand = z.object({
  name: z.string(),
  options: z.array(z.object({ value: z.string() })).default([]),
})
const field = z.object({ component: z.object({ value: z.string() }) })

const interactionSchema = z.discriminatedUnion('type', [
  z.object({ type: z.literal(INTERACTION.ping) }),
  common.extend({
    type: z.literal(INTERACTION.command),
    data: z.object({ options: z.tuple([subcommand]) }),
  }),
  common.extend({
    type: z.literal(INTERACTION.press),
    data: z.object({ custom_id: z.string(), values: z.array(z.string()).optional() }),
  }),
  common.extend({
    type: z.literal(INTERACTION.submit),
    data: z.object({ custom_id: z.string(), components: z.tuple([field]) }),
  }),
])
type Interaction = Exclude<z.output<typeof interactionSchema>, { type: typeof INTERACTION.ping }>

function eventOf(interaction: Interaction): ChatEvent {
  const { id, member, message } = interaction
  const user = (member?.user ?? interaction.user)?.id ?? ''
  const state = stateInLink(message?.embeds[0]?.url)
  switch (interaction.type) {
    case INTERACTION.command: {
      const [{ name, options }] = interaction.data.options
      return { kind: 'command', user, id, name, text: options.map(({ value }) => value).join(' ') }
    }
    case INTERACTION.press: {
      const { custom_id, values } = interaction.data
      return { kind: 'press', user, state, data: values?.[0] ?? custom_id }
    }
    case INTERACTION.submit: {
      const { custom_id, components } = interaction.data
      return answerTo(custom_id, { user, id, state, text: components[0].component.value })
    }
  }
}

/** Discord's interactions endpoint. Replies use the interaction's own token, not the bot's. */
export const discord: Platform<'DISCORD_PUBLIC_KEY'> = {
  name: 'discord',
  prefix: '/gomoku ',
  secrets: ['DISCORD_PUBLIC_KEY'],

  verify: (headers, body, secrets) =>
    verifyKey(
      body,
      headers.get('X-Signature-Ed25519') ?? '',
      headers.get('X-Signature-Timestamp') ?? '',
      secrets.DISCORD_PUBLIC_KEY,
    ),

  async handle(body, host): Promise<APIInteractionResponse> {
    const interaction = readPayload(interactionSchema, body)
    if (interaction.type === INTERACTION.ping) return { type: RESPONSE.pong }
    const event = eventOf(interaction)
    const reply = await respond(event, host)
    switch (reply.kind) {
      case 'notice':
        return { type: RESPONSE.message, data: noticeMessage(reply.text) }
      case 'controls':
        return { type: RESPONSE.update, data: controlsMessage(reply.controls) }
      case 'form':
        return { type: RESPONSE.modal, data: modal(reply.form) }
      case 'board': {
        const { application_id, token } = interaction
        const url = `${DISCORD_API}/webhooks/${application_id}/${token}/messages/@original`
        // The edit can overtake the acknowledgement, and until that arrives the token is unknown.
        host.later(async () => [
          { url, method: 'PATCH', body: boardMessage(await reply.think()), alsoRetry: 404 },
        ])
        return { type: event.kind === 'command' ? RESPONSE.messageLater : RESPONSE.updateLater }
      }
    }
  },
}
