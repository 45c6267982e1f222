import type { Variant } from '../game/rules.ts'
import { exp } from './exponent.ts'
import type { Side } from './packing.ts'

/** One nat of a policy logit, and so of search depth. */
export const NAT = 128
/** Moves further than this below the likeliest count as if they stood here. */
export const MOST_GAP = 1023
/** By gap: a move's probability, as a share of the likeliest move's. */
export const SHARE_OF_GAP = Float32Array.from({ length: MOST_GAP + 1 }, (_, gap) => exp(-gap / NAT))

/** A doubt says how far a search may move a value in one direction, in eighths of a logit. */
export const USUAL_DOUBT = 6
export const MOST_DOUBT = 15

/** A value's doubts upwards and downwards fit one byte. */
export const packDoubts = (up: number, down: number): number => (up << 4) | down
export const doubtUp = (doubts: number): number => doubts >> 4
export const doubtDown = (doubts: number): number => doubts & MOST_DOUBT

/** What the search asks about the position on the board. Nobody has a five to make there. */
export interface Evaluator {
  /** Called once the board holds the root position. */
  start(variant: Variant): void
  /** 200 times the log-odds that `side`, who is to move, wins. */
  value(side: Side): number
  /** The doubts of the last `value`, packed. */
  doubts(): number
  /** Where `policy` reads its points. */
  readonly candidates: Int32Array
  /** Packs each of the first `count` candidates with its logit. Returns the best eight or more, in order. */
  policy(side: Side, count: number): Int32Array
}
