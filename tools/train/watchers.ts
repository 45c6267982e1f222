// For each point of the frame, the keys that a stone there changes.

import { WAYS } from '../../src/engine/geometry.ts'
import { SIGHTS } from '../../src/engine/network/inputs.ts'
import { colOf, FRAME, FRAME_POINTS, isOnBoard, rowOf, shifted } from '../../src/game/point.ts'

export const SIGHT = SIGHTS.length
/** By point: how many points of the frame see it. */
export const WATCHER_COUNTS = new Uint8Array(FRAME_POINTS)
/** By `point * SIGHT`: each key that sees the point, as `step << 16 | watcher * WAYS + way`. */
export const WATCHERS = new Uint32Array(FRAME_POINTS * SIGHT)

for (let seen = 0; seen < FRAME_POINTS; seen++) {
  for (const { way, down, right, step } of SIGHTS) {
    if (!isOnBoard(rowOf(seen, FRAME) + down, colOf(seen) + right, FRAME)) continue
    const key = shifted(seen, down, right) * WAYS + way
    WATCHERS[seen * SIGHT + WATCHER_COUNTS[seen]++] = (step << 16) | key
  }
}
