import type { Point } from '../game/point.ts'
import { played, stoneCount } from './board.ts'
import type { Evaluator } from './evaluator.ts'
import { pointOf } from './packing.ts'

/** Gets a position's value for its mover, and the moves that lead to it from the root. */
export type LeafWatcher = (value: number, line: Point[]) => void

/** An evaluator that also reports what it is asked about. The board must hold the root. */
export function watched(evaluator: Evaluator, watcher: LeafWatcher): Evaluator {
  const rootStones = stoneCount()
  return {
    ...evaluator,
    value(side) {
      const value = evaluator.value(side)
      const line: Point[] = []
      for (let i = rootStones; i < stoneCount(); i++) line.push(pointOf(played[i]))
      watcher(value, line)
      return value
    },
  }
}
