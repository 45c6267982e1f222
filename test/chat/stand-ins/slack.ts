import { SAMPLE_SECRETS, type SignedRequest, slackRequest } from '../../../tools/chat/requests.ts'
import { check, PLAYER, StandIn, within } from './stand-in.ts'

function checkText(what: string, field: any, most: number) {
  check(field.type === 'plain_text', `${what} is not plain text`)
  within(what, field.text, 1, most)
}

function checkElements(elements: any[]) {
  within('elements', elements, 1, 25)
  check(new Set(elements.map((e) => e.action_id)).size === elements.length, 'action_id twice')
  for (const element of elements) {
    within('action_id', element.action_id, 1, 255)
    if (element.type === 'button') {
      checkText('label', element.text, 75)
      within('value', element.value, 1, 2000)
      continue
    }
    checkText('placeholder', element.placeholder, 150)
    within('options', element.options, 1, 100)
    for (const { text, value } of element.options) {
      checkText('option', text, 75)
      within('option value', value, 1, 150)
    }
  }
}

function checkMessage({ text, blocks }: any) {
  check(!/[<>]/.test(text), 'the fallback text has control characters')
  within('blocks', blocks, 1, 50)
  for (const block of blocks) {
    if (block.type === 'header') checkText('header', block.text, 150)
    if (block.type === 'section') checkText('section', block.text, 3000)
    if (block.type === 'actions') checkElements(block.elements)
    if (block.type === 'image') {
      within('image_url', block.image_url, 1, 3000)
      within('alt_text', block.alt_text, 1, 2000)
    }
  }
}

export class Slack extends StandIn {
  /** For each response URL, the index of the message that it came from, and its uses so far. */
  private urls = new Map<string, { index?: number; uses: number }>()
  private modal: any

  protected serve(url: URL, body: any, init: RequestInit) {
    if (url.href === 'https://slack.com/api/views.open') return this.openModal(body, init)
    const source = this.urls.get(url.href)
    if (!source) throw new Error(`unexpected call to ${url}`)
    check(++source.uses <= 5, 'a response URL is used more than five times')
    checkMessage(body)
    // Unless told otherwise, Slack replaces the message that a press came from.
    if (source.index !== undefined && body.replace_original !== false)
      this.messages[source.index] = body
    else if (body.response_type === 'in_channel') this.messages.push(body)
    else this.notices.push(body.blocks[0].text.text)
    return new Response('ok')
  }

  private openModal({ view, trigger_id }: any, init: RequestInit) {
    const authorization = new Headers(init.headers).get('Authorization')
    check(authorization === `Bearer ${SAMPLE_SECRETS.SLACK_BOT_TOKEN}` && trigger_id, 'not authed')
    checkText('modal title', view.title, 24)
    checkText('submit', view.submit, 24)
    within('private_metadata', view.private_metadata, 0, 3000)
    check(view.blocks[0].element.max_length <= 3000, 'the field is too long')
    this.modal = view
    return Response.json({ ok: true })
  }

  protected acknowledged(_: SignedRequest, answer: any) {
    if (answer?.response_action === 'errors')
      this.notices.push(answer.errors[this.modal.blocks[0].block_id])
    this.modal = undefined
    if (!answer?.blocks) return
    checkMessage(answer)
    check(answer.response_type === 'ephemeral', 'a notice is public')
    this.notices.push(answer.blocks[0].text.text)
  }

  protected show({ blocks }: any) {
    const find = (type: string) => blocks.find((block: any) => block.type === type)
    const controls = (find('actions')?.elements ?? [])
      .flatMap((element: any) => element.options ?? element)
      .map(({ text, action_id, value }: any) => ({ label: text.text, data: action_id ?? value }))
    const [title, text] = ['header', 'section'].map((type) => find(type).text.text)
    return { title, text, picture: find('image').image_url, controls }
  }

  private origin(index?: number) {
    const id = this.nextId()
    const response_url = `https://hooks.slack.com/actions/T1/${id}/response-token`
    this.urls.set(response_url, { index, uses: 0 })
    return { response_url, trigger_id: `trigger-${id}` }
  }

  command(text: string, user = PLAYER) {
    return this.deliverOk(
      slackRequest({ command: '/gomoku', text, user_id: `U${user}`, ...this.origin() }),
    )
  }

  private interact(payload: object, user: number) {
    return this.deliverOk(
      slackRequest({ payload: JSON.stringify({ ...payload, user: { id: `U${user}` } }) }),
    )
  }

  send(data: string, user = PLAYER) {
    const message = this.messages.at(-1)
    const [first] = message.blocks.at(-1).elements
    const selected_option = first.options?.find(({ value }: any) => value === data)
    const actions = [
      selected_option ? { action_id: first.action_id, selected_option } : { action_id: data },
    ]
    return this.interact(
      { type: 'block_actions', actions, message, ...this.origin(this.messages.length - 1) },
      user,
    )
  }

  private submit(value: string, user: number) {
    const [{ block_id, element }] = this.modal.blocks
    const view = {
      ...this.modal,
      state: { values: { [block_id]: { [element.action_id]: { value } } } },
    }
    return this.interact(
      { type: 'view_submission', view, trigger_id: `trigger-${this.nextId()}` },
      user,
    )
  }

  async type(text: string, user = PLAYER) {
    await this.press('Type', user)
    if (this.modal) await this.submit(text, user)
  }

  async paste(text: string) {
    await this.command('analyze')
    await this.submit(text, PLAYER)
  }

  tooManyRequests(seconds: number) {
    return new Response('rate_limited', {
      status: 429,
      headers: { 'Retry-After': String(seconds) },
    })
  }
}
