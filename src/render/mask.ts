/**
 * Turns a shape into the pixels that it covers. A pixel's coverage comes from its distance to the
 * shape's outline, which gives smooth edges with no supersampling. Shapes sit on whole pixels, so
 * one mask serves wherever its shape is drawn, and there are only some seventy for a size of board.
 */
import { ADVANCE, DESCENDER, GLYPHS, INKED_HEIGHT, PEN, type Stroke } from './glyphs.ts'
import { SOLID } from './palette.ts'
import { SIDE } from './shape.ts'

/** A shape's pixels, as offsets in the canvas from its place. */
export interface Mask {
  /** The start and the end of each long stretch that is wholly covered. */
  runs: Int32Array
  /** Every other pixel, and its coverage from 1 to `SOLID`. */
  offsets: Int32Array
  coverage: Uint8Array
}

/** From this length on, filling a stretch is quicker than blending its pixels. */
const LONG_RUN = 4

/** Bytes in a row of the canvas: PNG puts a filter byte before the pixels. */
export const STRIDE = SIDE + 1

/** How far a position is outside the shape; negative inside. */
type Distance = (x: number, y: number) => number

const length = (x: number, y: number) => Math.sqrt(x * x + y * y)

function trace(reach: number, distance: Distance): Mask {
  const runs: number[] = []
  const offsets: number[] = []
  const coverage: number[] = []
  const edge = Math.ceil(reach)
  for (let y = -edge; y < edge; y++) {
    let solid = 0
    let skipped = 0
    for (let x = -edge; x < edge; x++) {
      const at = y * STRIDE + x
      const outside = distance(x + 0.5, y + 0.5)
      const level = Math.min(SOLID, Math.round((0.5 - outside) * SOLID))
      if (level < SOLID && solid >= LONG_RUN) {
        runs.push(at - solid - skipped, at)
        skipped = 0
        offsets.length -= solid
        coverage.length -= solid
      }
      solid = level === SOLID ? solid + 1 : 0
      if (level > 0) {
        offsets.push(at)
        coverage.push(level)
        if (solid >= LONG_RUN && outside < -2) {
          const covered = Math.floor(-outside) - 1 // the outline is no nearer than this
          x += covered
          skipped += covered
        }
      } else if (outside > 2) {
        x += Math.floor(outside) - 1 // nothing is nearer than this
      }
    }
  }
  return {
    runs: Int32Array.from(runs),
    offsets: Int32Array.from(offsets),
    coverage: Uint8Array.from(coverage),
  }
}

function distanceToStrokes(strokes: Stroke[], x: number, y: number): number {
  let nearestSquared = Infinity
  for (const stroke of strokes) {
    for (let at = 2; at < stroke.length; at += 2) {
      const dx = stroke[at] - stroke[at - 2]
      const dy = stroke[at + 1] - stroke[at - 1]
      const px = x - stroke[at - 2]
      const py = y - stroke[at - 1]
      const along = Math.max(0, Math.min(1, (px * dx + py * dy) / (dx * dx + dy * dy || 1)))
      const squared = (px - along * dx) ** 2 + (py - along * dy) ** 2
      if (squared < nearestSquared) nearestSquared = squared
    }
  }
  return Math.sqrt(nearestSquared)
}

/** Keeps the masks of one kind of shape, which up to three small numbers tell apart. */
function remembered<Sizes extends number[]>(make: (...sizes: Sizes) => Mask) {
  const masks = new Map<number, Mask>()
  return (...sizes: Sizes): Mask => {
    const key = sizes.reduce((sum, size) => sum * 1024 + size * 4, 0)
    let mask = masks.get(key)
    if (!mask) {
      mask = make(...sizes)
      masks.set(key, mask)
    }
    return mask
  }
}

/** A filled circle. */
export const discMask = remembered((radius: number) =>
  trace(radius + 1, (x, y) => length(x, y) - radius),
)

/** The outline of a circle. */
export const ringMask = remembered((radius: number, width: number) =>
  trace(radius + width, (x, y) => Math.abs(length(x, y) - radius) - width / 2),
)

/** A line with round ends, from the shape's place to `dx` and `dy` beyond it. */
export const lineMask = remembered((dx: number, dy: number, width: number) => {
  const strokes = [[0, 0, dx, dy]]
  return trace(
    Math.max(Math.abs(dx), Math.abs(dy)) + width / 2 + 1,
    (x, y) => distanceToStrokes(strokes, x, y) - width / 2,
  )
})

/** The character with this code, centred, at the size that makes a digit `height` pixels tall. */
export const glyphMask = remembered((code: number, height: number) => {
  const strokes = GLYPHS[String.fromCharCode(code)]
  const unit = height / INKED_HEIGHT
  return trace(
    (DESCENDER - 5 + PEN) * unit,
    (x, y) => (distanceToStrokes(strokes, x / unit, y / unit + 5) - PEN / 2) * unit,
  )
})

/** The distance between neighbouring characters, in whole pixels. */
export const advanceOf = (height: number): number => Math.round((ADVANCE * height) / INKED_HEIGHT)
