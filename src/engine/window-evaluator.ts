// The window evaluator. Every five points in a row that only one player has stones in count for that
// player, more for each stone, so an open shape, which lies in more windows, outweighs a blocked one.

import { FRAME_POINTS, type Point } from '../game/point.ts'
import type { Stones } from '../game/stones.ts'
import { countBits, lowestBit, windowsThrough } from '../game/windows.ts'
import { liveOn, setUp, stonesOn } from './board.ts'
import { type Evaluator, NAT, packDoubts, USUAL_DOUBT } from './evaluator.ts'
import { log } from './exponent.ts'
import { FRAME_LINES, LINE_OF, PLACE_OF, WAYS } from './geometry.ts'
import { listEmpty } from './moves.ts'
import { pack, type Side } from './packing.ts'
import { keepAllowed } from './rules.ts'
import { spend } from './work.ts'

const candidates = new Int32Array(FRAME_POINTS)

/** A window's score, by how many stones it holds. */
const SCORES = [0, 1, 8, 36, 150, 5000]
/** By a window's five bits: its score, and what one more stone adds to it. */
const SCORE_OF = Int32Array.from({ length: 32 }, (_, bits) => SCORES[countBits(bits)])
const GAIN_OF = SCORE_OF.map((score, bits) => SCORES[Math.min(5, countBits(bits) + 1)] - score)
/** The mover's windows count for more, as it fills them first. In quarters. */
const MOVER_WEIGHT = 5
/** A move with twice the gain is 2 to this power times as likely. */
const SHARPNESS = 4
const VALUE_WORK = 90
const POINT_WORK = 10

function sumWindows(table: Int32Array, line: number, side: Side, among: number): number {
  const stones = stonesOn(line, side)
  let sum = 0
  for (let open = liveOn(line, side) & among; open !== 0; open &= open - 1) {
    sum += table[(stones >> lowestBit(open)) & 31]
  }
  return sum
}

function totalOf(side: Side): number {
  let total = 0
  for (let line = 0; line < FRAME_LINES; line++) {
    if (stonesOn(line, side) !== 0) total += sumWindows(SCORE_OF, line, side, -1)
  }
  return total
}

/** What a stone at `point` builds for `side`, plus what it denies the opponent. */
function gainAt(side: Side, point: Point): number {
  let gain = 0
  for (let index = point * WAYS; index < (point + 1) * WAYS; index++) {
    const through = windowsThrough(PLACE_OF[index])
    gain += MOVER_WEIGHT * sumWindows(GAIN_OF, LINE_OF[index], side, through)
    gain += 4 * sumWindows(GAIN_OF, LINE_OF[index], side ^ 1, through)
  }
  return gain
}

export const windows: Evaluator = {
  start() {},

  value(side) {
    spend(VALUE_WORK)
    return (MOVER_WEIGHT * totalOf(side) - 4 * totalOf(side ^ 1)) >> 2
  },

  doubts: () => packDoubts(USUAL_DOUBT, USUAL_DOUBT),

  candidates,

  policy(side, count) {
    spend(POINT_WORK * count)
    for (let i = 0; i < count; i++) {
      candidates[i] = pack(SHARPNESS * NAT * log(1 + gainAt(side, candidates[i])), candidates[i])
    }
    return candidates.subarray(0, count).sort().reverse()
  },
}

/**
 * Every allowed point by what one stone there gains, best first. It looks no further than that.
 * Where every empty point is forbidden, it lists those.
 */
export function rankByWindows(stones: Stones): { move: Point; score: number }[] {
  const side = setUp(stones)
  const count = keepAllowed(side, candidates, listEmpty(candidates)) || listEmpty(candidates)
  return [...candidates.subarray(0, count)]
    .map((move) => ({ move, score: gainAt(side, move) }))
    .sort((a, b) => b.score - a.score)
}
