import {
  CLIENT_CAPABILITIES_META_KEY,
  InMemoryTransport,
  PROTOCOL_VERSION_META_KEY,
} from '@modelcontextprotocol/server'
import { DEFAULT_LIMITS } from '../../operations/limits.ts'
import { execute, type Run } from '../../operations/operation.ts'
import { handleMcp, makeServer } from './server.ts'

const REVISION = '2026-07-28'
const LIMITS = { ...DEFAULT_LIMITS, maxReviewBudgetMs: 1 }
const CALLS = [
  { method: 'tools/list', params: {} },
  ...['board', 'review'].map((name) => {
    return { method: 'tools/call', params: { name, arguments: { moves: 'h8 a1' } } }
  }),
]
const HELLO = {
  method: 'initialize',
  params: {
    protocolVersion: '2025-11-25',
    capabilities: {},
    clientInfo: { name: '', version: '' },
  },
}

/** Module scope may not make a response, so a request stalls at its last step: it is not awaited. */
function post(message: object, headers: Record<string, string>, run: Run): void {
  const request = new Request('https://gomoku.example/mcp', { method: 'POST', headers })
  handleMcp(request, { jsonrpc: '2.0', id: 1, ...message }, run).catch(() => {})
}

/** Walks the SDK's paths for the current revision and for the earlier ones. */
export async function warmUpMcp(): Promise<void> {
  const run: Run = (operation, input) => execute(operation, input, LIMITS)
  const _meta = { [PROTOCOL_VERSION_META_KEY]: REVISION, [CLIENT_CAPABILITIES_META_KEY]: {} }
  for (const { method, params } of CALLS) {
    const name = 'name' in params && { 'Mcp-Name': params.name }
    const headers = { 'MCP-Protocol-Version': REVISION, 'Mcp-Method': method, ...name }
    post({ method, params: { ...params, _meta } }, headers, run)
  }
  // The earlier revisions' transport stops before it dispatches, so that part is walked in memory.
  for (const message of [HELLO, CALLS[1]]) post(message, {}, run)
  const [client, transport] = InMemoryTransport.createLinkedPair()
  await makeServer(run).connect(transport)
  for (const message of [HELLO, ...CALLS]) {
    await new Promise((answered) => {
      client.onmessage = answered
      client.send({ jsonrpc: '2.0', id: 1, ...message })
    })
  }
}
