// How a position is shown to the network. Each point has a key per direction, which numbers the
// state of its four neighbours on either side. A new stone adds a constant to each key that sees it.

import { colOf, FRAME, FRAME_POINTS, type Point, pointAt, rowOf, STEPS } from '../../game/point.ts'
import type { Rule } from '../../game/rules.ts'
import { REACH } from '../../game/windows.ts'
import { WAYS } from '../geometry.ts'
import { HALF_KEYS, OFFSETS } from './shape.ts'

/** The sections of weights for Black's view and for White's. */
export const SECTIONS_OF: Record<Rule, readonly [number, number]> = {
  freestyle: [0, 0],
  standard: [1, 1],
  renju: [2, 3],
}

/** Where the states of a side with this many cells on the board begin. */
export const firstHalfKey = (cells: number): number => (3 ** cells - 1) / 2

const POWERS = [1, 3, 9, 27]
const FIRST_HALF_KEYS = [0, 1, 2, 3, 4].map(firstHalfKey)

/** How many of the next four cells in one dimension are on the board. */
const cellsAhead = (at: number, step: number, size: number): number =>
  step === 0 ? REACH : Math.min(REACH, step > 0 ? size - 1 - at : at)

/** Writes each key of an empty board, by `point * WAYS + way`. A point that it lacks gets `absent`. */
export function writeEmptyKeys(keys: Uint16Array, size: number, absent: number): void {
  keys.fill(absent)
  for (let way = 0; way < WAYS; way++) {
    const [down, right] = STEPS[way]
    for (let row = 0; row < size; row++) {
      for (let col = 0; col < size; col++) {
        const before = Math.min(cellsAhead(row, -down, size), cellsAhead(col, -right, size))
        const after = Math.min(cellsAhead(row, down, size), cellsAhead(col, right, size))
        keys[pointAt(row, col, size) * WAYS + way] =
          HALF_KEYS * FIRST_HALF_KEYS[before] + FIRST_HALF_KEYS[after]
      }
    }
  }
}

/** By half of a key: a bit for each of its cells that is empty, the nearest first. */
export const EMPTY_CELLS = Uint8Array.from({ length: HALF_KEYS }, (_, half) => {
  const cells = FIRST_HALF_KEYS.findLastIndex((first) => first <= half)
  const isEmpty = (power: number) => Math.floor((half - FIRST_HALF_KEYS[cells]) / power) % 3 === 0
  return POWERS.slice(0, cells).reduce((bits, power, i) => bits | (Number(isEmpty(power)) << i), 0)
})

/**
 * The points that see a stone: on each line the four after it, and then the four before it. A stone
 * of the viewer's adds `step` to such a point's key, and an enemy stone twice that.
 */
export const SIGHTS = STEPS.flatMap(([down, right], way) =>
  [1, -1].flatMap((sign) =>
    POWERS.map((power, i) => ({
      way,
      down: sign * (i + 1) * down,
      right: sign * (i + 1) * right,
      step: sign > 0 ? HALF_KEYS * power : power,
    })),
  ),
)

const NEAR = 5

const SPAN = 2 * FRAME - 1
const MIDDLE = (SPAN * SPAN) >> 1

/**
 * By point: its place on a grid so wide that the difference of two places says how the points lie.
 * The last is `NO_POINT`'s, which stands for a move that is not known.
 */
export const SPOTS = Uint16Array.from({ length: FRAME_POINTS + 1 }, (_, point) =>
  point < FRAME_POINTS ? rowOf(point, FRAME) * SPAN + colOf(point) : SPAN * SPAN,
)

/** By `spotFrom(move) - SPOTS[point]`: how the point lies from the move. */
export const OFFSET_OF = Uint8Array.from({ length: SPAN * SPAN + MIDDLE + 1 }, (_, index) => {
  if (index >= SPAN * SPAN) return OFFSETS - 1
  const rows = Math.abs(Math.floor(index / SPAN) - FRAME + 1)
  const cols = Math.abs((index % SPAN) - FRAME + 1)
  const long = Math.max(rows, cols)
  return long > NEAR ? OFFSETS - 2 : (long * (long + 1)) / 2 + Math.min(rows, cols)
})

export const spotFrom = (move: Point): number => SPOTS[move] + MIDDLE
