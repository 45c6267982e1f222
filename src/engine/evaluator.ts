import type { Side } from './board.ts'

/** One nat of a policy logit, and so of search depth. */
export const NAT = 128

/** What the search asks about the position on the board. Nobody has a five to make there. */
export interface Evaluator {
  /** Called once the board holds the root position. */
  start(): void
  /** 200 times the log-odds that `side`, who is to move, wins. */
  value(side: Side): number
  /** Turns each point of `moves`, from `from` up to `to`, into `logit << 8 | point`. */
  policy(side: Side, moves: Int32Array, from: number, to: number): void
}
