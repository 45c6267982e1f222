import { createExecutionContext, waitOnExecutionContext } from 'cloudflare:test'
import { env } from 'cloudflare:workers'
import { expect, vi } from 'vitest'
import { controlsFor } from '../../../src/chat/flow/controls.ts'
import worker from '../../../src/worker.ts'
import { SAMPLE_SECRETS, type SignedRequest } from '../../../tools/chat/requests.ts'

export const ORIGIN = 'https://gomoku.test'
export const PLAYER = 1001
export const RIVAL = 1002
export const ONLOOKER = 1003

/** The Worker's settings in these tests: every bot on, and short searches. */
export const SETTINGS = {
  ...env,
  ...SAMPLE_SECRETS,
  MAX_BUDGET_MS: '6',
  MAX_REVIEW_BUDGET_MS: '150',
}

export interface Shown {
  title: string
  text: string
  /** Absent from a board that is drawn as text. */
  picture?: string
  diagram?: string
  links: Record<string, string>
  controls: { label: string; data: string }[]
}

/** One of the bot's boards, as the platform stores it. */
export interface Posted {
  id: number
  body: any
  /** The only user who sees it, if it is private. */
  viewer?: number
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

export const movesIn = ({ picture }: Shown): string[] => {
  const query = new URL(picture!).searchParams
  return (query.get('moves') ?? query.get('played'))?.match(/[a-v]\d+/g) ?? []
}

/** The Worker outlives a test, and remembers messages by their ids. */
let lastId = 0

/** The actions that were begun and that nobody has waited for yet. */
const begun: Promise<void>[] = []

/** Runs the fake clock until every action that was begun has ended, and throws if one failed. */
export async function finishActions() {
  const actions = begun.splice(0)
  let isOver = actions.length === 0
  Promise.allSettled(actions).then(() => {
    isOver = true
  })
  while (!isOver) await vi.advanceTimersByTimeAsync(10)
  await Promise.all(actions)
}

/**
 * A platform and its users, in memory. It replaces `fetch`, so nothing leaves the test. A call that
 * breaks one of the platform's rules gets a 400 and fails the test.
 */
export abstract class StandIn {
  settings: Record<string, unknown> = SETTINGS
  names: Record<number, string> = { [PLAYER]: 'ann', [RIVAL]: 'bo', [ONLOOKER]: 'cy' }
  posted: Posted[] = []
  /** The board that users act on, if not the newest public one. */
  target?: Posted
  notices: string[] = []
  calls: string[] = []
  /** How often a board has been edited, its controls alone included. */
  edits = 0
  /** Answers to give the next calls that write, instead of serving them. */
  outages: (() => Response)[] = []
  /** How long each of the next calls takes to arrive, in milliseconds of the fake clock. */
  delays: number[] = []
  /** How many of the next fetches of a picture fail. */
  brokenPictures = 0
  /** How many calls had been made when the last request was acknowledged. */
  callsAtAcknowledgement = 0
  lastRequest!: SignedRequest
  private faults: string[] = []
  private onAcknowledged?: () => void

  constructor() {
    vi.stubGlobal('fetch', async (url: string, init: RequestInit) => {
      this.calls.push(url)
      const delay = this.delays.shift()
      if (delay) await new Promise((arrive) => setTimeout(arrive, delay))
      const outage = init.method !== 'GET' && this.outages.shift()
      if (outage) return outage()
      try {
        return this.serve(new URL(url), JSON.parse(String(init.body ?? null)), init)
      } catch (error) {
        this.faults.push(String(error))
        return new Response('{"ok":false}', { status: 400 })
      }
    })
  }

  protected abstract serve(url: URL, body: any, init: RequestInit): Response
  protected abstract acknowledged(request: SignedRequest, answer: any): void
  abstract show(message: Posted): Shown
  /** Sends a command such as `play easy`. */
  abstract command(line: string, user?: number): Promise<void>
  /** Challenges a member, named in the platform's own way. */
  abstract challenge(opponent: number, options: string, user?: number): Promise<void>
  /** Sends a control's data from the board, whether or not the board has that control. */
  abstract send(data: string, user?: number): Promise<void>
  /** Moves with the controls alone. */
  abstract pick(point: string, user?: number): Promise<void>
  /** Types to the board in the way that the platform allows. */
  abstract type(text: string, user?: number): Promise<void>
  /** Gives a command several lines of text. */
  abstract paste(name: string, text: string): Promise<void>
  /** Gives a command about the board: in reply to it, or from its menu. */
  abstract ask(name: 'analyze' | 'review', user?: number): Promise<void>
  /** The platform's way of saying "wait this long". */
  abstract tooManyRequests(seconds: number): Response

  protected nextId = () => ++lastId

  /** Adds a board, as if the bot had just sent it. */
  post(body: any, viewer?: number): Posted {
    this.posted.push({ id: this.nextId(), body, viewer })
    return this.posted.at(-1)!
  }

  protected edit(message: Posted, body: any) {
    this.edits++
    message.body = body
  }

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
      this.onAcknowledged?.()
    } finally {
      await waitOnExecutionContext(context)
    }
    expect(this.faults).toEqual([])
    return { status: response.status, answer }
  }

  protected async deliverOk(request: SignedRequest) {
    expect(await this.deliver(request)).toMatchObject({ status: 200 })
  }

  /** The boards that everyone sees. */
  get messages(): Posted[] {
    return this.posted.filter(({ viewer }) => !viewer)
  }

  /** The newest board that only one user sees. */
  get aside(): Posted {
    return this.posted.findLast(({ viewer }) => viewer)!
  }

  get current(): Posted {
    return this.target ?? this.messages.at(-1)!
  }

  /** The board that users act on, as they see it. */
  get board(): Shown {
    return this.show(this.current)
  }

  /** The labels of its buttons, apart from the means to move. */
  get labels(): string[] {
    const own = this.board.controls.filter(({ data }) => !/:(move|show|type):/.test(data))
    return own.map(({ label }) => label)
  }

  get moves(): string[] {
    return movesIn(this.board)
  }

  get state(): string {
    return /\b[12]\.(?:game|duel|puzzle|hint)\.[\w.~-]+/.exec(JSON.stringify(this.current.body))![0]
  }

  /** Rewrites the board as if the bot had put this state in it. */
  set state(token: string) {
    this.current.body = JSON.parse(JSON.stringify(this.current.body).replaceAll(this.state, token))
  }

  /** Sends any action at all, as a client that has read the board's state could. */
  forge(action: string, user = PLAYER) {
    const [name, argument] = action.split(':')
    return this.send(controlsFor(this.state)('', name, argument).data, user)
  }

  /**
   * Forges an action, and waits only for its acknowledgement. It needs fake timers: the rest happens
   * as the test advances them, or in `finishActions`.
   */
  begin(action: string, user = PLAYER) {
    return this.untilAcknowledged(this.forge(action, user))
  }

  /** The same, for a request that the platform delivers a second time. */
  beginAgain(request: SignedRequest) {
    return this.untilAcknowledged(this.deliverOk(request))
  }

  private async untilAcknowledged(whole: Promise<void>) {
    const { promise, resolve } = Promise.withResolvers<void>()
    this.onAcknowledged = resolve
    begun.push(whole)
    await Promise.race([promise, whole])
  }

  dataOf(label: string): string {
    const { controls } = this.board
    expect(controls.map(({ label }) => label)).toContain(label)
    return controls.find((control) => control.label === label)!.data
  }

  press(label: string, user = PLAYER) {
    return this.send(this.dataOf(label), user)
  }
}
