import { colOf, POINTS, type Point, pointAt, rowOf, SIZE } from './point.ts'

/** The board's eight orientations. Bit 0 mirrors columns, bit 1 rows, and bit 2 then swaps them. */
export const SYMMETRIES = [0, 1, 2, 3, 4, 5, 6, 7] as const
export type Symmetry = (typeof SYMMETRIES)[number]

/** @example transformPoint(0, 1) // 14: a15 mirrors to o15 */
export function transformPoint(point: Point, symmetry: Symmetry): Point {
  const col = symmetry & 1 ? SIZE - 1 - colOf(point) : colOf(point)
  const row = symmetry & 2 ? SIZE - 1 - rowOf(point) : rowOf(point)
  return symmetry & 4 ? pointAt(col, row) : pointAt(row, col)
}

/** A copy of the board in another orientation. */
export function transformCells(cells: Uint8Array, symmetry: Symmetry): Uint8Array {
  const turned = new Uint8Array(POINTS)
  for (let point = 0; point < POINTS; point++) {
    turned[transformPoint(point, symmetry)] = cells[point]
  }
  return turned
}
