// An evaluation is noisy, and so is that of the position before it, but in another way. So a new
// position's value is drawn towards what its parent's value and the move's likelihood foretold.

import { FRAME_POINTS } from '../game/point.ts'
import { shareOf } from './margins.ts'
import { clamp } from './score.ts'
import { tuning } from './tuning.ts'

const NONE = 1 << 20
/** Beyond this gap, a less likely move is not taken to be any worse. */
const WIDEST_GAP = 500

/** By ply: the value that is foretold for its mover. */
const forecasts = new Int32Array(FRAME_POINTS + 2)

export function clearForecasts(): void {
  forecasts.fill(NONE)
}

/** Before a move from a position with this value, which is `gap` less likely than the likeliest. */
export function foretell(ply: number, value: number, gap: number): void {
  forecasts[ply + 1] = shareOf(Math.min(gap, WIDEST_GAP), tuning.forecastSlope) - value
}

/** Before a forced move, whose position has no evaluation. */
export function foretellNothing(ply: number): void {
  forecasts[ply + 1] = NONE
}

export function towardsForecast(evaluation: number, ply: number): number {
  if (forecasts[ply] === NONE) return evaluation
  const surprise = clamp(forecasts[ply] - evaluation, tuning.mostSurprise)
  return evaluation + shareOf(surprise, tuning.forecastShare)
}
