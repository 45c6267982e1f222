import { createExecutionContext, waitOnExecutionContext } from 'cloudflare:test'
import { env } from 'cloudflare:workers'
import { expect, vi } from 'vitest'
import worker from '../../../src/worker.ts'
import { SAMPLE_SECRETS, type SignedRequest } from '../../../tools/chat/requests.ts'

export const ORIGIN = 'https://gomoku.test'
export const PLAYER = 1001
export const ONLOOKER = 1002

/** The Worker's settings in these tests: every bot on, and short searches. */
export const SETTINGS = {
  ...env,
  ...SAMPLE_SECRETS,
  MAX_BUDGET_MS: '6',
  MAX_REVIEW_BUDGET_MS: '200',
}

export interface Shown {
  title: string
  text: string
  picture: string
  controls: { label: string; data: string }[]
}

/** Throws, as the platform would refuse, unless a text or a list is within the platform's limits. */
export function within(
  what: string,
  value: { length: number } | undefined,
  least: number,
  most: number,
) {
  const length = value?.length ?? 0
  if (length < least || length > most)
    throw new Error(`${what} is ${length} long, not ${least}–${most}`)
}

export function check(condition: unknown, rule: string) {
  if (!condition) throw new Error(rule)
}

/**
 * A platform and its users, in memory. It replaces `fetch`, so nothing leaves the test. A call that
 * breaks one of the platform's rules gets a 400 and fails the test.
 */
export abstract class StandIn {
  settings: Record<string, unknown> = SETTINGS
  /** The bot's public messages, as the platform stores them. */
  messages: any[] = []
  notices: string[] = []
  calls: string[] = []
  /** Answers to give the next calls instead of serving them. */
  outages: (() => Response)[] = []
  /** How many calls had been made when the last request was acknowledged. */
  callsAtAcknowledgement = 0
  lastRequest!: SignedRequest
  private faults: string[] = []
  private ids = 0

  constructor() {
    vi.stubGlobal('fetch', async (url: string, init: RequestInit) => {
      this.calls.push(url)
      const outage = this.outages.shift()
      if (outage) return outage()
      try {
        return this.serve(new URL(url), JSON.parse(String(init.body)), init)
      } catch (error) {
        this.faults.push(String(error))
        return new Response('{"ok":false}', { status: 400 })
      }
    })
  }

  protected abstract serve(url: URL, body: any, init: RequestInit): Response
  protected abstract acknowledged(request: SignedRequest, answer: any): void
  protected abstract show(message: any): Shown
  /** Sends a command such as `play easy`. */
  abstract command(line: string, user?: number): Promise<void>
  /** Sends a control's data from the newest board, whether or not the board has that control. */
  abstract send(data: string, user?: number): Promise<void>
  /** Types a move in the way that the platform allows. */
  abstract type(text: string, user?: number): Promise<void>
  /** Asks for the analysis of several lines of text. */
  abstract paste(text: string): Promise<void>
  /** The platform's way of saying "wait this long". */
  abstract tooManyRequests(seconds: number): Response

  protected nextId = () => ++this.ids

  /** Delivers a request, and waits for everything that the Worker does about it. */
  async deliver(request: SignedRequest): Promise<{ status: number; answer: any }> {
    this.lastRequest = request
    const { path, headers, body } = request
    const context = createExecutionContext()
    const incoming = new Request(ORIGIN + path, { method: 'POST', headers, body })
    const response = await worker.fetch(incoming, this.settings, context)
    this.callsAtAcknowledgement = this.calls.length
    const answer = JSON.parse((await response.text()) || 'null')
    try {
      if (response.ok) this.acknowledged(request, answer)
    } finally {
      await waitOnExecutionContext(context)
    }
    expect(this.faults).toEqual([])
    return { status: response.status, answer }
  }

  protected async deliverOk(request: SignedRequest) {
    expect(await this.deliver(request)).toMatchObject({ status: 200 })
  }

  /** The newest board, as a user sees it. */
  get board(): Shown {
    return this.show(this.messages.at(-1))
  }

  get labels(): string[] {
    return this.board.controls.map(({ label }) => label)
  }

  /** The moves in the newest board's picture. */
  get moves(): string[] {
    const query = new URL(this.board.picture).searchParams
    return (query.get('moves') ?? query.get('played'))?.match(/[a-o]\d+/g) ?? []
  }

  dataOf(label: string): string {
    expect(this.labels).toContain(label)
    return this.board.controls[this.labels.indexOf(label)].data
  }

  press(label: string, user = PLAYER) {
    return this.send(this.dataOf(label), user)
  }

  /** Moves with the pickers. */
  async pick(point: string) {
    await this.press(point[0])
    await this.press(point)
  }
}
