import type { Ink } from './theme.ts'

/** What pictures are made of. Each shape is placed at a whole pixel, `x` and `y`. */
export type Shape = { x: number; y: number; ink: Ink } & (
  | { kind: 'disc'; radius: number }
  | { kind: 'ring'; radius: number; width: number }
  | { kind: 'line'; dx: number; dy: number; width: number }
  | { kind: 'text'; text: string; height: number }
)

/** The distance between neighbouring points, in pixels. */
export const CELL = 36
/** From the picture's edge to the outermost line: room for a stone and a label. */
export const MARGIN = 48
/** The picture's width and height. */
export const SIDE = 2 * MARGIN + 14 * CELL
