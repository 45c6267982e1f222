/** Files that are not read, each refused by its name with what to send instead. */
import { InputError } from '../game/input-error.ts'
import type { TextLine } from './text-lines.ts'

/** Control characters that text does not have. */
const CONTROL = /[^\P{Cc}\t\n\r\f]/u
/** An upload in parts, several fields joined by `&`, or one field with its spaces encoded. */
const FORM =
  /^--\S{1,80}\r?\nContent-Disposition:|^\w{1,12}=[^\s&]*&\w{1,12}=|^(?:moves|record)=[^\s+%]*[+%]/i

const GRID = 'a grid; send its rows as JSON, in the field board'
const OTHER_TEXTS: [start: RegExp, what: string][] = [
  [/^\{ ?(?:"|$)/, 'JSON; send it as the whole body, with no fence or comment before its "{"'],
  [/^'\{/, 'JSON whose quotes a shell has changed; put it in a file, and send that'],
  [/^[[ ]{0,4}(?:(?:0|null|"[.xo]?")[, \t]{1,3}){4}|^\[ ?"[.xo ]{5}/i, GRID],
  [/^00[012]{3,20}$/, GRID],
  [/^(?:\{\\rtf|%PDF-|<html|<!doctype html)/i, 'a formatted document; save it as plain text'],
]

/** Refuses a file that is not UTF-8 text, by its format's name if its first bytes give it away. */
export function checkIsText(file: string): void {
  const head = file.slice(0, 64)
  if (/^.?RenLib\W/.test(head) && !head.startsWith('RenLib ')) {
    throw refusal(
      'a RenLib .lib library; export one line of it from RenLib as SGF or as a move list',
    )
  }
  if (/^\ufffd\ufffd.{0,8}\0|\0[^\0]\0[^\0]\0|^[^\0]\0[^\0]\0/s.test(head)) {
    throw refusal('UTF-16; save it as UTF-8 text')
  }
  if (isPos(file)) {
    throw refusal('a binary .pos file; open it in Yixin-Board or RenLib and save it as .sav or SGF')
  }
  if (CONTROL.test(head)) throw refusal('binary; export the game as SGF or as a move list')
}

/** Refuses a request's own wrapping. What it wraps might be read in part, so this comes first. */
export function checkNotForm(file: string): void {
  if (!FORM.test(file.slice(0, 200))) return
  throw refusal('a form; send a file as the whole body, and fields as JSON or in the query')
}

/** Refuses text that is not a record, by how one of its first lines begins. */
export function checkNotData(lines: TextLine[]): void {
  const head = lines.slice(0, 3).map(({ text }) => text.slice(0, 40))
  const [, what] = OTHER_TEXTS.find(([start]) => head.some((text) => start.test(text))) ?? []
  if (what) throw refusal(what)
}

/** A spreadsheet leaves out the blank cells at its edges, so the stones' places would be a guess. */
export function checkNotBlankBoard(lines: TextLine[]): void {
  const isRow = ({ text }: TextLine) => /^\d{0,2}[xo]+\d{0,2}$/i.test(text.replace(/[\s,;|]/g, ''))
  if (!lines.some(isRow) || lines.some(({ text }) => /[a-v]\d/i.test(text))) return
  throw refusal('a board with blanks for its empty points; write a dot for each')
}

/** One byte counts the moves and one gives each. Decoding may have joined some bytes. */
function isPos(file: string): boolean {
  const count = file.charCodeAt(0)
  const fits = count <= 225 && file.length <= count + 1 && file.length > count / 2
  return fits && (CONTROL.test(file) || (file.includes('\ufffd') && !/[a-o]\d\d?\s/i.test(file)))
}

const refusal = (what: string): InputError =>
  new InputError('invalid-record', `the record is ${what}`)
