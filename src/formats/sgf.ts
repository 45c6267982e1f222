/** What an SGF main line means: set-up stones, moves and passes, and the size and rule it declares. */
import { InputError, quote } from '../game/input-error.ts'
import { isOnBoard, type Point, pointAt } from '../game/point.ts'
import { BLACK, EMPTY, WHITE } from '../game/stones.ts'
import { readSize } from './board-size.ts'
import { readName } from './game-info.ts'
import type { GameInfo, GameRecord, SavedGame, Step } from './game-record.ts'
import { underNotes } from './notes.ts'
import { checkRoomForMove } from './points.ts'
import { readResult } from './results.ts'
import { findRuleName, readRuleName } from './rule-names.ts'
import { type Heading, type Property, parseSgf } from './sgf-syntax.ts'
import { readTurnComments } from './side-notes.ts'
import { checkSizeHints, readSizeComments } from './size-notes.ts'
import { lineError, readLines, type TextLine } from './text-lines.ts'

/** Go, because Go editors are used for Gomoku; Gomoku; and 5, which some Gomoku programs write. */
const GAME_TYPES = ['1', '4', '5']
/** `QPR` holds three stones. */
const MAX_OPENING = 5
const SET_UP: Record<string, number> = { AB: BLACK, AW: WHITE, AE: EMPTY }
/** As much of the game's name, event and first comment as is searched for a rule, a size or a turn. */
const MAX_TITLE = 400

/** The games of an SGF file, whose first `(` is at `start`. */
export function readSgf(text: string, start: number): SavedGame[] {
  const notes = readLines(text.slice(0, start))
  const stray = notes.find((line) => /\[[a-v]{2}\]/.test(line.text))
  if (stray) throw lineError(stray, 'is outside the SGF')
  const { games, mainLine } = parseSgf(text, start)
  const mainLineOf = (index: number) =>
    index === 0
      ? mainLine
      : parseSgf(text.slice(0, games[index + 1]?.start), games[index].start).mainLine
  return underNotes(
    notes,
    games.map((heading, index) => ({
      info: () => infoOf(heading),
      read: (size) => readMainLine(mainLineOf(index).flatMap(standardise), size),
    })),
  )
}

function infoOf({ PB, PW, RE }: Heading): GameInfo {
  const [black, white] = [PB, PW].map((name) => readName(name?.replace(/\\(.)/gs, '$1')))
  return { black, white, result: RE === '0' ? 'draw' : RE ? readResult(RE.slice(0, 40)) : null }
}

function readMainLine(properties: Property[], defaultSize: number): GameRecord {
  const title = titleOf(properties)
  const declared = declarationsOf(properties, title, defaultSize)
  const size = declared.size ?? defaultSize
  const steps: Step[] = []
  let moves = 0
  for (const property of properties) {
    const step = stepOf(property, size, moves)
    if (step) steps.push(step)
    if (step?.kind === 'move' && step.point !== null) checkRoomForMove(moves++, size)
  }
  if (steps.every((step) => step.kind === 'move' && step.point === null)) {
    throw new InputError('empty-record', 'the SGF holds no moves and no set-up stones')
  }
  if (steps.some(({ kind }) => kind !== 'set-up')) return { ...declared, steps }
  const { toMove, unreadNote } = readTurnComments(title)
  if (!toMove) return { ...declared, steps, unreadNote }
  return { ...declared, steps: [...steps, { kind: 'turn', player: toMove }] }
}

/** Old files spell names out, as in `AddBlack`. Gomoku Quest keeps its opening in `QPR` and `QSLW`. */
function standardise({ name, value }: Property): Property[] {
  if (name === 'QPR') {
    const opening = value.split(',', MAX_OPENING + 1)
    if (opening.length > MAX_OPENING) throw unreadable(name, value, 'is too long for an opening')
    return opening.map((point, index) => ({ name: index % 2 === 0 ? 'B' : 'W', value: point }))
  }
  if (name === 'QSLW') return value === '' ? [] : [{ name: 'W', value }]
  const capitals = name.length === 1 && name < 'a' ? name : name.replace(/[a-z]+/g, '')
  if (capitals === '' || (name.startsWith('Q') && /^[a-v]{2}(?:,|$)/.test(value))) {
    throw unreadable(name, value, 'may hold stones, but is not a known property')
  }
  return [{ name: capitals, value }]
}

/** What `SZ` and `RU` say, or else the title. */
function declarationsOf(
  properties: Property[],
  title: TextLine[],
  defaultSize: number,
): Pick<GameRecord, 'rule' | 'size'> {
  const once = (name: string): string | undefined => {
    const [first, ...others] = properties.filter((property) => property.name === name)
    const other = others.find(({ value }) => value !== first.value)
    if (other) throw unreadable(name, other.value, `contradicts an earlier ${name}`)
    return first?.value.trim() || undefined
  }
  const [type, size, rule] = ['GM', 'SZ', 'RU'].map(once)
  if (type && !GAME_TYPES.includes(type)) {
    throw unreadable('GM', type, 'declares another game than Gomoku')
  }
  const noted = readSizeComments(size ? [] : title)
  checkSizeHints(noted.sizeHints, defaultSize)
  return {
    size: size ? readSize(size) : noted.size,
    rule: rule ? readRuleName(rule) : findRuleName(title.map(({ text }) => text).join('\n')),
  }
}

function titleOf(properties: Property[]): TextLine[] {
  const firstMove = properties.findIndex(({ name }) => name === 'B' || name === 'W')
  const root = firstMove < 0 ? properties : properties.slice(0, firstMove)
  const texts = root.filter(({ name }) => /^(?:GN|EV|GC|C)$/.test(name)).slice(0, 4)
  return texts.map(({ name, value }) => ({ text: value.slice(0, MAX_TITLE), number: 0, name }))
}

function stepOf({ name, value }: Property, size: number, moves: number): Step | undefined {
  if (name === 'B' || name === 'W') {
    const isPass = value.trim() === '' || (value === 'tt' && size < 20)
    const point = isPass ? null : readSgfPoint(value, size, `move ${moves + 1}`)
    return { kind: 'move', point, player: name === 'B' ? 'black' : 'white' }
  }
  if (name === 'PL') {
    if (!/^[bw12]$/i.test(value)) throw unreadable(name, value, 'names neither B nor W')
    return { kind: 'turn', player: /[b1]/i.test(value) ? 'black' : 'white' }
  }
  if (!Object.hasOwn(SET_UP, name) || value === '') return undefined
  const [from, to = from, more] = value
    .split(':', 3)
    .map((corner) => readSgfPoint(corner, size, name))
  if (more !== undefined) throw unreadable(name, value, 'is neither a point nor a rectangle')
  return { kind: 'set-up', corners: [from, to], cell: SET_UP[name] }
}

/** Column then row, from `aa` at the top left. An error begins with `place`. */
function readSgfPoint(value: string, size: number, place: string): Point {
  const letters = value.trim()
  const [col, row] = [letters.charCodeAt(0) - 97, letters.charCodeAt(1) - 97]
  if (letters.length === 2 && isOnBoard(row, col, size)) return pointAt(row, col, size)
  const range = `from aa to ${String.fromCharCode(96 + size).repeat(2)}`
  const cause = `${quote(value)} is not an SGF point of a ${size}×${size} board, ${range}`
  throw new InputError('invalid-point', `${place}: ${cause}`)
}

const unreadable = (name: string, value: string, cause: string): InputError =>
  new InputError('invalid-record', `${quote(`${name}[${value}]`)} ${cause}`)
