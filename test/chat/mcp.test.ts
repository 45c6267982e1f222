import { env } from 'cloudflare:workers'
import { Client, StreamableHTTPClientTransport } from '@modelcontextprotocol/client'
import { afterEach, describe, expect, it, vi } from 'vitest'
import { TOOL_LIST } from '../../src/chat/mcp/tools.ts'
import { makeMoveList } from '../../src/formats/move-list.ts'
import { checkPuzzle } from '../../src/operations/check-puzzle.ts'
import { operations } from '../../src/operations/registry.ts'
import worker from '../../src/worker.ts'
import { mcpSample } from '../../tools/chat/samples.ts'
import { DRAWN_GAME } from '../game/games.ts'

const ORIGIN = 'https://gomoku.test'
const SETTINGS = { ...env, MAX_BUDGET_MS: '20', MAX_REVIEW_BUDGET_MS: '30' }
const { id } = checkPuzzle.example
const moves = 'h8 i9 i8 j10 j8 a1'

const fetchWith = (settings: object) => async (url: string | URL, init?: RequestInit) =>
  worker.fetch(new Request(url, init), settings)

async function connect(mode: 'legacy' | 'auto', settings: object = SETTINGS, headers = {}) {
  const client = new Client({ name: 'test', version: '1' }, { versionNegotiation: { mode } })
  const options = { fetch: fetchWith(settings), requestInit: { headers } }
  await client.connect(new StreamableHTTPClientTransport(new URL('/mcp', ORIGIN), options))
  return client
}

const post = (body: string, headers = {}, settings: object = SETTINGS) =>
  fetchWith(settings)(`${ORIGIN}/mcp`, {
    method: 'POST',
    body,
    headers: { ...mcpSample('').headers, ...headers },
  })

/** Each tool with its input, and the route that must give the same answer. */
const CALLS: [tool: string, input: Record<string, unknown>, route: string][] = [
  ['analyze', { moves, lines: 2 }, 'POST /v1/analyze'],
  ['play', { moves: ['h8'], level: 'hard', seed: 3 }, 'POST /v1/move'],
  ['play', { moves, rule: 'renju', size: 19, skill: 4 }, 'POST /v1/move'],
  ['swap2', { moves: '', seed: 2 }, 'POST /v1/swap2'],
  ['puzzle_hint', { id, step: 2 }, `POST /v1/puzzles/${id}/hint`],
  ['threats', { moves }, 'POST /v1/threats'],
  ['solve', { moves }, 'POST /v1/solve'],
  ['review', { record: moves, full: true }, 'POST /v1/review'],
  ['hint', { moves, step: 3, move: 'b2' }, 'POST /v1/hint'],
  ['puzzle', { date: '2027-01-02' }, 'GET /v1/puzzles/daily?date=2027-01-02'],
  ['puzzle', { id }, `GET /v1/puzzles/${id}`],
  ['puzzle_solution', { id }, `GET /v1/puzzles/${id}/solution`],
  ['check_puzzle', checkPuzzle.example, `POST /v1/puzzles/${id}/check`],
]

afterEach(() => vi.useRealTimers())

describe.each(['legacy', 'auto'] as const)('the official client, negotiating %s', (mode) => {
  it('calls every tool, and gets what the HTTP routes answer', async () => {
    const client = await connect(mode)
    expect(client.getProtocolEra()).toBe(mode === 'auto' ? 'modern' : 'legacy')
    const { tools } = await client.listTools()
    expect(tools.map(({ name }) => name).sort()).toEqual(
      [...new Set(CALLS.map(([name]) => name)), 'board'].sort(),
    )
    for (const [name, input, route] of CALLS) {
      const [method, path] = route.split(' ')
      const body = method === 'POST' ? JSON.stringify({ ...input, full: undefined }) : undefined
      const expected = await (await fetchWith(SETTINGS)(ORIGIN + path, { method, body })).text()
      const result = await client.callTool({ name, arguments: input })
      expect(result.content).toEqual([{ type: 'text', text: expected }])
      expect(result.structuredContent).toEqual(JSON.parse(expected))
    }
    const { content } = await client.callTool({ name: 'board', arguments: { moves } })
    expect(content).toMatchObject([
      { type: 'image', mimeType: 'image/png', data: expect.stringMatching(/^iVBORw0KGgo/) },
      { type: 'text', text: expect.stringContaining('Last move: a1') },
    ])
  })

  it('gets the cap, a mistake as a result to correct, and an unknown tool as an error', async () => {
    const client = await connect(mode)
    const call = (name: string, input: Record<string, unknown>) =>
      client.callTool({ name, arguments: input })
    expect((await call('analyze', { moves, budgetMs: 1e6 })).structuredContent).toMatchObject({
      search: { budgetMs: 20 },
    })
    expect(await call('analyze', { moves: 'h8 h8' })).toMatchObject({
      isError: true,
      content: [{ text: 'point-taken: move 2: h8 is already taken' }],
    })
    expect(await call('threats', { moves, depth: 3 })).toMatchObject({ isError: true })
    await expect(call('resign', {})).rejects.toThrow('no tool is named "resign"')
  })

  it('needs a key where keys are set', async () => {
    const settings = { ...SETTINGS, API_KEYS: 'a-key' }
    await expect(connect(mode, settings)).rejects.toThrow()
    const client = await connect(mode, settings, { Authorization: 'Bearer a-key' })
    expect((await client.callTool({ name: 'play', arguments: { moves } })).isError).toBeFalsy()
  })
})

it('is rate-limited, and charges a long budget as the routes do', async () => {
  let left = 1
  const RATE_LIMITER = { limit: async () => ({ success: left-- > 0 }) }
  const settings = { ...env, RATE_LIMIT: 'on', RATE_LIMITER }
  const { body } = mcpSample('tools/call', {
    name: 'analyze',
    arguments: { moves, budgetMs: 2000 },
  })
  expect(await (await post(body, {}, settings)).text()).toContain('rate-limited')
  expect((await post(body, {}, settings)).status).toBe(429)
})

it('refuses a batch, and anything but POST', async () => {
  const { body } = mcpSample('tools/list')
  expect((await post(`[${body},${body}]`)).status).toBe(400)
  expect((await fetchWith(SETTINGS)(`${ORIGIN}/mcp`)).status).toBe(405)
})

it.each([
  [{ Origin: 'https://assistant.test' }, 200],
  [{ Accept: 'application/json' }, 200],
  [{ Accept: '*/*', 'Content-Type': 'application/x-www-form-urlencoded' }, 200],
  [{ Accept: '' }, 200],
  [{ Accept: 'text/html' }, 406],
])('answers %o with %i', async (headers, status) => {
  const response = await post(mcpSample('tools/list').body, headers)
  expect(response.status).toBe(status)
  expect(response.headers.get('Content-Type')).toBe('application/json')
})

it('lists its tools in 24 KB, 16 KB without their answers, and with flat inputs', async () => {
  const list = await (await post(mcpSample('tools/list').body)).text()
  expect(list.length).toBeLessThan(24_000)
  const inputs = TOOL_LIST.map(({ outputSchema, ...tool }) => tool)
  expect(JSON.stringify(inputs).length).toBeLessThan(16_000)
  expect(list).not.toMatch(/\$ref|\$defs|anyOf|oneOf/)
})

it("lists no field that the tool's operation lacks", () => {
  const OWN: Record<string, string[]> = {
    review: ['full'],
    puzzle: ['date', 'theme', 'difficulty', 'rule', 'number'],
  }
  for (const { name, title, inputSchema } of TOOL_LIST) {
    const { input } = Object.values(operations).find(({ summary }) => summary === title)!
    const known = [...Object.keys(input.shape), ...(OWN[name] ?? [])]
    expect(known).toEqual(expect.arrayContaining(Object.keys(inputSchema.properties!)))
  }
})

async function answerOf(name: string, input: Record<string, unknown>): Promise<any> {
  const client = await connect('auto', { ...SETTINGS, MAX_REVIEW_BUDGET_MS: '300' })
  await client.listTools()
  return client.callTool({ name, arguments: input })
}

it('sums up a long game full of faults in 6 KB, with its turning point', async () => {
  const result = await answerOf('review', { moves: makeMoveList(DRAWN_GAME) })
  expect(JSON.stringify(result).length).toBeLessThan(5900)
  const { moves, faults, turningPoint } = result.structuredContent
  expect(faults).toBeGreaterThan(moves.length)
  expect(moves.map(({ number }: any) => number)).toContain(turningPoint)
})

it("gives today's puzzle, or one of a theme, and takes null for a field left out", async () => {
  vi.setSystemTime('2027-01-02T23:00:00Z')
  expect(await answerOf('puzzle', { id: null })).toEqual(
    await answerOf('puzzle', { date: '2027-01-02' }),
  )
  const wanted = { theme: 'vcf', difficulty: 'hard', number: 2 }
  expect((await answerOf('puzzle', wanted)).structuredContent).toMatchObject(wanted)
  expect(await answerOf('puzzle', { id, rule: 'freestyle' })).toEqual(
    await answerOf('puzzle', { id }),
  )
  for (const [wrong, cause] of [
    [{ number: 9999 }, 'puzzles fit'],
    [{ id, theme: 'vcf' }, 'give id or theme, not both'],
    [{ id, rule: 'renju' }, 'rule is freestyle'],
    [{ theme: 'vcf', date: '2027-01-02' }, 'give date or theme, not both'],
  ] as const) {
    const content = [{ text: expect.stringContaining(cause) }]
    expect(await answerOf('puzzle', wrong)).toMatchObject({ isError: true, content })
  }
})

it('holds no stream open', async () => {
  const client = await connect('auto')
  await expect(client.listen({ toolsListChanged: true })).rejects.toThrow('limit')
})
