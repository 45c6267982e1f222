/** Links to online boards that carry the game in their address. Nothing is fetched. */
import { InputError, quote } from '../game/input-error.ts'
import { isOnBoard, pointAt } from '../game/point.ts'
import { type GameRecord, moveTo, NO_INFO, type SavedGame } from './game-record.ts'
import { readMoves } from './move-list.ts'
import { underNotes } from './notes.ts'
import { readPlayOk } from './playok.ts'
import { checkRoomForMove } from './points.ts'
import { linkError, readQueryLink } from './query-link.ts'
import type { TextLine } from './text-lines.ts'

const RENJU_SIZE = 15

/** How each board's links look, with the part that holds the game, and what reads that part. */
const BOARDS: [link: RegExp, read: (part: string, link: string) => SavedGame][] = [
  [/[?&]g=gm(?:\+|%2b|%20)([^&#]*)/i, (moves) => listed(moves, { usualRule: 'standard' })],
  [/[?&]g=gm\.([^&#]*)/i, readEncodedLog],
  [/[?&]g=gm(\d+)/i, refuseNumbered],
  [/renjuportal\.com\/[^?]{0,40}\?(?:[^#]{0,200}&)?mvs?=([^&#.,;!]*)/i, readRenjuPortal],
  [/renju-note[^#]{0,40}#(.*)/i, readRenjuNote],
  [/[?#&](?:moves|board)=/, (_, link) => readQueryLink(link)],
  [/\w\/?#\/([a-z]\d.*)/i, (moves) => listed(moves)],
]
/** Words, without the brackets and quotes that chats and Markdown put around a link. */
const WORD = /[^\s<>()[\]"]+/g

const boardOf = (word: string) =>
  /[?#]/.test(word) ? BOARDS.find(([link]) => link.test(word)) : undefined
const isLink = (word: string): boolean => boardOf(word) !== undefined
const wordsIn = ({ text }: TextLine): string[] => [...new Set(text.match(WORD))]

export const hasLinks = (lines: TextLine[]): boolean =>
  lines.some((line) => /[?#]/.test(line.text) && wordsIn(line).some(isLink))

/** A game for each link. The words around them are notes. */
export function readLinks(lines: TextLine[]): SavedGame[] {
  const games = lines.flatMap(wordsIn).flatMap((word) => {
    const board = boardOf(word)
    if (!board) return []
    const [link, read] = board
    return read(link.exec(word)?.[1] ?? '', word)
  })
  const notes = lines
    .map((line) => ({
      ...line,
      text: line.text.replace(WORD, (word) => (isLink(word) ? '' : word)).trim(),
    }))
    .filter(({ text }) => /[\p{L}\d]/u.test(text))
  return underNotes(notes, games)
}

function nameless(read: (size: number) => GameRecord): SavedGame {
  return {
    info: () => NO_INFO,
    read(size) {
      const record = read(size)
      if (record.steps.length > 0) return record
      throw new InputError('empty-record', 'the link holds no moves')
    },
  }
}

const decoded = (part: string): string => new URLSearchParams(`=${part}`).get('') ?? ''

const listed = (moves: string, declared: Partial<GameRecord> = {}): SavedGame =>
  nameless((size) => ({ ...declared, steps: readMoves(decoded(moves), declared.size ?? size) }))

/** PlayOK can put a whole log in the link, as Base64. */
function readEncodedLog(part: string): SavedGame {
  const base64 = decoded(part).replace(/[ -]/g, '+').replaceAll('_', '/').replaceAll('=', '')
  if (!/^[a-z\d+/]+$/i.test(base64) || base64.length % 4 === 1)
    throw linkError(part, 'is not Base64')
  const log = new TextDecoder().decode(Uint8Array.fromBase64(base64))
  const [game, ...others] = readPlayOk(log.trim(), 0)
  if (!game || others.length > 0) throw linkError(part, 'is not one game')
  return game
}

function refuseNumbered(): SavedGame {
  const advice = 'open it with .txt after the number, and send the text that PlayOK shows'
  throw new InputError(
    'empty-record',
    `the link holds a game's number but not its moves; ${advice}`,
  )
}

/** Two hexadecimal digits a move: the column, then the row from the top. */
function readRenjuPortal(digits: string): SavedGame {
  return nameless(() => {
    checkRoomForMove(digits.length / 2 - 1, RENJU_SIZE)
    const steps = (digits.match(/..?/g) ?? []).map((pair, index) => {
      const [col, row] = [pair[0], pair[1]].map((digit) => Number.parseInt(digit ?? '', 16))
      if (isOnBoard(row, col, RENJU_SIZE)) return moveTo(pointAt(row, col, RENJU_SIZE))
      const cause = `${quote(pair)} is not two digits from 0 to e`
      throw new InputError('invalid-point', `move ${index + 1}: ${cause}`)
    })
    return { usualRule: 'renju', size: RENJU_SIZE, steps }
  })
}

/** Parts such as `g:H8I9`. `o:i` swaps the colours, and `b:` and `w:` add stones with no order. */
function readRenjuNote(tail: string): SavedGame {
  const parts = new Map(
    decoded(tail)
      .split(',')
      .map((part) => part.split(':') as [string, string | undefined]),
  )
  if (parts.has('b') || parts.has('w'))
    throw linkError(tail, 'has stones outside the game; send a board')
  const first = parts.get('o')?.includes('i') ? 'white' : 'black'
  return listed(parts.get('g') ?? '', { usualRule: 'renju', size: RENJU_SIZE, first })
}
