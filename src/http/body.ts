import type { Context } from 'hono'
import { bodyLimit } from 'hono/body-limit'
import { InputError, quote } from '../game/input-error.ts'
import { Refusal } from '../operations/refusal.ts'

export const MAX_BODY_BYTES = 512 * 1024
/** For the bots and MCP. No chat event, and no call that an assistant writes, comes near it. */
export const MAX_CHAT_BODY_BYTES = 128 * 1024
const MAX_JSON_DEPTH = 16
/** Strings, brackets and commas. The longest game, as objects of point, row and col, has 4,356. */
const MAX_JSON_TOKENS = 8192

const decoder = new TextDecoder()

/** A body as UTF-8 text, without a byte-order mark. */
export const textOf = (body: Uint8Array): string => decoder.decode(body)

/** A request's body, refused past the limit whether or not it declares its length. */
export async function readBody(c: Context, maxSize = MAX_BODY_BYTES): Promise<Uint8Array> {
  function onError(): never {
    throw new Refusal('body-too-large', `the body is larger than ${maxSize} bytes`)
  }
  try {
    await bodyLimit({ maxSize, onError })(c, async () => {})
    return new Uint8Array(await c.req.raw.arrayBuffer())
  } catch (error) {
    if (error instanceof Refusal) throw error
    throw new Refusal('aborted', 'the body broke off before its end')
  }
}

/** JSON within the limits, which are checked first: building a huge value is the dear part. */
export function parseJson(text: string): unknown {
  checkShape(text)
  return parse(text)
}

function parse(text: string): unknown {
  try {
    return JSON.parse(text)
  } catch (error) {
    throw new Refusal('invalid-json', `the body is not valid JSON: ${(error as Error).message}`)
  }
}

/** A whole string, which may be cut off, or a mark of structure. */
const TOKEN = /"[^"\\]*(?:\\.[^"\\]*)*"?|[[\]{},]/gs

function checkShape(text: string): void {
  /** For each bracket that is open: an object's fields so far, or null for an array. */
  const open: (Set<string> | null)[] = []
  let tokens = 0
  let previous = ''
  TOKEN.lastIndex = 0
  for (let match = TOKEN.exec(text); match; match = TOKEN.exec(text)) {
    const [token] = match
    if (token === '[' || token === '{') open.push(token === '{' ? new Set() : null)
    else if (token === ']' || token === '}') open.pop()
    else if (token !== ',' && (previous === '{' || previous === ',')) addField(open.at(-1), token)
    if (open.length > MAX_JSON_DEPTH) {
      throw new Refusal('too-deep', `the JSON is nested more than ${MAX_JSON_DEPTH} deep`)
    }
    if (++tokens > MAX_JSON_TOKENS) {
      throw new Refusal('body-too-large', `the JSON has more than ${MAX_JSON_TOKENS} tokens`)
    }
    previous = token
  }
}

/** JSON.parse would keep the last of two fields without a word, however each is spelt. */
function addField(fields: Set<string> | null | undefined, token: string): void {
  if (!fields) return
  const name = token.includes('\\') ? String(parse(token)) : token.slice(1, -1)
  if (fields.has(name)) throw new InputError('conflicting-fields', `${quote(name)} is given twice`)
  fields.add(name)
}
