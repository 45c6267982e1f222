import { colOf, isOnBoard, makePoint, pointAt, rowOf } from '../../game/point.ts'
import { pointNamed } from '../game.ts'

/** The name of the point at a place in the drawing, if the board has one there. */
export const nameAt = (x: number, y: number, size: number): string | undefined =>
  isOnBoard(y, x, size) ? makePoint(pointAt(y, x, size)) : undefined

/** A point's place in the drawing, where one unit is the distance between two lines. */
export function placeOf(name: string, size: number) {
  const point = pointNamed(name)
  return { x: colOf(point), y: rowOf(point, size) }
}

/** The places of a board's lines, across or down. */
export const linePlaces = (size: number): number[] =>
  Array.from({ length: size }, (_, index) => index)

/** Room round the outer lines, in squares. The coordinates stand left and below. */
export const MARGIN = { near: 0.8, far: 1.15 }
