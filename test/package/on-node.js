// The library, the served app and the client, as a user's program on Node has them.
import assert from 'node:assert/strict'
import { spawn } from 'node:child_process'
import { once } from 'node:events'
import { createInterface } from 'node:readline'
import { analyze, dailyPuzzle, InputError } from 'gomoku-api'
import { app } from 'gomoku-api/app'
import { createClient } from 'gomoku-api/client'

const input = { moves: 'h8 i9 j8 i8 i7', budgetMs: 10 }
const expected = await analyze(input)
assert.ok(expected.search.nodes > 0)
assert.equal((await dailyPuzzle({ date: '2027-01-02' })).position.status, 'playing')
await assert.rejects(analyze({ moves: 'h8 h8' }), InputError)

const mounted = await app.request('/v1/analyze', { method: 'POST', body: JSON.stringify(input) })
assert.deepEqual(await mounted.json(), expected)

const server = spawn('node_modules/.bin/gomoku-api', ['serve', '--port', '0'], {
  stdio: ['ignore', 'pipe', 'inherit'],
})
try {
  const [url] = /http:\S+/.exec(await once(server.stdout, 'data'))
  const served = await createClient(url).v1.analyze.$post({ json: input })
  assert.deepEqual(await served.json(), expected)
  for (const path of ['/', '/docs', '/assets/page.js', '/openapi.json', '/v1/board.png?moves=h8']) {
    const response = await fetch(url + path)
    await response.arrayBuffer()
    assert.equal(response.status, 200, path)
  }
  // The page's engine is shipped without its weights, which `serve` puts back.
  assert.ok((await (await fetch(`${url}/assets/engine.js`)).text()).length > 1_000_000)
  const tools = await fetch(`${url}/mcp`, {
    method: 'POST',
    headers: { 'content-type': 'application/json', accept: 'application/json, text/event-stream' },
    body: JSON.stringify({ jsonrpc: '2.0', id: 1, method: 'tools/list' }),
  })
  assert.match(await tools.text(), /"name":"analyze"/)
} finally {
  server.kill()
}

// MCP, from the mounted app and over standard input and output.
const call = { name: 'analyze', arguments: input }
const called = await app.request('/mcp', {
  method: 'POST',
  headers: { 'content-type': 'application/json', accept: 'application/json, text/event-stream' },
  body: JSON.stringify({ jsonrpc: '2.0', id: 1, method: 'tools/call', params: call }),
})
assert.ok((await called.text()).includes(expected.bestMove.point))
const assistant = spawn('node_modules/.bin/gomoku-api', ['mcp'])
try {
  assistant.stdin.write(`${JSON.stringify({ jsonrpc: '2.0', id: 1, method: 'tools/list' })}\n`)
  const [listed] = await once(createInterface(assistant.stdout), 'line')
  assert.match(listed, /"name":"analyze"/)
} finally {
  assistant.kill()
}
