export const SIZE = 15
export const COLUMNS = 'abcdefghijklmno'

/** @example nameAt(7, 7) // 'h8' */
export const nameAt = (row: number, col: number): string => `${COLUMNS[col]}${SIZE - row}`

/** A point's place in the drawing, where one unit is the distance between two lines. */
export const placeOf = (point: string) => ({
  x: COLUMNS.indexOf(point[0]),
  y: SIZE - Number(point.slice(1)),
})

/** The part of the board that is drawn. */
export interface Frame {
  cols: number[]
  rows: number[]
}

const range = (from: number, to: number) =>
  Array.from({ length: to - from + 1 }, (_, i) => from + i)

/** The frame between a bottom left and a top right corner. */
export function frameOf(from: string, to: string): Frame {
  const [low, high] = [placeOf(from), placeOf(to)]
  return { cols: range(low.x, high.x), rows: range(high.y, low.y) }
}

export function isInFrame({ cols, rows }: Frame, point: string): boolean {
  const { x, y } = placeOf(point)
  return cols.includes(x) && rows.includes(y)
}
