/**
 * The text around a game. Titles, names and dates are skipped. Whatever holds a point, or speaks of
 * the turn, the colours, the rule or the size, is understood or refused by name.
 */
import { InputError, quote } from '../game/input-error.ts'
import { centreOf, distance, fits, makePoint, type Point, parsePoint } from '../game/point.ts'
import { isStone } from '../game/stones.ts'
import { playerNamedBy, readInfo } from './game-info.ts'
import type { Declarations, GameRecord, SavedGame, Step } from './game-record.ts'
import { anyOf, has } from './patterns.ts'
import { isResult } from './results.ts'
import { readRuleNotes, speaksOfRule } from './rule-notes.ts'
import { readSideNotes, type SideNotes, speaksOfSides } from './side-notes.ts'
import { checkSizeHints, readSizeNotes, type SizeNotes, speaksOfSize } from './size-notes.ts'
import {
  isComment,
  isProse,
  lineError,
  readField,
  splitFields,
  type TextLine,
} from './text-lines.ts'

export interface Notes extends SideNotes, SizeNotes, Pick<Declarations, 'rule'> {
  lines: TextLine[]
}

/** Fields whose value never bears on the position. */
const ASIDE_KEY = anyOf(
  '^(?:round|site|place|location|venue|table|author|annotator|source|url|link|(?:game ?)?id)$',
  String.raw`^[\w ]{0,12}(?:elo|rating|rank|team|country|time(?: ?control| left)?|date|clock)$`,
  '^(?:[日时時][期间間付]|地点|場所|날짜|일시|장소|дата|время|место|тур)$',
)
/** Fields whose value may be a code such as `A3`. */
const CODE_KEY = /^(?:round|table|(?:game ?)?id)$/
/** Renju's openings are named D1 to D13 and I1 to I13, with a capital. */
const OPENING_CODE = /^\W{0,2}(?:[Oo]pening|OPENING)\W{1,3}[DI](?:1[0-3]|[1-9])\b/
/** A nickname in a tag is never anything else, though it may be `a1b2c3` or `white_first`. */
const NICKNAME_TAG = /^\[(?:Black|White) "[^\s"]{2,}"\]$/
const TITLE_KEY = /^(?:event|title|tournament|name|赛事|比赛|大会|대회|турнир)$/
/** Fields that may speak of stones that the game has. */
const REMARK_KEY = /^(?:last move|moves|winning line|result)$/
const WORDLESS = anyOf(
  // A rule across the page.
  '^[-=_*~]{3,200}$',
  // A date, a year or a time of day.
  String.raw`^\d{4}[-./年년] ?\d\d?[-./月월]|^\d\d?([-./])\d\d?\1(?:\d{4}\b|\d\d$)`,
  String.raw`^(?:19|20)\d\d(?:[01]\d[0-3]\d)?$|^\d\d?:[0-5]\d$`,
  // A size, or two short names.
  String.raw`^\d\d? ?(?:[xX×*]|by) ?\d\d?$|^\d\d?[路줄道]|^SZ\[\d\d?\]$|^\w{1,2} vs\b`,
)
const POINTS = /(?<![a-z\d])(?:[a-z]\d\d?)+(?![a-z\d])/gi
/** A value that is one point, or starts with two. */
const MOVES_VALUE = /^[a-v]\d\d?(?:[.!?]{0,2}$|[ ,;]{1,3}[a-v]\d)/i
/** A Cyrillic letter that looks like a column's, and a row. */
const CYRILLIC_POINT = /(?<![а-яё\d])[авсенкмо]\d\d?(?![а-яё\d])/i

const keyOf = (text: string): string => readField(text)?.key ?? ''
const isPlayer = (text: string): boolean =>
  playerNamedBy(keyOf(text)) !== undefined || /^players?(?: ?\d)?$/.test(keyOf(text))
const isName = (text: string): boolean => isPlayer(text) || TITLE_KEY.test(keyOf(text))
const isAside = (text: string): boolean => has(keyOf(text), ASIDE_KEY) || NICKNAME_TAG.test(text)

/** Whether a line can be a note at all. */
export const isNote = (text: string): boolean =>
  isComment(text) ||
  readField(text) !== undefined ||
  isProse(text) ||
  speaksOfSides(text) ||
  has(text, WORDLESS)

/** Whether free text says something that a note can say, rather than being a mistyped move. */
export const isRemark = (text: string): boolean =>
  isResult(text) || speaksOfSides(text) || speaksOfRule(text) || speaksOfSize(text)

/** A game's notes. The rule and the size may also come from `heading`, the top of its file. */
export function readNotes(lines: TextLine[], heading: TextLine[] = lines): Notes {
  for (const line of lines) {
    if (/\ufffd.?\ufffd/.test(line.text) && !isName(line.text) && !isAside(line.text)) {
      throw lineError(line, 'is not UTF-8; save the file as UTF-8 text')
    }
  }
  const own = readVariantNotes(lines)
  const shared = heading === lines ? own : readVariantNotes(heading)
  const sides = readSideNotes(
    lines.filter(({ text }) => !isAside(text)),
    isName,
  )
  const { size, sizeHints } = own.size || own.sizeHints.length > 0 ? own : shared
  return { ...sides, rule: own.rule ?? shared.rule, size, sizeHints, lines }
}

function readVariantNotes(lines: TextLine[]): SizeNotes & Pick<Notes, 'rule'> {
  const fields = lines.flatMap(splitFields).filter(({ text }) => !isAside(text) && !isPlayer(text))
  return { ...readSizeNotes(fields), rule: readRuleNotes(fields) }
}

/** A record with what its notes declare, which must agree with it. `size` is the board's. */
export function withNotes(record: GameRecord, notes: Notes, size: number): GameRecord {
  for (const line of notes.lines) checkPoints(line, record, size)
  if (!record.size) checkSizeHints(notes.sizeHints, size)
  for (const field of ['rule', 'size'] as const) {
    const [own, noted] = [record[field], notes[field]]
    if (own === undefined || noted === undefined || own === noted) continue
    const cause = `the record's ${field} is ${quote(String(own))}, but a note says ${quote(String(noted))}`
    throw new InputError('invalid-record', cause)
  }
  const declared = { rule: record.rule ?? notes.rule, size: record.size ?? notes.size }
  if (record.cells) return { ...record, ...declared, unreadNote: notes.unreadNote }
  // Above moves, "White first" may mean either, so it is read only where both are true.
  const first = record.first ?? notes.first ?? notes.leader
  const toMove = notes.toMove ?? (notes.leader === 'white' ? 'white' : undefined)
  return { ...record, ...declared, first, toMove }
}

/** The games of a file in a strict format, with the notes that someone has put around them. */
export function underNotes(lines: TextLine[], games: SavedGame[]): SavedGame[] {
  if (lines.length === 0) return games
  const stray = lines.find(({ text }) => !isNote(text))
  if (stray) throw lineError(stray, 'is outside the game')
  const noted = games.length === 1 ? readInfo(lines) : undefined
  return games.map((game) => ({
    info() {
      const { black, white, result } = game.info()
      if (!noted) return { black, white, result }
      return {
        black: black ?? noted.black,
        white: white ?? noted.white,
        result: result ?? noted.result,
      }
    },
    read(size) {
      const notes = readNotes(lines)
      const record = game.read(notes.size ?? size)
      return withNotes(record, notes, record.size ?? notes.size ?? size)
    },
  }))
}

/** The points that a text names, wherever they stand in it. */
export const pointsIn = (text: string): Point[] =>
  (text.match(POINTS)?.join('').match(/\D\d+/g) ?? []).flatMap((name) => parsePoint(name) ?? [])

/** A point in a note may be a move. Only a remark on a stone of the game is sure not to be one. */
function checkPoints(line: TextLine, record: GameRecord, size: number): void {
  const { cells, steps } = record
  const { text } = line
  const advice = 'put it with the moves, or remove it'
  const points = pointsIn(text).filter((point) => fits(point, size))
  if (isLabel(text, points) || (points.length === 1 && namesOpening(text, record, size))) return
  const [cyrillic] = CYRILLIC_POINT.exec(text) ?? []
  if (cyrillic)
    throw lineError(line, `holds ${quote(cyrillic)}, which looks like a point; ${advice}`)
  const isPlayed = (point: Point) =>
    (cells && isStone(cells[point])) ||
    steps.some((step) => step.kind === 'move' && step.point === point)
  const mayRemark = isComment(text) || isResult(text) || REMARK_KEY.test(keyOf(text))
  const point = mayRemark ? [...new Set(points)].find((point) => !isPlayed(point)) : points[0]
  if (point === undefined) return
  throw lineError(line, `holds the point ${makePoint(point)}, but is not read as moves; ${advice}`)
}

/** Whether what looks like points in a line is only part of a name, a date or a code. */
function isLabel(text: string, points: Point[]): boolean {
  if (NICKNAME_TAG.test(text)) return true
  const { key = '', value = '' } = readField(text) ?? {}
  if (points.length === 1 && CODE_KEY.test(key)) return true
  return !MOVES_VALUE.test(value) && (isAside(text) || (isName(text) && points.length < 3))
}

/** `Opening: I9` is one of Renju's openings, and no move, only if the game opens as they all do. */
function namesOpening(text: string, { cells, steps }: GameRecord, size: number): boolean {
  if (!OPENING_CODE.test(text)) return false
  const fromCentre = (step: Step) =>
    step.kind === 'move' && step.point !== null ? distance(step.point, centreOf(size)) : size
  return cells !== undefined || steps.slice(0, 3).every((step, ply) => fromCentre(step) <= ply)
}
