/**
 * Piskvork's .psq: a header, one `x,y` or `x,y,ms` a line counted from 1 at the top left, then a
 * trailer of engine names, an error code and perhaps a number with the tournament's name.
 */
import { InputError } from '../game/input-error.ts'
import { isOnBoard, type Point, pointAt } from '../game/point.ts'
import { readSize } from './board-size.ts'
import { readName } from './game-info.ts'
import { type GameRecord, moveTo, type SavedGame } from './game-record.ts'
import { pointsIn, underNotes } from './notes.ts'
import { checkRoomForMove } from './points.ts'
import { readRuleName } from './rule-names.ts'
import { lineError, type TextLine } from './text-lines.ts'

/** The last number says which of the two named players began. */
const HEADER = /^Piskvorky\s+(\d+x\d+)\s*,(?:[^,]*,\s*(\d))?/i
/** A header has two commas, and every move has another. */
const RUN_ON = /^(?:[^,]*,){2}[^,]*\d,\d/
const MOVE = /^(\d+)\s*,\s*(\d+)(\s*,\s*-?\d+)?$/
const TOURNAMENT = /^-?\d,\s*([a-z][^,]{2,})$/i
/** No engine's name starts as a move does. */
const BROKEN_MOVE = /^-?\d+\s*[,;]|^\d+[\s.]+\d|^\w{0,2},\d/
const ERROR_CODE = /^-?\d+$/

const isHeader = ({ text }: TextLine): boolean => /^Piskvorky\s+\d/i.test(text)
const isEngine = ({ text }: TextLine): boolean =>
  /\.(?:zip|exe)$/i.test(text) || (/^[^\s:]+$/.test(text) && !pointsIn(text.split(/\W/)[0]).length)

export const isPsq = (lines: TextLine[]): boolean => lines.some(isHeader)

/** The games in a .psq file, or in several run together. */
export function readPsq(lines: TextLine[]): SavedGame[] {
  const starts = lines.flatMap((line, index) => (isHeader(line) ? [index] : []))
  const games = starts.map((start, index) => readGame(lines.slice(start, starts[index + 1])))
  return underNotes(lines.slice(0, starts[0]), games)
}

function readGame([header, ...body]: TextLine[]): SavedGame {
  const [, size, opener] = HEADER.exec(header.text) ?? []
  const count = body.findLastIndex(({ text }) => MOVE.test(text)) + 1
  const trailer = body.slice(count)
  const [, tournament = ''] = trailer.map(({ text }) => TOURNAMENT.exec(text)).find(Boolean) ?? []
  const words = trailer.filter(
    ({ text }) => ![TOURNAMENT, BROKEN_MOVE, ERROR_CODE].some((it) => it.test(text)),
  )
  // Two lines before the error code are the engines, whatever they look like.
  const isNamed = trailer.some(({ text }, index) => index >= 2 && ERROR_CODE.test(text))
  const engines = words.slice(0, 2).filter((line) => isNamed || isEngine(line))
  const names =
    engines.length === 2
      ? engines.map(({ text }) => readName(text.replace(/\.(?:zip|exe)$/i, '')))
      : []
  const [black = null, white = null] = opener === '1' ? names.reverse() : names

  function read(): GameRecord {
    if (!size) throw lineError(header, 'is not a header such as "Piskvorky 15x15, 11:11, 0"')
    if (RUN_ON.test(header.text)) {
      const advice = 'each needs a line of its own, which curl keeps with --data-binary'
      throw lineError(header, `runs on into the moves; ${advice}`)
    }
    const side = readSize(size)
    checkRoomForMove(count - 1, side)
    const steps = body.slice(0, count).map((line) => moveTo(readMove(line, side)))
    checkEnding(body, count)
    const broken = trailer.find(({ text }) => BROKEN_MOVE.test(text) && !TOURNAMENT.test(text))
    if (broken) throw lineError(broken, 'is not a move')
    if (count === 0) throw new InputError('empty-record', 'the .psq file holds no moves')
    const [league] = /renju|standard|caro|freestyle/i.exec(tournament) ?? []
    return { size: side, rule: league && readRuleName(league), steps }
  }
  const game = { info: () => ({ black, white, result: null }), read }
  return underNotes(
    words.filter((line) => !engines.includes(line)),
    [game],
  )[0]
}

function readMove(line: TextLine, size: number): Point {
  const [, x, y] = (MOVE.exec(line.text) ?? []).map(Number)
  if (x === undefined) throw lineError(line, 'is not a move such as 8,8 or 8,8,120')
  if (!isOnBoard(y - 1, x - 1, size)) {
    throw lineError(line, `is off the board: x and y run from 1 to ${size}`)
  }
  return pointAt(y - 1, x - 1, size)
}

/** A trailer is optional, so a cut shows only as a last line that is the first part of a move. */
function checkEnding(body: TextLine[], count: number): void {
  const last = body.at(-1)
  if (!last) return
  const isTimed = ({ text }: TextLine) => MOVE.exec(text)?.[3] !== undefined
  const cut =
    count === body.length
      ? count > 1 && !isTimed(last) && body.slice(0, -1).every(isTimed)
      : count === body.length - 1 && /^(?:[1-9]\d?,?|\d+,\d+,)$/.test(last.text)
  if (cut) throw lineError(last, 'is only part of a move: the file is cut off', 'truncated-record')
}
