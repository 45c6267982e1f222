// The HTTP requests that the benchmark times and the load test mixes: every route, bot and MCP tool.
import { TOOL_LIST } from '../../src/chat/mcp/tools.ts'
import { MAX_BODY_BYTES, MAX_CHAT_BODY_BYTES } from '../../src/http/body.ts'
import { MAX_URL_LENGTH } from '../../src/http/exchange.ts'
import type { Route } from '../../src/operations/operation.ts'
import { type BotSamples, commandSamples, mcpSample, pressSamples } from '../chat/samples.ts'
import type { Sample } from './caller.ts'
import type { Game } from './games.ts'
import { type Fields, largestDownload, largestRecord, pointsIn, type Task } from './tasks.ts'

export interface Case {
  name: string
  kind: string
  samples: Sample[]
  status: number
  /** Whether the real answer is a call to a chat platform, after the response. */
  callsBack?: boolean
}

/** The most that a platform lets a user type. */
const LONGEST_MESSAGE = 6000

/** An input as a request to one of its operation's routes. */
function sampleOf(route: Route, input: Fields): Sample {
  const [method, pattern] = route.split(' ')
  const fields = Object.entries(input).filter(([name]) => !pattern.includes(`/:${name}`))
  const path = pattern.replace(/:(\w+)/g, (_, name) => String(input[name]))
  if (method === 'POST') return { path, body: JSON.stringify(Object.fromEntries(fields)) }
  return {
    path: `${path}?${new URLSearchParams(fields.map(([name, value]) => [name, `${value}`]))}`,
  }
}

function routeCases({ operation, kind, inputs }: Task): Case[] {
  const post = operation.routes.find((route) => route.startsWith('POST'))
  const name = 'record' in inputs[0] && post ? post : operation.routes[0]
  const samples = inputs.map((input) => sampleOf(name, input))
  const cases = [{ name, kind, samples, status: 200 }]
  if (!operation.progress || !kind.includes('×')) return cases
  const live = samples.map((sample) => ({ ...sample, headers: { Accept: 'text/event-stream' } }))
  return [...cases, { name, kind: `${kind}, live`, samples: live, status: 200 }]
}

/** The name of the MCP tool that does a task, if there is one. */
export const toolOf = ({ operation }: Task): string | undefined =>
  TOOL_LIST.find(({ title }) => title === operation.summary)?.name

function toolCases(task: Task): Case[] {
  const name = toolOf(task)
  if (!name || /^(record|many games)/.test(task.kind)) return []
  const shorter = task.kind === 'largest' && { record: largestRecord(MAX_CHAT_BODY_BYTES - 1024) }
  const samples = task.inputs.map((input) =>
    mcpSample('tools/call', { name, arguments: { ...input, ...shorter } }),
  )
  return [{ name, kind: task.kind, samples, status: 200 }]
}

async function botCases(tasks: Task[]): Promise<Case[]> {
  // Each sample has a board of its own, since a bot lets only one change to a board through.
  let id = 0
  const press = (game: Game, action: string) => pressSamples(game.moves, action, ++id, game)
  function lastMove(game: Game) {
    const points = pointsIn(game)
    return press({ ...game, moves: points.slice(0, -1).join('') }, `move:${points.at(-1)}`)
  }
  const paste = (name: string) => (game: Game) =>
    commandSamples(name, `${game.rule} ${game.size}x${game.size} ${game.moves}`, ++id)
  const actions = {
    move: lastMove,
    hint: (game: Game) => press(game, 'hint:3'),
    resign: (game: Game) => press(game, 'resign'),
    analyze: paste('analyze'),
    review: paste('review'),
  }
  const signing: [string, string, Promise<BotSamples>[]][] = [
    ['analyze', 'largest', [commandSamples('analyze', largestRecord(LONGEST_MESSAGE), ++id)]],
    ['puzzle', 'puzzles', [commandSamples('puzzle', 'hard renju', ++id)]],
    ['play', 'example', [commandSamples('play', 'expert renju white', ++id)]],
  ]
  for (const { name, kind, inputs } of tasks) {
    if (name !== 'gameSgf' || !('moves' in inputs[0])) continue
    for (const [action, sign] of Object.entries(actions)) {
      signing.push([action, kind, (inputs as (Fields & Game)[]).map(sign)])
    }
  }
  const cases: Case[] = []
  for (const [action, kind, promises] of signing) {
    const signed = await Promise.all(promises)
    for (const platform of ['discord', 'slack', 'telegram'] as const) {
      const samples = signed.map((each) => each[platform])
      cases.push({ name: `${platform} ${action}`, kind, samples, status: 200, callsBack: true })
    }
  }
  return cases
}

const plain = (name: string, sample: Sample): Case => {
  return { name, kind: 'example', samples: [sample], status: 200 }
}

function refusals(): Case[] {
  const refused = (name: string, status: number, sample: Partial<Sample>): Case => {
    return { name, kind: 'refused', samples: [{ path: '/v1/analyze', ...sample }], status }
  }
  const body = ' '.repeat(MAX_BODY_BYTES + 1)
  return [
    refused('many games', 400, { body: largestDownload() }),
    refused('taken point', 400, { body: '{"moves":"h8 h8"}' }),
    refused('wrong type', 400, { body: '{"moves":[{"row":"7"}]}' }),
    // Its length is enough. To go on writing would race with the end of the connection.
    refused('large body', 413, { body: '', headers: { 'Content-Length': String(body.length) } }),
    refused('large body in chunks', 413, { body, headers: { 'Transfer-Encoding': 'chunked' } }),
    refused('deep JSON', 400, { body: `{"moves":${'['.repeat(200_000)}` }),
    refused('wide JSON', 413, { body: `{"moves":[${'0,'.repeat(100_000)}0]}` }),
    refused('long URL', 414, { path: `/v1/analyze?moves=${'h'.repeat(MAX_URL_LENGTH)}` }),
    refused('unknown route', 404, { path: '/v1/nothing' }),
  ]
}

/** What an MCP client says first. */
export const HELLO = {
  protocolVersion: '2025-06-18',
  capabilities: {},
  clientInfo: { name: 'bench', version: '1' },
}

/** The requests of each interface. Slack's signatures expire after five minutes. */
export const makeCases = async (tasks: Task[]) => ({
  http: [
    ...tasks.flatMap(routeCases),
    plain('GET /health', { path: '/health' }),
    plain('GET /openapi.json', { path: '/openapi.json' }),
    ...refusals(),
  ],
  mcp: [
    ...tasks.flatMap(toolCases),
    plain('initialize', mcpSample('initialize', HELLO)),
    plain('tools/list', mcpSample('tools/list')),
  ],
  bots: await botCases(tasks),
})
