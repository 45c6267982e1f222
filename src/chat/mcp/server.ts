import {
  createMcpHandler,
  isLegacyRequest,
  McpServer,
  ProtocolError,
  ProtocolErrorCode,
  WebStandardStreamableHTTPServerTransport,
} from '@modelcontextprotocol/server'
import build from '../../../build/stamp.json' with { type: 'json' }
import { quote } from '../../game/input-error.ts'
import type { Run } from '../../operations/operation.ts'
import { Refusal } from '../../operations/refusal.ts'
import { callTool, TOOL_LIST } from './tools.ts'

const INSTRUCTIONS =
  'A Gomoku engine. Black moves first. A point is a column from a (i included) and a row from 1 at ' +
  'the bottom; the centre of 15×15 is h8. Rules: freestyle (five or more wins), standard (exactly ' +
  'five) and renju (Black may not make two threes, two fours or six). Nothing is remembered, so ' +
  'send the whole game each time, with its rule and size, most simply as moves: "h8 i9 j8". ' +
  'Trust these tools over your own reading of a board.'

/** A server for one request. Its tools are listed and checked by the operations themselves. */
export function makeServer(run: Run) {
  const { server } = new McpServer(
    { name: 'gomoku-api', version: build.version },
    { instructions: INSTRUCTIONS },
  )
  server.registerCapabilities({ tools: {} })
  server.setRequestHandler('tools/list', () => ({ tools: TOOL_LIST }))
  server.setRequestHandler('tools/call', ({ params }) => {
    const result = callTool(params.name, params.arguments ?? {}, run)
    if (result) return result
    throw new ProtocolError(
      ProtocolErrorCode.InvalidParams,
      `no tool is named ${quote(params.name)}`,
    )
  })
  return server
}

/** Every answer is plain JSON, so a client need not accept event streams, as the SDK would insist. */
function asJsonExchange({ url, headers: given }: Request): Request {
  const headers = new Headers(given)
  if (/application\/json|\/\*/.test(given.get('Accept') || '*/*')) {
    headers.set('Accept', 'application/json, text/event-stream')
  }
  headers.set('Content-Type', 'application/json')
  return new Request(url, { method: 'POST', headers })
}

/**
 * Serves `POST /mcp` with no session. The caller has read the body as JSON, and has applied the
 * key and the rate limit. Any `Origin` is served, as on `/v1`: no cookie or address grants access.
 */
export async function handleMcp(sent: Request, message: unknown, run: Run): Promise<Response> {
  // One request would otherwise buy any number of searches.
  if (Array.isArray(message))
    throw new Refusal('invalid-json', 'send one JSON-RPC message, not a batch')
  const request = asJsonExchange(sent)
  if (await isLegacyRequest(request, message)) {
    // The SDK's own fallback answers in an event stream, which costs more than the JSON in it.
    const transport = new WebStandardStreamableHTTPServerTransport({ enableJsonResponse: true })
    await makeServer(run).connect(transport)
    return transport.handleRequest(request, { parsedBody: message })
  }
  // Nothing here ever changes, so no stream of changes is held open.
  const handler = createMcpHandler(() => makeServer(run), { maxSubscriptions: 0 })
  return handler.fetch(request, { parsedBody: message })
}
