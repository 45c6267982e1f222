// The arithmetic of the search's margins and prices.

import { USUAL_DOUBT } from './evaluator.ts'
import { clamp, MOST_EVALUATION } from './score.ts'
import { tuning } from './tuning.ts'

/** Shares are in 128ths. */
export const shareOf = (amount: number, share: number): number => (amount * share) >> 7

/** Pruning tells no two values apart that both decide the game. */
export const undecided = (value: number): number => clamp(value, tuning.decisive)

/** A margin, scaled by the doubt that it will last. */
export const trusted = (margin: number, doubt: number): number =>
  ((margin * (tuning.baseDoubt + 8 * USUAL_DOUBT)) / (tuning.baseDoubt + 8 * doubt)) | 0

/** What a position that is not searched reports: a value between its own and the bound it passed. */
export const hedged = (evaluation: number, bound: number): number =>
  evaluation + shareOf(clamp(bound, MOST_EVALUATION) - evaluation, tuning.hedgeShare)

/** Beyond this deficit, a position becomes a leaf no sooner. */
const MOST_DEFICIT = 300

/** The depth at which a position that is not above beta becomes a leaf. It is sooner, the further below alpha. */
export const leafDepthAt = (deficit: number): number =>
  tuning.leafDepth + shareOf(Math.max(0, Math.min(MOST_DEFICIT, deficit)), tuning.leafSlope)
