/** The lines of a text record. */
import { InputError, type InputErrorCode, quote } from '../game/input-error.ts'
import { plainText } from './plain-text.ts'

/** A line that is not blank, trimmed, with its number in the file. */
export interface TextLine {
  text: string
  number: number
  /** The SGF property that holds the text, which then stands for the number. */
  name?: string
}

/** The longest game fills a fifth of this, even as a .psq file. */
export const MAX_CHARACTERS = 32_000
const MAX_LINES = 2_000
/** The line that opens or closes a block of code in a chat message. */
const FENCE = /^```[a-z]*$/

/** Splits a record at any kind of line end, and drops blank lines and fences. */
export function readLines(record: string): TextLine[] {
  if (record.length > MAX_CHARACTERS) throw tooLong(`${MAX_CHARACTERS} characters`)
  const plain = plainText(record)
  // One character can stand for eighteen.
  if (plain.length > 2 * MAX_CHARACTERS) throw tooLong(`${MAX_CHARACTERS} characters`)
  const texts = plain.split(/\r\n?|[\n\u2028\u2029]/, MAX_LINES + 1)
  if (texts.length > MAX_LINES) throw tooLong(`${MAX_LINES} lines`)
  return texts
    .map((text, index) => ({ text: text.trim(), number: index + 1 }))
    .filter(({ text }) => text !== '' && !FENCE.test(text))
}

const tooLong = (limit: string): InputError =>
  new InputError(
    'invalid-record',
    `the record has more than ${limit} of text that is not SGF, XML or a PlayOK log`,
  )

/** An error that quotes a line, such as `line 3: "8,x" is not a move`. */
export const lineError = (
  { number, text, name }: TextLine,
  cause: string,
  code: InputErrorCode = 'invalid-record',
): InputError => new InputError(code, `${name ?? `line ${number}`}: ${quote(text)} ${cause}`)

const TAG = /^\[(\w{1,30})\s+"(.*)"\s?\]$/
const KEY_LETTER = String.raw`A-Za-zÀ-\u1fff\u3040-\ud7af`
const KEY = String.raw`[${KEY_LETTER}][\d_ ${KEY_LETTER}]{0,30}`
/** The key may follow the mark of a comment or a list, and be bold. `https:` is no key. */
const FIELD = new RegExp(String.raw`^[#/*>\- ]{0,8}(${KEY})\*{0,2}[:=](?!//)\*{0,2}(.*)$`)
const NEXT_FIELD = new RegExp(`[,;|] ?(?=${KEY}[:=])`)
const MAX_FIELDS = 8

/** A line such as `Rule: Renju` or `[Rule "Renju"]`, with its key in lower case. */
export function readField(text: string): { key: string; value: string } | undefined {
  const [, key, value] = TAG.exec(text) ?? FIELD.exec(text) ?? []
  return key === undefined ? undefined : { key: key.trim().toLowerCase(), value: value.trim() }
}

/** `Rule: Renju, Size: 19` as a line for each field. */
export function splitFields(line: TextLine): TextLine[] {
  const texts = line.text.split(NEXT_FIELD, MAX_FIELDS + 1)
  return texts.length > MAX_FIELDS ? [line] : texts.map((text) => ({ ...line, text: text.trim() }))
}

/** A line that starts with `#` or `//`. The tail of a link and a move's number do not count. */
export const isComment = (text: string): boolean =>
  /^(?:#(?!\/|\d{1,3}\W{1,2}[a-v]\d)|\/\/)/i.test(text)

/** Whether the text has words in it. */
export const isProse = (text: string): boolean =>
  /[a-zß-ɏḀ-ỹ]{3}|[^\0-\x7f]{2}|[第共]\d{1,3}[轮輪局盘回台手]/i.test(text)
