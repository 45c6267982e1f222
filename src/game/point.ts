// Every board is the bottom-left corner of one 22×22 frame. A point is its index in that frame, in
// printed order, so it has the same name on every board, and can be read before the size is known.

import { LARGEST_SIZE } from './rules.ts'

/** 0 is a22, 21 is v22 and 462 is a1. */
export type Point = number

export const FRAME = LARGEST_SIZE
export const FRAME_POINTS = FRAME * FRAME

/** Counted from 0 at the top of a board of this size. */
export const rowOf = (point: Point, size: number): number => ((point / FRAME) | 0) - (FRAME - size)
export const colOf = (point: Point): number => point % FRAME
export const pointAt = (row: number, col: number, size: number): Point =>
  (row + FRAME - size) * FRAME + col
export const isOnBoard = (row: number, col: number, size: number): boolean =>
  row >= 0 && row < size && col >= 0 && col < size

/** Whether a board of this size has the point. */
export const fits = (point: Point, size: number): boolean =>
  isOnBoard(rowOf(point, size), colOf(point), size)

/** The middle point. An even board has four, and this is the upper right one, as k11 is of 20×20. */
export const centreOf = (size: number): Point => pointAt((size - 1) >> 1, size >> 1, size)

/** A board's points in printed order. */
export const boardPoints = (size: number): Point[] =>
  Array.from({ length: size * size }, (_, i) => pointAt(Math.floor(i / size), i % size, size))

/** The dots that help the eye: near the corners where there is room, and at a centre. */
export function starPoints(size: number): Point[] {
  const inset = size < 13 ? 2 : 3
  const lines = size < 9 ? [] : [inset, size - 1 - inset]
  const corners = lines.flatMap((row) => lines.map((col) => pointAt(row, col, size)))
  return [...corners, ...(size % 2 === 1 ? [centreOf(size)] : [])].sort((a, b) => a - b)
}

/** The four ways a line can run, each as one step in rows and columns. */
export const STEPS = [
  [0, 1],
  [1, 0],
  [1, 1],
  [-1, 1],
] as const

/** The point so many rows down and columns right of another. It must be in the frame. */
export const shifted = (point: Point, down: number, right: number): Point =>
  point + down * FRAME + right

/** How many steps apart two points are, where a step may be diagonal. */
export const distance = (one: Point, other: Point): number =>
  Math.max(Math.abs(colOf(one) - colOf(other)), Math.abs(rowOf(one, FRAME) - rowOf(other, FRAME)))

/** @example makePoint(centreOf(15)) // 'h8' */
export const makePoint = (point: Point): string =>
  String.fromCharCode(97 + colOf(point)) + (FRAME - rowOf(point, FRAME))

/** @example parsePoint('H8') // centreOf(15); undefined for anything but a1 to v22 */
export function parsePoint(text: string): Point | undefined {
  if (!/^[a-v](2[0-2]|1\d|[1-9])$/i.test(text)) return undefined
  return pointAt(FRAME - Number(text.slice(1)), text.toLowerCase().charCodeAt(0) - 97, FRAME)
}
