import { serveStdio } from '@modelcontextprotocol/server/stdio'
import type { Limits } from '../../operations/limits.ts'
import { execute } from '../../operations/operation.ts'
import { makeServer } from './server.ts'

/** Serves the tools of `POST /mcp` on standard input and output, until the input ends. */
export function serveMcpOnStdio(limits: Limits): void {
  serveStdio(() => makeServer((operation, input) => execute(operation, input, limits)))
}
