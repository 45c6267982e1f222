import { createReadStream, existsSync } from 'node:fs'
import type { Readable } from 'node:stream'
import { MAX_BODY_BYTES } from '../http/body.ts'
import { causeOf } from './output.ts'
import { UsageError } from './usage-error.ts'

/**
 * An extension or a folder marks a file's name, unless the text is an SGF game or a link. A link may
 * lack its scheme, but it holds its game after a `?` or a `#`.
 */
const FILE_NAME = /^(?!\w+:\/\/|[({]|[^?#]*[?#])(.*\.[a-z]{3,}|[^\s/\\]*[/\\]\S*)$/i

const isFile = (word: string): boolean => FILE_NAME.test(word) && existsSync(word)

/**
 * The game that a command's words give, as the body of a request: a file's bytes, standard input,
 * or the words themselves.
 */
export async function readGame(words: string[]): Promise<Uint8Array> {
  const text = words.join(' ')
  if (words.length === 0 && process.stdin.isTTY) {
    throw new UsageError(
      'no game; give moves such as "h8 i9", "" for none, a file, or standard input',
    )
  }
  if (words.length === 0 || text === '-') return readAll(process.stdin, 'standard input')
  if (words.length > 1 && words.some(isFile) && !existsSync(text)) {
    throw new UsageError('give one file at a time, and no moves with it')
  }
  if (existsSync(text) || FILE_NAME.test(text)) return readAll(createReadStream(text), text)
  return Buffer.from(text.trim() || '{"moves":""}')
}

async function readAll(stream: Readable, name: string): Promise<Uint8Array> {
  const chunks: Buffer[] = []
  let size = 0
  try {
    for await (const chunk of stream) {
      chunks.push(chunk)
      size += chunk.length
      if (size > MAX_BODY_BYTES) throw new Error(`it is larger than ${MAX_BODY_BYTES} bytes`)
    }
    if (size === 0) throw new Error('it is empty')
  } catch (error) {
    throw new Error(`cannot read ${name}: ${causeOf(error)}`)
  }
  return Buffer.concat(chunks)
}
