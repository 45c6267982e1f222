import { discordRequest, type SignedRequest } from '../../../tools/chat/requests.ts'
import { check, PLAYER, StandIn, within } from './stand-in.ts'

function checkMessage(message: any) {
  check(message.allowed_mentions?.parse.length === 0, 'mentions are allowed')
  within('content', message.content, 0, 2000)
  for (const embed of message.embeds ?? []) {
    within('title', embed.title, 0, 256)
    within('description', embed.description, 0, 4096)
    for (const url of [embed.url, embed.image.url]) within('URL', url, 1, 2048)
  }
  within('rows', message.components, 0, 5)
  const controls = (message.components ?? []).flatMap(({ components }: any) => {
    within('row', components, 1, components.some(({ type }: any) => type === 3) ? 1 : 5)
    return components
  })
  check(new Set(controls.map((c: any) => c.custom_id)).size === controls.length, 'custom_id twice')
  for (const control of controls) {
    within('custom_id', control.custom_id, 1, 100)
    if (control.type === 2) within('label', control.label, 1, 80)
    else within('options', control.options, 1, 25)
    within('placeholder', control.placeholder, 0, 150)
    for (const { label, value } of control.options ?? []) {
      for (const text of [label, value]) within('option', text, 1, 100)
    }
  }
}

export class Discord extends StandIn {
  /** For each acknowledged token, the index of the message that `@original` means. */
  private originals = new Map<string, number>()
  private modal: any

  protected serve(url: URL, body: any, init: RequestInit) {
    const route = /^https:\/\/discord\.com\/api\/v10\/webhooks\/app\/(.+)\/messages\/@original$/
    const token = route.exec(url.href)?.[1]
    check(token && init.method === 'PATCH', `unexpected call to ${url}`)
    const index = this.originals.get(token as string)
    if (index === undefined) return Response.json({ code: 10015 }, { status: 404 })
    checkMessage(body)
    this.messages[index] = { ...this.messages[index], ...body }
    return Response.json(this.messages[index])
  }

  protected acknowledged({ body }: SignedRequest, { type, data }: any) {
    const interaction = JSON.parse(body)
    const index = interaction.message?.id
    if (type === 4 || type === 7) checkMessage(data)
    if (type === 6 || type === 7) check(index !== undefined, 'there is no message to update')
    if (type === 4) {
      check(data.flags === 64, 'a notice is public')
      this.notices.push(data.content)
    }
    if (type === 5) this.originals.set(interaction.token, this.messages.length)
    if (type === 6) this.originals.set(interaction.token, index)
    if (type === 7) Object.assign(this.messages[index], data)
    this.modal = type === 9 ? data : undefined
    if (type === 9) {
      check(interaction.type !== 5, 'a modal answers a modal')
      within('modal title', data.title, 1, 45)
      within('field label', data.components[0].label, 1, 45)
      check(data.components[0].component.max_length <= 4000, 'the field is too long')
    }
  }

  protected show({ embeds: [embed], components }: any) {
    const controls = components
      .flatMap((row: any) => row.components)
      .flatMap((control: any) => control.options ?? control)
      .map(({ label, value, custom_id }: any) => ({ label, data: value ?? custom_id }))
    return { title: embed.title, text: embed.description, picture: embed.image.url, controls }
  }

  private async interact(type: number, data: object, user: number, onBoard: boolean) {
    const id = String(this.nextId())
    const message = onBoard ? { ...this.messages.at(-1), id: this.messages.length - 1 } : undefined
    const member = { user: { id: String(user) } }
    const token = `interaction-token-${id}`
    await this.deliverOk(
      await discordRequest({ id, application_id: 'app', token, type, data, member, message }),
    )
  }

  command(line: string, user = PLAYER) {
    const [name, ...words] = line.split(' ')
    const options = words.length > 0 ? [{ type: 3, name: 'text', value: words.join(' ') }] : []
    return this.interact(2, { name: 'gomoku', options: [{ type: 1, name, options }] }, user, false)
  }

  send(data: string, user = PLAYER) {
    const [first] = this.messages.at(-1).components[0].components
    const picked = first.options?.some(({ value }: any) => value === data)
    const control = picked ? { custom_id: first.custom_id, values: [data] } : { custom_id: data }
    return this.interact(3, { component_type: picked ? 3 : 2, ...control }, user, true)
  }

  private submit(value: string, user: number, onBoard: boolean) {
    const { custom_id, components } = this.modal
    const component = { type: 4, custom_id: components[0].component.custom_id, value }
    return this.interact(5, { custom_id, components: [{ type: 18, component }] }, user, onBoard)
  }

  async type(text: string, user = PLAYER) {
    await this.press('Type', user)
    if (this.modal) await this.submit(text, user, true)
  }

  async paste(text: string) {
    await this.command('analyze')
    await this.submit(text, PLAYER, false)
  }

  tooManyRequests(seconds: number) {
    const headers = { 'Retry-After': String(Math.ceil(seconds)) }
    return Response.json({ retry_after: seconds, global: false }, { status: 429, headers })
  }
}
