/** Moves as people type them: in any case, together or apart, with or without numbers and colours. */
import { InputError, quote } from '../game/input-error.ts'
import { fits, makePoint, type Point, parsePoint } from '../game/point.ts'
import { DEFAULT_VARIANT } from '../game/rules.ts'
import type { Player } from '../game/stones.ts'
import { type MoveStep, moveTo } from './game-record.ts'
import { either, LETTER } from './patterns.ts'
import { plainText } from './plain-text.ts'
import { ambiguousAxes, checkRoomForMove, readPoint } from './points.ts'
import { COLOUR_SIGN, COLOUR_WORD, sideOf } from './sides.ts'
import { MAX_CHARACTERS } from './text-lines.ts'

/** What may stand between moves and mean nothing. */
const GAP = String.raw`\t\r \u200b\ufeff\x60,;|"'*_.:=!?/>~•、。·・ー→“”‘’「」【】«»–—\-`
const POINT = String.raw`([a-z]\d+)`
const PASS = '(pass|пас|パス|패스)'
/** `1`, `(1)`, `Move 1`, `第1手`, `1수` or `1-й ход`. */
const NUMBER = String.raw`(?:[#第(]|move |turn |ход )?(\d+)(?:\)| ?(?:手目?|[步着수]|-?й? ?ход))?`
const SIDE_NAME = String.raw`(?:${COLOUR_WORD}|[bwxoчб])(?!${LETTER}|\d)|${COLOUR_SIGN}|[先后後]手|[●○⚫⚪]`
const SIDE = String.raw`(${SIDE_NAME})(?: plays| moves| stones| at\b|落子|下)?`
const MARK = String.raw`([\n()[\]]|$)`
const OTHER = String.raw`([a-z]+\d*|[^\n()[\]${GAP}]+)`
const TOKEN = new RegExp(`[${GAP}]*${either(POINT, PASS, NUMBER, SIDE, MARK, OTHER)}`, 'iy')
/** As chess books leave out the first move of a pair: `1... i9` or `1. ... i9`. */
const WHITE_OPENS = /^1(?:\. ?)?\.{3} ?[a-z]\d/i

/**
 * The moves of a list. Its numbers must count moves or pairs of moves, so that a lost move is
 * noticed. `isSwapped` says that O is Black.
 * @example readMoves('1. 黑 H8 2. 白 I9', 15)[1] // { kind: 'move', point: 294, player: 'white' }
 */
export function readMoves(typed: string, size: number, isSwapped = false): MoveStep[] {
  if (typed.length > MAX_CHARACTERS) {
    throw new InputError('invalid-record', `the moves take more than ${MAX_CHARACTERS} characters`)
  }
  const text = plainText(typed)
  if (WHITE_OPENS.test(text)) {
    const advice = 'if White began, remove the dots and write "First: white" above the moves'
    throw new InputError('invalid-point', `move 1: "1..." marks a move of White's; ${advice}`)
  }
  const list = new MoveList(size)
  TOKEN.lastIndex = 0
  while (TOKEN.lastIndex < text.length) {
    const [, point, pass, number, side, mark, other] = TOKEN.exec(text) ?? []
    if (point ?? other) list.addPoint(point ?? other)
    else if (pass) list.add(null)
    else if (number) list.count(number, text)
    else if (side) list.name(sideOf(side, isSwapped))
    else list.punctuate(mark)
  }
  return list.finish()
}

/** Whether a text starts as a list of moves does: with a point, after any number or colour. */
export function opensWithMove(text: string): boolean {
  let hasPass = false
  TOKEN.lastIndex = 0
  for (let tokens = 0; tokens < 8 && TOKEN.lastIndex < text.length; tokens++) {
    const [, point, pass, number = '', , , other] = TOKEN.exec(text) ?? []
    if (number.length > 3) return false
    if (point ?? other) return /^[a-v]/i.test(point ?? '')
    hasPass ||= pass !== undefined
  }
  return hasPass
}

/**
 * A list that holds only points.
 * @example readMoveList('1. H8 I9 2. J10').length // 3
 */
export const readMoveList = (text: string, size = DEFAULT_VARIANT.size): Point[] =>
  readMoves(text, size).map(
    ({ point }, index) => point ?? readPoint('pass', `move ${index + 1}`, size),
  )

/** @example makeMoveList([315, null, 294]) // 'h8passi9' */
export const makeMoveList = (moves: readonly (Point | null)[], separator = ''): string =>
  moves.map((point) => (point === null ? 'pass' : makePoint(point))).join(separator)

class MoveList {
  private readonly size: number
  private readonly moves: MoveStep[] = []
  private stones = 0
  /** Which ways of counting still fit, and how many moves came before the last number. */
  private byMove = true
  private byPair = true
  private numberedAt = -1
  /** The colour last named on this line, how many moves came before it, and how many were named. */
  private player: Player | undefined
  private namedAt = -1
  private names = 0
  private isAfterPoint = false

  constructor(size: number) {
    this.size = size
  }

  private get place(): string {
    return `move ${this.moves.length + 1}`
  }

  addPoint(word: string): void {
    const point = parsePoint(word)
    const isGood = point !== undefined && fits(point, this.size)
    this.add(isGood ? point : readPoint(word, this.place, this.size))
  }

  add(point: Point | null): void {
    checkRoomForMove(point === null ? this.moves.length - this.stones : this.stones++, this.size)
    if (this.names > 0 && !this.player)
      throw this.invalid('it names no colour, as earlier moves do')
    this.moves.push(this.player ? { ...moveTo(point), player: this.player } : moveTo(point))
    this.isAfterPoint = true
  }

  name(player: Player): void {
    if (this.namedAt === this.moves.length) throw this.invalid('a colour has no move after it')
    this.player = player
    this.namedAt = this.moves.length
    this.names++
    this.isAfterPoint = false
  }

  count(number: string, text: string): void {
    const count = this.moves.length
    this.byMove &&= Number(number) === count + 1
    this.byPair &&= Number(number) === Math.floor(count / 2) + 1
    const follows = this.numberedAt < 0 ? count === 0 : this.numberedAt < count
    this.numberedAt = count
    this.endClause()
    if (follows && (this.byMove || this.byPair)) return
    if (count === 0 && /(?:^|[^a-z\d])\d\d? ?[, ] ?\d/i.test(text.slice(0, 40))) {
      throw ambiguousAxes(this.place)
    }
    throw this.invalid(`${quote(number)} is neither a point such as h8 nor the next move number`)
  }

  /** Brackets may hold the list or a move, but straight after a move they hold an alternative. */
  punctuate(mark: string): void {
    if (this.isAfterPoint && /[([]/.test(mark)) {
      throw this.invalid('a bracket after a move may hold a variation; send the main line alone')
    }
    if (mark === '\n') this.endClause(this.isAfterPoint)
    else this.isAfterPoint = false
  }

  finish(): MoveStep[] {
    const { moves, numberedAt, namedAt } = this
    if (numberedAt === moves.length || namedAt === moves.length) {
      const lead = numberedAt === moves.length ? 'number' : 'colour'
      throw new InputError('truncated-record', `${this.place}: a ${lead} has no move after it`)
    }
    return this.names === 2 && numberedAt < 0 && moves[0].player ? interleave(moves) : moves
  }

  private endClause(isAfterPoint = false): void {
    if (this.namedAt < this.moves.length) this.player = undefined
    this.isAfterPoint = isAfterPoint
  }

  private invalid(cause: string): InputError {
    return new InputError('invalid-point', `${this.place}: ${cause}`)
  }
}

/** `Black: h8 j8` over `White: i9` lists each side's moves. White began only if it has more. */
function interleave(moves: MoveStep[]): MoveStep[] {
  const black = moves.filter(({ player }) => player === 'black')
  const white = moves.filter(({ player }) => player === 'white')
  if (moves.length === 2 || Math.abs(black.length - white.length) > 1) return moves
  const sides = white.length > black.length ? [white, black] : [black, white]
  return moves.map((_, ply) => sides[ply % 2][ply >> 1])
}
