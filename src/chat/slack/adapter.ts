// The package's main entry would add its whole app framework to the Worker's start-up.
import { verifySlackRequest } from 'slack-edge/dist/request/request-verification.js'
import type { Form } from '../flow/conversation.ts'
import { respond } from '../flow/respond.ts'
import type { Platform } from '../platform.ts'
import { sendJson } from '../send.ts'
import { boardMessage, modal, noticeMessage } from './message.ts'
import { metadataOf, readSlackRequest, type SlackRequest } from './request.ts'

const MAX_AGE_SECONDS = 300

async function openModal(form: Form, request: SlackRequest, token: string): Promise<void> {
  const body = { trigger_id: request.trigger, view: modal(form, metadataOf(request)) }
  const authorization = `Bearer ${token}`
  const answer = await sendJson('https://slack.com/api/views.open', body, { authorization })
  const { ok, error } = JSON.parse(answer) as { ok: boolean; error?: string }
  if (!ok) throw new Error(`Slack's views.open answered ${error}`)
}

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
    if (fields.has('ssl_check')) return new Response()
    const request = readSlackRequest(fields)
    const { event, source, responseUrl, board } = request
    const post = (message: object, replace: boolean) =>
      sendJson(responseUrl, { ...message, replace_original: replace })
    const reply = await respond(event, host)
    switch (reply.kind) {
      case 'notice':
        if (source === 'command') return Response.json(noticeMessage(reply.text))
        if (source === 'modal') {
          return Response.json({ response_action: 'errors', errors: { form: reply.text } })
        }
        host.later(() => post(noticeMessage(reply.text), false))
        break
      case 'controls':
        if (board) host.later(() => post(boardMessage(board, reply.controls), true))
        break
      case 'form':
        host.later(() => openModal(reply.form, request, host.secrets.SLACK_BOT_TOKEN))
        break
      case 'board':
        host.later(async () => {
          const view = await reply.think()
          await post(boardMessage(view, view.controls), event.kind !== 'command')
        })
        // This shows the command in the channel, so people see whose game it is. Pasted text
        // stays unseen, since it could hold anything.
        if (event.kind === 'command' && ['play', 'puzzle'].includes(event.name)) {
          return Response.json({ response_type: 'in_channel' })
        }
    }
    return new Response()
  },
}
