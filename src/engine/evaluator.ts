import type { Side } from './board.ts'

/** One nat of a policy logit, and so of search depth. */
export const NAT = 128

export const USUAL_DOUBT = 6
export const MOST_DOUBT = 15

/** What the search asks about the position on the board. Nobody has a five to make there. */
export interface Evaluator {
  /** Called once the board holds the root position. */
  start(): void
  /** 200 times the log-odds that `side`, who is to move, wins. */
  value(side: Side): number
  /** How far a search is likely to move the last `value`, in eighths of a logit, up to MOST_DOUBT. */
  doubt(): number
  /** Turns each point of `moves`, from `from` up to `to`, into `logit << 8 | point`. */
  policy(side: Side, moves: Int32Array, from: number, to: number): void
  /** Where `likeliest` reads its points. */
  readonly candidates: Int32Array
  /** As `policy`, in place, for `count` candidates. Returns the best eight or more, in order. */
  likeliest(side: Side, count: number): Int32Array
}
