import { env } from 'cloudflare:workers'
import { Client, StreamableHTTPClientTransport } from '@modelcontextprotocol/client'
import { describe, expect, it } from 'vitest'
import { checkPuzzle } from '../../src/operations/check-puzzle.ts'
import worker from '../../src/worker.ts'
import { mcpSample } from '../../tools/chat/samples.ts'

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
  ['threats', { moves }, 'POST /v1/threats'],
  ['solve', { moves }, 'POST /v1/solve'],
  ['review', { record: moves }, 'POST /v1/review'],
  ['hint', { moves, step: 3, move: 'b2' }, 'POST /v1/hint'],
  ['puzzle_themes', {}, 'GET /v1/puzzles/themes'],
  ['list_puzzles', { theme: 'vcf', limit: 1 }, 'GET /v1/puzzles?theme=vcf&limit=1'],
  ['daily_puzzle', { date: '2027-01-02' }, 'GET /v1/puzzles/daily?date=2027-01-02'],
  ['puzzle', { id }, `GET /v1/puzzles/${id}`],
  ['puzzle_solution', { id }, `GET /v1/puzzles/${id}/solution`],
  ['check_puzzle', checkPuzzle.example, `POST /v1/puzzles/${id}/check`],
]

describe.each(['legacy', 'auto'] as const)('the official client, negotiating %s', (mode) => {
  it('calls every tool, and gets what the HTTP routes answer', async () => {
    const client = await connect(mode)
    expect(client.getProtocolEra()).toBe(mode === 'auto' ? 'modern' : 'legacy')
    const { tools } = await client.listTools()
    expect(tools.map(({ name }) => name).sort()).toEqual(
      [...CALLS.map(([name]) => name), 'board'].sort(),
    )
    for (const [name, input, route] of CALLS) {
      const [method, path] = route.split(' ')
      const body = method === 'POST' ? JSON.stringify(input) : undefined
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

it("refuses a batch, another site's page and anything but POST", async () => {
  const { body } = mcpSample('tools/list')
  expect((await post(body, { Origin: ORIGIN })).status).toBe(200)
  expect((await post(body, { Origin: 'https://elsewhere.test' })).status).toBe(403)
  expect((await post(`[${body},${body}]`)).status).toBe(400)
  expect((await fetchWith(SETTINGS)(`${ORIGIN}/mcp`)).status).toBe(405)
})

it('holds no stream open', async () => {
  const client = await connect('auto')
  await expect(client.listen({ toolsListChanged: true })).rejects.toThrow('limit')
})
