/**
 * PlayOK's logs: tags, then moves in numbered pairs. The two columns are seats, not colours: in a
 * swap opening a seat may write `black` or `white` to choose, or `--` to wait. The tags `Black`,
 * `White` and `Result` speak of the seats too. PlayOK plays exactly five.
 */
import { InputError, quote } from '../game/input-error.ts'
import { readSize } from './board-size.ts'
import { checkGameCount } from './game-choice.ts'
import { readName } from './game-info.ts'
import {
  type GameInfo,
  type GameRecord,
  type MoveStep,
  moveTo,
  type SavedGame,
} from './game-record.ts'
import { readNotes, underNotes, withNotes } from './notes.ts'
import { either } from './patterns.ts'
import { checkRoomForMove, readPoint } from './points.ts'
import { readLines } from './text-lines.ts'

const TAG_SIGN = String.raw`\[GameType "\d|\[Site "(?:www\.)?(?:PlayOK|kurnik)`
const SPACE = String.raw`\s{0,4}`
const MOVE = String.raw`${SPACE}[a-z]\d\d?${SPACE}`
/** `1. h8 i9 2. j8 white`, or `1. h8 i9 2. j8 i8 3. i7 --`. */
const SWAP_SIGN = String.raw`\b1\.${MOVE}${MOVE}2\.${MOVE}(?:(?:black|white)\b(?![ :]{1,3}[a-z]\d)|${MOVE}3\.${MOVE}--)`
/** One of its tags, or a swap opening pasted without them. */
export const PLAYOK_SIGN = new RegExp(either(TAG_SIGN, SWAP_SIGN), 'i')

const FIRST_TAG = /\[\w{1,30} "/
/** The moves follow, or the next game does if this one has none. */
const END_OF_TAGS = /"\](?:\s*(?=[^\s[])|(?:\r?\n){2,9}(?=\[Event "))/g
const TOKEN = /(\d{1,3})\.(?!\d)|\S+/g
const RESULT = /^(?:1-0|0-1|1\/2(?:-1\/2)?|\*)$/
const CHOICE = /^(?:--|black|white)$/i
/** Swap2 is settled before the sixth stone. */
const OPENING_STONES = 5
const GOMOKU = '61'

/** The games in a log, or in a download of many. */
export function readPlayOk(text: string, sign: number): SavedGame[] {
  const firstTag = text.slice(0, sign + 40).search(FIRST_TAG)
  const start = firstTag < 0 ? sign : firstTag
  const games: SavedGame[] = []
  for (let at = start; at < text.length;) {
    const tags = tagsAt(text, at)
    const body = at + tags.length
    const next = text.indexOf('[', body)
    const moves = text.slice(body, next < 0 ? undefined : next)
    games.push({ info: () => infoOf(tags, moves), read: (size) => readGame(tags, moves, size) })
    checkGameCount(games.length)
    at = body + moves.length
  }
  return underNotes(readLines(text.slice(0, start)), games)
}

function tagsAt(text: string, start: number): string {
  if (text[start] !== '[') return ''
  END_OF_TAGS.lastIndex = start
  return text.slice(start, END_OF_TAGS.test(text) ? END_OF_TAGS.lastIndex : undefined)
}

function tagOf(tags: string, name: string): string | undefined {
  const start = tags.indexOf(`[${name} "`)
  return start < 0 ? undefined : tags.slice(start + name.length + 3, tags.indexOf('"]', start))
}

function infoOf(tags: string, moves: string): GameInfo {
  const seats = [readName(tagOf(tags, 'Black')), readName(tagOf(tags, 'White'))]
  const [, before, choice] = /(\S{1,4})\s{0,4}\b(black|white)\b/i.exec(moves.slice(0, 100)) ?? []
  const isFirstSeat = before?.endsWith('.')
  const isSwapped = choice !== undefined && isFirstSeat !== /^b/i.test(choice)
  const [black, white] = isSwapped ? seats.reverse() : seats
  const score = tagOf(tags, 'Result') ?? /\S{0,7}$/.exec(moves.trimEnd().slice(-7))?.[0] ?? ''
  if (score.startsWith('1/2')) return { black, white, result: 'draw' }
  if (score !== '1-0' && score !== '0-1') return { black, white, result: null }
  return { black, white, result: (score === '1-0') === isSwapped ? 'white-won' : 'black-won' }
}

function readGame(tags: string, moves: string, defaultSize: number): GameRecord {
  const type = tagOf(tags, 'GameType')
  const [game = GOMOKU, side] = type?.split(',') ?? []
  if (game !== GOMOKU && Number(side ?? 0) < 13) {
    throw new InputError('invalid-record', `GameType ${quote(type ?? '')} is not PlayOK's Gomoku`)
  }
  const notes = readNotes(readLines(tags.replace(/\] ?\[/g, ']\n[')))
  const declared = side === undefined ? undefined : readSize(side)
  const size = declared ?? notes.size ?? defaultSize
  const steps = readTurns(moves, size)
  if (steps.length === 0) throw new InputError('empty-record', 'the PlayOK game holds no moves')
  return withNotes({ usualRule: 'standard', size: declared, steps }, notes, size)
}

function readTurns(moves: string, size: number): MoveStep[] {
  const steps: MoveStep[] = []
  let turns = 0
  let numbers = 0
  let isOver = false
  for (const [token, number] of moves.matchAll(TOKEN)) {
    const place = `move ${steps.length + 1}`
    const invalid = (cause: string) =>
      new InputError('invalid-record', `${place}: ${quote(token)} ${cause}`)
    if (isOver) throw invalid('comes after the result')
    if (number) {
      if (Number(number) !== ++numbers || turns !== 2 * (numbers - 1))
        throw invalid('is not the next number')
    } else if (RESULT.test(token)) isOver = true
    else {
      turns++
      if (steps.length <= OPENING_STONES && CHOICE.test(token)) continue
      checkRoomForMove(steps.length, size)
      steps.push(moveTo(readPoint(token, place, size)))
    }
  }
  if (isOver || turns > 2 * (numbers - 1)) return steps
  throw new InputError(
    'truncated-record',
    `move ${steps.length + 1}: a number has no move after it`,
  )
}
