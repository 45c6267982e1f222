/**
 * SGF's brackets, read in one pass with a counter for a stack, so that time is linear and no
 * nesting is too deep. Only one game's main line is kept: everything up to its first `)`.
 */
import { InputError, quote } from '../game/input-error.ts'

/** One value of a property. `AB[aa][bb]` is two of these. */
export interface Property {
  name: string
  value: string
}

/** Far more than a game's moves, set-up stones, comments and marks come to. */
const MAX_MAIN_LINE_VALUES = 5_000

const [OPEN, CLOSE, NODE, VALUE, BACKSLASH] = [...'();[\\'].map((char) => char.charCodeAt(0))

/** Where the first game opens, or -1 if the text is not SGF. */
export const findSgf = (text: string): number => text.search(/\(\s*(?:;|[A-Z]{1,4}\[)/)

/** Checks the syntax from `start` on, counts the games, and keeps the main line of one of them. */
export function parseSgf(
  text: string,
  start: number,
  game: number,
): { games: number; mainLine: Property[] } {
  const mainLine: Property[] = []
  let games = 0
  let depth = 0
  let keeping = false
  let name = ''
  for (let at = start; at < text.length; at++) {
    const char = text.charCodeAt(at)
    if (char === OPEN) {
      if (depth++ === 0) keeping = ++games === game
      name = ''
    } else if (depth > 0 && (char === CLOSE || char === NODE)) {
      if (char === CLOSE) {
        depth--
        keeping = false
      }
      name = ''
    } else if (depth > 0 && isLetter(char)) {
      const end = endOfName(text, at)
      name = text.slice(at, end)
      const next = skipSpace(text, end)
      if (next < text.length && text.charCodeAt(next) !== VALUE) throw stray(text, at)
      at = next - 1
    } else if (char === VALUE && name !== '') {
      const end = endOfValue(text, at)
      if (
        keeping &&
        mainLine.push({ name, value: text.slice(at + 1, end) }) > MAX_MAIN_LINE_VALUES
      ) {
        throw new InputError(
          'invalid-record',
          `the main line has more than ${MAX_MAIN_LINE_VALUES} values`,
        )
      }
      at = end
    } else if (!isSpace(char)) {
      throw stray(text, at)
    }
  }
  if (depth > 0) throw cutOff('a ")" is missing')
  return { games, mainLine }
}

const isLetter = (char: number): boolean => (char | 32) >= 97 && (char | 32) <= 122
const isSpace = (char: number): boolean => char <= 32 || char === 0xa0 || char === 0xfeff

function endOfName(text: string, start: number): number {
  let end = start
  while (isLetter(text.charCodeAt(end))) end++
  return end
}

function skipSpace(text: string, start: number): number {
  let end = start
  while (isSpace(text.charCodeAt(end))) end++
  return end
}

/** The first `]` after an even number of backslashes. */
function endOfValue(text: string, start: number): number {
  for (let end = text.indexOf(']', start); end >= 0; end = text.indexOf(']', end + 1)) {
    let before = end - 1
    while (text.charCodeAt(before) === BACKSLASH) before--
    if ((end - before) % 2 === 1) return end
  }
  throw cutOff(`${quote(text.slice(start))} has no "]"`)
}

const cutOff = (cause: string): InputError =>
  new InputError('truncated-record', `the SGF is cut off: ${cause}`)

const stray = (text: string, at: number): InputError =>
  new InputError('invalid-record', `character ${at + 1}: ${quote(text.slice(at))} is not SGF`)
