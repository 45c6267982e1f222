/** The one place where a record meets the request and the rules. */
import { InputError, quote } from '../game/input-error.ts'
import type { Point } from '../game/point.ts'
import {
  atMove,
  checkMoveNumber,
  fromCells,
  fromMoves,
  type Position,
  play,
} from '../game/position.ts'
import { DEFAULT_VARIANT, RULES, type Rule, type Variant } from '../game/rules.ts'
import { BLACK, EMPTY, opponentOf, type Player, playerOf } from '../game/stones.ts'
import type { GameRecord } from './game-record.ts'
import { Playthrough } from './playthrough.ts'
import { lineError } from './text-lines.ts'

/** What a caller can say about a position. */
export interface ReplayOptions {
  /** Overrides the record's rule. */
  rule?: Rule | undefined
  /** The size of a record that declares none. */
  size?: number | undefined
  /** Stop after this many moves. Passes are not counted. */
  atMove?: number | undefined
  /** Whose turn it is in a diagram or a set-up position. */
  toMove?: Player | undefined
  /** Who began, in the formats that name no colours. */
  first?: Player | undefined
}

/**
 * The position that a record leads to. An option that the record contradicts is an error.
 * @example replay({ steps: readMoves('h8 i9', 15) }, { rule: 'renju' }).toMove // 'black'
 */
export function replay(record: GameRecord, options: ReplayOptions = {}): Position {
  const variant = variantOf(record, options)
  const first = record.first ?? options.first
  const board = new Playthrough(fromMoves([], variant, first), record.cells)
  let chosen: Position | undefined
  for (const step of record.steps) {
    if (board.moves === options.atMove && step.kind === 'move' && step.point !== null) {
      chosen = board.before(step)
    }
    board.take(step)
  }
  const toMove = options.toMove ?? record.toMove ?? loserOf(record, variant)
  if (record.unreadNote && !toMove) {
    const cause = 'is not understood, and may say whose turn it is; give toMove'
    throw lineError(record.unreadNote, cause, 'side-to-move-required')
  }
  const end = withFoul(board.end(toMove), record.lastMove)
  if (record.first && end.first) {
    checkSide(end, 'first', record.first, `the record says that ${record.first} began`)
  }
  if (record.toMove && !board.isSetUp) {
    checkSide(end, 'toMove', record.toMove, `the record says that ${record.toMove} is to move`)
  }
  if (options.atMove && board.moves === 0) atMove(end, options.atMove)
  checkMoveNumber('atMove', options.atMove ?? 0, board.moves)

  const position = chosen ?? end
  for (const option of ['first', 'toMove'] as const) {
    const side = options[option]
    if (side) checkSide(position, option, side, `${option} is ${side}`)
  }
  return position
}

function variantOf(record: GameRecord, options: ReplayOptions): Variant {
  const size = record.size ?? options.size ?? DEFAULT_VARIANT.size
  if (options.size !== undefined && options.size !== size) {
    throw conflict(`size is ${options.size}, but the position is on a ${size}×${size} board`)
  }
  const name = options.rule ?? record.rule ?? record.usualRule ?? DEFAULT_VARIANT.rule
  const rule = RULES.find((rule) => rule === name)
  if (rule) return { rule, size }
  const advice = `set rule to one of ${RULES.join(', ')} to read it under that rule`
  throw new InputError(
    'unsupported-rule',
    `the record's rule is ${quote(name)}, which is not played here; ${advice}`,
  )
}

function checkSide(position: Position, field: 'first' | 'toMove', side: Player, claim: string) {
  const found = position[field]
  if (found === side) return
  const facts = {
    first: found ? `${found} began` : 'these stones have no order; use toMove',
    toMove: `it is ${found}'s turn after these moves`,
  }
  throw conflict(`${claim}, but ${facts[field]}`)
}

function loserOf({ cells, isDiagram }: GameRecord, variant: Variant): Player | undefined {
  if (!cells || !isDiagram) return undefined
  const { winningLine } = fromCells(cells, variant, 'black')
  return winningLine ? opponentOf(playerOf(cells[winningLine[0]])) : undefined
}

/** Stones alone do not show that Black has lost on a forbidden point; the last move does. */
function withFoul(position: Position, lastMove?: Point): Position {
  if (lastMove === undefined || position.status !== 'playing') return position
  if (position.cells[lastMove] !== BLACK) return position
  const cells = position.cells.slice()
  cells[lastMove] = EMPTY
  const replayed = play(fromCells(cells, position, 'black'), lastMove)
  return replayed.foul ? replayed : position
}

const conflict = (message: string): InputError => new InputError('conflicting-fields', message)
