/** What a reader finds in a file, as plain data. Only `replay` judges it by the rules. */
import type { Point } from '../game/point.ts'
import type { Rule } from '../game/rules.ts'
import type { Player } from '../game/stones.ts'
import type { TextLine } from './text-lines.ts'

export const RESULTS = ['black-won', 'white-won', 'draw'] as const
export type Result = (typeof RESULTS)[number]

/** Who played, by the colours that they had after any swap, and the result that the record gives. */
export interface GameInfo {
  black: string | null
  white: string | null
  result: Result | null
}

export const NO_INFO: GameInfo = { black: null, white: null, result: null }

/** A stone, or a pass if `point` is null. Most formats do not name the player. */
export interface MoveStep {
  kind: 'move'
  point: Point | null
  player?: Player | undefined
}

export type Step =
  | MoveStep
  /** Fills the rectangle between two corners with stones, or empties it. */
  | { kind: 'set-up'; corners: readonly [Point, Point]; cell: number }
  | { kind: 'turn'; player: Player }

/** What a record says about the game as a whole. */
export interface Declarations {
  /** One of `RULES`, or the record's own words for a rule that is not played here. */
  rule?: string | undefined
  /** The rule that the format's games are played under, unless one is declared. */
  usualRule?: Rule
  size?: number | undefined
  first?: Player | undefined
  /** Whose turn it is at the end. */
  toMove?: Player | undefined
}

export interface GameRecord extends Declarations {
  /** The stones that stand before the first step. */
  cells?: Uint8Array | undefined
  /** A diagram of a finished game need not say whose turn it is. */
  isDiagram?: boolean
  /** Which of `cells` was played last. */
  lastMove?: Point | undefined
  /** A note that was not understood and may give the turn, which the stones then do not settle. */
  unreadNote?: TextLine | undefined
  steps: readonly Step[]
}

/** One game of a file. Only the chosen game is read, so a fault in another does no harm. */
export interface SavedGame {
  info(): GameInfo
  /** `size` is the board's, unless the game declares its own. */
  read(size: number): GameRecord
}

export const moveTo = (point: Point | null): MoveStep => ({ kind: 'move', point })
