/** The operations as MCP tools: the same schemas, checks, caps and answers as the HTTP routes. */
import { Buffer } from 'node:buffer'
import type { CallToolResult, Tool } from '@modelcontextprotocol/server'
import * as z from 'zod'
import { InputError } from '../../game/input-error.ts'
import type { Operation, Run } from '../../operations/operation.ts'
import { boardPng, boardText } from '../../operations/picture.ts'
import { Refusal } from '../../operations/refusal.ts'
import { operations } from '../../operations/registry.ts'

interface ToolDefinition {
  listing: Tool
  call(input: unknown, run: Run): Promise<CallToolResult>
}

/** A named schema becomes a bare `$ref`, but MCP wants to see at the top that it is an object. */
const jsonSchemaOf = (schema: z.ZodType, io: 'input' | 'output') =>
  ({ ...z.toJSONSchema(schema, { io }), type: 'object' }) as Tool['inputSchema']

const listingOf = (name: string, { summary, description, input }: Operation): Tool => ({
  name,
  title: summary,
  description,
  inputSchema: jsonSchemaOf(input, 'input'),
  annotations: { readOnlyHint: true, openWorldHint: false },
})

function jsonTool(name: string, operation: Operation): ToolDefinition {
  return {
    listing: {
      ...listingOf(name, operation),
      outputSchema: jsonSchemaOf(operation.output, 'output'),
    },
    async call(input, run) {
      const answer = await run(operation, input)
      return {
        content: [{ type: 'text', text: JSON.stringify(answer) }],
        structuredContent: answer,
      }
    },
  }
}

/** Many assistants cannot see an image, so the picture comes with the text board. */
const boardTool: ToolDefinition = {
  listing: listingOf('board', boardPng),
  async call(input, run) {
    const png = await run(boardPng, input)
    return {
      content: [
        { type: 'image', mimeType: 'image/png', data: Buffer.from(png).toString('base64') },
        { type: 'text', text: await run(boardText, input) },
      ],
    }
  },
}

/** `move` alone would not tell an assistant who is to move. */
const toolName = (name: string) =>
  name === 'move' ? 'play' : name.replace(/[A-Z]/g, (letter) => `_${letter.toLowerCase()}`)

const tools = [
  ...Object.entries<Operation>(operations)
    .filter(([, operation]) => !operation.mediaType)
    .map(([name, operation]) => jsonTool(toolName(name), operation)),
  boardTool,
]

/** What `tools/list` answers. It is built once, since converting the schemas is slow. */
export const TOOL_LIST: Tool[] = tools.map(({ listing }) => listing)

/**
 * Runs a tool, or returns undefined if none has that name. A mistake in the input is a result
 * that the assistant can read and correct.
 */
export function callTool(name: string, input: unknown, run: Run) {
  const tool = tools.find(({ listing }) => listing.name === name)
  return tool?.call(input, run).catch((error: unknown): CallToolResult => {
    if (!(error instanceof InputError || error instanceof Refusal)) throw error
    return { content: [{ type: 'text', text: `${error.code}: ${error.message}` }], isError: true }
  })
}
