import { Hono } from 'hono'
import { afterEach, describe, expect, test, vi } from 'vitest'
import { colOf, makePoint, rowOf } from '../../src/game/point.ts'
import { app } from '../../src/http/app.ts'
import { operations } from '../../src/operations/registry.ts'
import { fullGame } from '../../tools/api/games.ts'
import { mcpSample } from '../../tools/chat/samples.ts'
import { deployment, post, posting, problem, request } from './api.ts'

const LIMIT = 512 * 1024
const padded = (bytes: number) => '{"moves":"h8"}'.padEnd(bytes)
const streamed = (text: string) => ({
  method: 'POST',
  body: new Blob([text]).stream().pipeThrough(new TransformStream()),
})

afterEach(() => vi.restoreAllMocks())

describe('limits', () => {
  test.each([
    ['declared', posting],
    ['not declared', streamed],
  ])('a body may be 512 KB and no more, its length %s', async (_, init) => {
    expect((await request('/v1/threats', init(padded(LIMIT)))).status).toBe(200)
    for (const path of ['/v1/threats', '/mcp', '/chat/slack']) {
      const { code } = await problem(request(path, init(padded(LIMIT + 1))), 413)
      expect(code).toBe('body-too-large')
    }
  })

  test.each([posting, streamed])(
    'a chat event or an MCP message may be 128 KB and no more',
    async (init) => {
      const send = deployment({ TELEGRAM_WEBHOOK_SECRET: 'secret', TELEGRAM_BOT_TOKEN: '1:token' })
      await problem(send('/chat/telegram', init(padded(128 * 1024))), 401)
      const { detail } = await problem(send('/chat/telegram', init(padded(128 * 1024 + 1))), 413)
      expect(detail).toBe('the body is larger than 131072 bytes')
      const list = (bytes: number) => send('/mcp', init(mcpSample('tools/list').body.padEnd(bytes)))
      expect((await list(128 * 1024)).status).toBe(200)
      await problem(list(128 * 1024 + 1), 413)
    },
  )

  test('JSON that is too deep or too wide is refused unread', async () => {
    const deep = `{"moves":${'['.repeat(100_000)}`
    expect((await problem(request('/v1/threats', posting(deep)), 400)).code).toBe('too-deep')
    expect((await problem(request('/mcp', posting(deep)), 400)).code).toBe('too-deep')
    await problem(request('/v1/threats', posting({ moves: Array(50_000).fill(0) })), 413)
  })

  test('brackets and escapes within a string are not structure', async () => {
    const record = `(;GM[4]C[${'{[\\\\"\n'.repeat(25_000)}];B[hh])`
    expect((await post('/v1/threats', { record })).position.moves).toEqual(['h8'])
  })

  test.each([
    '{"moves":"h8","moves":"a1"}',
    '{"moves":"h8","m\\u006fves":"a1"}',
    '{"position":{"moves":["h8"],"moves":["a1"]}}',
    '{"moves":[{"row":7,"col":7,"row":1}]}',
  ])('%s gives a field twice', async (body) => {
    const { code, detail } = await problem(request('/v1/threats', posting(body)), 400)
    expect(code).toBe('conflicting-fields')
    expect(detail).toMatch(/^"(moves|row)" is given twice$/)
  })

  test('the longest game fits in its wordiest forms', async () => {
    const size = 22
    const moves = fullGame({ rule: 'freestyle', size }).map((point) => {
      return { point: makePoint(point), row: rowOf(point, size), col: colOf(point) }
    })
    const { position } = await post('/v1/threats', JSON.stringify({ moves, size }, null, 4))
    expect(position.status).toBe('draw')
    expect((await post('/v1/threats', { position })).position).toEqual(position)
    const numbered = moves.map(({ point }, index) => `${index + 1}. ${point}`).join(', ')
    const query = `size=${size}&moves=${encodeURIComponent(numbered)}`
    expect((await request(`/v1/threats?${query}`)).status).toBe(200)
  })

  test('a very long record leaves less of the cap for the search', async () => {
    const record = `(;GM[4]C[${'x'.repeat(200_000)}];B[hh])`
    const response = await deployment({ MAX_BUDGET_MS: 6 })('/v1/analyze', posting(record))
    expect(await response.json()).toMatchObject({ search: { budgetMs: 2 } })
  })

  test('a body that begins as the Chinese contest form does is a record, not broken JSON', async () => {
    const response = await request('/v1/threats', posting('{[C5]'))
    expect(await response.json()).not.toMatchObject({ code: 'invalid-json' })
  })

  test('a long URL is refused', async () => {
    const { code } = await problem(request(`/v1/analyze?moves=${'+'.repeat(8192)}`), 414)
    expect(code).toBe('url-too-long')
  })
})

describe('errors', () => {
  test('an unknown path is a 404, and a wrong method a 405 that lists the right ones', async () => {
    expect((await problem(request('/v1/analyse'), 404)).code).toBe('not-found')
    const response = await request('/v1/analyze', { method: 'DELETE' })
    expect(response.headers.get('Allow')).toBe('POST, GET, HEAD, OPTIONS')
    await problem(response, 405)
    await problem(request('/mcp'), 405)
  })

  test('an unexpected error is logged without secrets, and the caller sees nothing of it', async () => {
    const log = vi.spyOn(console, 'log')
    vi.spyOn(operations.threats, 'run').mockImplementation(() => {
      throw new Error('failed with 1:hush')
    })
    const send = deployment({ TELEGRAM_BOT_TOKEN: '1:hush' })
    const { detail } = await problem(send('/v1/threats?moves='), 500)
    expect(detail).not.toMatch(/failed with|\.ts/)
    expect(JSON.parse(log.mock.lastCall![0]).error).toContain('Error: failed with [secret]')

    log.mockClear()
    const { body } = mcpSample('tools/call', { name: 'threats', arguments: { moves: '' } })
    const response = await send('/mcp', posting(body))
    expect(await response.json()).toMatchObject({
      result: { isError: true, content: [{ text: `internal-error: ${detail}` }] },
    })
    expect(JSON.parse(log.mock.calls[0][0])).toMatchObject({
      id: response.headers.get('X-Request-Id'),
      error: expect.stringContaining('Error: failed with [secret]'),
    })
  })
})

describe('operating', () => {
  test('a request is one line of JSON in the log, with its id and nothing that was sent', async () => {
    const log = vi.spyOn(console, 'log')
    const headers = { Authorization: 'Bearer hush' }
    const response = await deployment({ API_KEYS: 'hush' })('/v1/move?moves=h8h8', { headers })
    const id = response.headers.get('X-Request-Id')
    expect(id).toMatch(/^[\w-]{36}$/)
    expect(log.mock.calls.map(([line]) => JSON.parse(line))).toEqual([
      { id, method: 'GET', route: '/v1/move', status: 400, code: 'point-taken' },
    ])
  })

  test("/health gives the engine's version and the caps", async () => {
    const response = await deployment({ MAX_BUDGET_MS: 5, WORK_PER_MS: '9000' })('/health')
    expect(await response.json()).toMatchObject({
      status: 'ok',
      engine: { version: expect.stringMatching(/^[0-9a-f]{12}$/), workPerMs: 9000 },
      limits: { maxBudgetMs: 5, maxReviewBudgetMs: 10_000, maxBodyBytes: LIMIT },
      keyRequired: false,
    })
  })

  test("mounted in another app, it leaves that app's routes and parameters alone", async () => {
    const outer = new Hono().route('/', app).route('/:club/gomoku', app)
    outer.get('/mine', (c) => c.text('mine'))
    expect((await outer.request('/oslo/gomoku/v1/threats?moves=h8')).status).toBe(200)
    await problem(outer.request('/oslo/gomoku/v1/threats?moves=z8'), 400)
    const mine = await outer.request('/mine')
    expect([await mine.text(), mine.headers.get('X-Request-Id')]).toEqual(['mine', null])
  })
})
