// The package's main entry would add its whole app framework to the Worker's start-up.
import { verifySlackRequest } from 'slack-edge/dist/request/request-verification.js'
import type { Form } from '../flow/conversation.ts'
import { respond } from '../flow/respond.ts'
import type { Platform } from '../platform.ts'
import type { Call } from '../send.ts'
import { boardMessage, modal, noticeMessage } from './message.ts'
import { metadataOf, readSlackRequest, type SlackRequest } from './request.ts'

const MAX_AGE_SECONDS = 300

const openModal = (form: Form, request: SlackRequest, token: string): Call => ({
  url: 'https://slack.com/api/views.open',
  authorization: `Bearer ${token}`,
  body: { trigger_id: request.trigger, view: modal(form, metadataOf(request)) },
})

/** Slack's slash command and interactivity endpoint. The bot's token only opens modals. */
export const slack: Platform<'SLACK_SIGNING_SECRET' | 'SLACK_BOT_TOKEN'> = {
  name: 'slack',
  prefix: '/gomoku ',
  secrets: ['SLACK_SIGNING_SECRET', 'SLACK_BOT_TOKEN'],

  async verify(headers, body, secrets) {
    const age = Date.now() / 1000 - Number(headers.get('X-Slack-Request-Timestamp'))
    const plausible = Math.abs(age) <= MAX_AGE_SECONDS && headers.get('X-Slack-Signature')
    return plausible ? verifySlackRequest(secrets.SLACK_SIGNING_SECRET, headers, body) : false
  },

  async handle(body, host) {
    const fields = new URLSearchParams(body)
    if (fields.has('ssl_check')) return undefined
    const request = readSlackRequest(fields)
    const { event, source, responseUrl: url, board } = request
    const post = (message: object, replace: boolean) => [
      { url, body: { ...message, replace_original: replace } },
    ]
    const reply = await respond(event, host)
    switch (reply.kind) {
      case 'notice':
        if (source === 'command') return noticeMessage(reply.text)
        if (source === 'modal') return { response_action: 'errors', errors: { form: reply.text } }
        host.later(() => post(noticeMessage(reply.text), false))
        return undefined
      case 'controls':
        if (board) host.later(() => post(boardMessage(board, reply.controls), true))
        return undefined
      case 'form':
        host.later(() => [openModal(reply.form, request, host.secrets.SLACK_BOT_TOKEN)])
        return undefined
      case 'board': {
        host.later(async () => {
          const view = await reply.think()
          return post(boardMessage(view, view.controls), event.kind !== 'command')
        })
        // This shows the command in the channel, so people see whose game it is. Pasted text
        // stays unseen, since it could hold anything.
        const shown = event.kind === 'command' && ['play', 'puzzle'].includes(event.name)
        return shown ? { response_type: 'in_channel' } : undefined
      }
    }
  },
}
