// Shows a sample to the trainer's network: for each empty point, the rows of weights that it reads.

import { WAYS } from '../../src/engine/geometry.ts'
import { OFFSET_OF, SPOTS, spotFrom, writeEmptyKeys } from '../../src/engine/network/inputs.ts'
import { KEY_ROWS, OFFSETS, TAKEN, WIDTH } from '../../src/engine/network/shape.ts'
import { NO_POINT } from '../../src/engine/packing.ts'
import { FRAME_POINTS, type Point, pointAt } from '../../src/game/point.ts'
import { LARGEST_SIZE } from '../../src/game/rules.ts'
import { ROW_OF_KEY } from './parts.ts'
import { DEFENCE_COUNT, type Sample, STONE_COUNT, STONES } from './sample.ts'
import { bytes, indices, simd } from './simd.ts'
import { SIGHT, WATCHER_COUNTS, WATCHERS } from './watchers.ts'

/** A point has four rows in the mover's view, and then four in the opponent's. */
const SLOTS = 2 * WAYS

/** The addresses of one view's rows, and of the features that they give each point. */
export interface View {
  rows: number
  features: number
}

const rowOfKey = indices(ROW_OF_KEY.length)
rowOfKey.set(ROW_OF_KEY)
/** By `point * WAYS + way`: the mover's key in the low half, and the opponent's in the high. */
const keyHalves = indices(FRAME_POINTS * SLOTS)
const keys = new Int32Array(keyHalves.buffer, keyHalves.byteOffset, FRAME_POINTS * WAYS)
const emptyKeys = Array.from({ length: LARGEST_SIZE + 1 }, (_, size) => {
  const halves = new Uint16Array(FRAME_POINTS * WAYS)
  writeEmptyKeys(halves, size, TAKEN)
  return Int32Array.from(halves, (key) => (key << 16) | key)
})
const taken = new Uint8Array(FRAME_POINTS)
const valueRows = indices(FRAME_POINTS * SLOTS)

export const [OWN_VIEW, ENEMY_VIEW]: View[] = [0, 1].map((view) => ({
  rows: valueRows.subarray(view * WAYS).byteOffset,
  features: bytes(FRAME_POINTS * WIDTH).byteOffset,
}))
/** The empty points, and by point its place among them. */
const empties = indices(FRAME_POINTS)
const placeOf = new Uint16Array(FRAME_POINTS)
/** For each of the policy's choices: its place, its rows for how it lies from the last two moves, and its point. */
export const choices = indices(FRAME_POINTS * 4)
export const pointOfChoice = (index: number): Point => choices[4 * index + 3]

const [KEYS_AT, ROW_OF_KEY_AT, EMPTIES_AT] = [keys, rowOfKey, empties].map(
  (each) => each.byteOffset,
)
// Hot loops read a module's own constants much faster than its imports.
const [watchers, watcherCounts, spots, offsetOf] = [WATCHERS, WATCHER_COUNTS, SPOTS, OFFSET_OF]

/** Fills both views for the `count` stones that start at `first`. Returns how many points are empty. */
export function encode(size: number, stones: Uint16Array, first: number, count: number): number {
  keys.set(emptyKeys[size])
  taken.fill(0)
  for (let i = 0; i < count; i++) {
    const stone = stones[first + i]
    // A stone counts once in its own player's key, and twice in the other's.
    const both = (count - i) & 1 ? 0x10002 : 0x20001
    taken[stone] = 1
    for (let at = stone * SIGHT, end = at + watcherCounts[stone]; at < end; at++)
      keys[watchers[at] & 0xffff] += Math.imul(watchers[at] >> 16, both)
  }
  let points = 0
  for (let row = 0; row < size; row++) {
    for (let point = pointAt(row, 0, size), end = point + size; point < end; point++) {
      empties[points] = point
      placeOf[point] = points
      points += taken[point] ^ 1
    }
  }
  simd.gather(OWN_VIEW.rows, KEYS_AT, ROW_OF_KEY_AT, EMPTIES_AT, points)
  return points
}

/**
 * After `encode`: fills the policy's choices, which may see the last `known` moves, and returns their
 * count. They are the sample's defences if it is to keep to them, or all `points`.
 */
export function encodeChoice(
  sample: Sample,
  points: number,
  known: number,
  keepsToDefences: boolean,
): number {
  const end = STONES + sample[STONE_COUNT]
  const defences = keepsToDefences ? sample[DEFENCE_COUNT] : 0
  const count = defences || points
  const seen = Math.min(known, sample[STONE_COUNT])
  const last = spotFrom(seen >= 1 ? sample[end - 1] : NO_POINT)
  const previous = spotFrom(seen >= 2 ? sample[end - 2] : NO_POINT)
  for (let i = 0; i < count; i++) {
    const point = defences ? sample[end + i] : empties[i]
    choices[4 * i] = placeOf[point]
    choices[4 * i + 1] = KEY_ROWS + offsetOf[last - spots[point]]
    choices[4 * i + 2] = KEY_ROWS + OFFSETS + offsetOf[previous - spots[point]]
    choices[4 * i + 3] = point
  }
  return count
}
