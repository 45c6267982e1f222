// The scale of scores. All are for the side to move.

import { exp } from './exponent.ts'

export const VALUE_PER_LOGIT = 200
/** No evaluation passes this. */
export const MOST_EVALUATION = 2000
/** Every likely defence loses, but some have not been tried. */
export const LIKELY_WIN = 2400
/** A proven win scores this, less the plies to the five. */
export const WIN = 30000
/** A move onto a forbidden point loses sooner than any five. */
export const FOUL = 1 - WIN
/** Scores beyond this are proofs. */
export const PROVEN = WIN - 1000
/** Turns the search's scores into the odds that games bear out. `tools/fit-odds.ts` measures it. */
export const ODDS_FACTOR = 0.94
/** The value that users see for a proven result. */
export const FORCED_VALUE = 10000

export const clamp = (value: number, limit: number): number =>
  Math.max(-limit, Math.min(limit, value))

/** @example winProbability(412) // 0.887 */
export function winProbability(value: number): number {
  if (Math.abs(value) >= FORCED_VALUE) return value > 0 ? 1 : 0
  return 1 / (1 + exp(-value / VALUE_PER_LOGIT))
}
