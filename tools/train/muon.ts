// The Muon optimiser's step. A dense layer's inputs rise and fall together, so a plain gradient points
// mostly one way. Giving all of its directions the same length lets the layer learn the others too.

import { floats, simd } from './simd.ts'

const ITERATIONS = 6
/** An odd polynomial that, applied again and again, takes every number in (0, 1] close to 1. */
const [LINEAR, CUBIC, QUINTIC] = [3.4445, -4.775, 2.0315]

/** No dense layer has more numbers. */
const MOST_NUMBERS = 1 << 14
const [result, turned, gram, polynomial] = Array.from({ length: 4 }, () => floats(MOST_NUMBERS))

/**
 * The matrix with its singular values all brought close to 1, by Newton-Schulz iteration. It is
 * stored by rows, with a multiple of four columns. The answer lasts until the next call.
 */
export function orthogonalised(matrix: Float32Array, columns: number): Float32Array {
  const rows = matrix.length / columns
  const multiply = (
    out: Float32Array,
    left: Float32Array,
    right: Float32Array,
    ...shape: number[]
  ) => simd.multiply(out.byteOffset, left.byteOffset, right.byteOffset, ...shape, columns)
  const length = Math.hypot(...matrix) + 1e-6
  for (let at = 0; at < matrix.length; at++) result[at] = matrix[at] / length
  for (let i = 0; i < ITERATIONS; i++) {
    for (let row = 0; row < rows; row++) {
      for (let col = 0; col < columns; col++) turned[col * rows + row] = result[row * columns + col]
    }
    multiply(gram, turned, result, columns, rows)
    multiply(polynomial, gram, gram, columns, columns)
    for (let at = 0; at < columns * columns; at++)
      polynomial[at] = QUINTIC * polynomial[at] + CUBIC * gram[at]
    for (let col = 0; col < columns; col++) polynomial[col * (columns + 1)] += LINEAR
    multiply(turned, result, polynomial, rows, columns)
    result.set(turned.subarray(0, matrix.length))
  }
  return result.subarray(0, matrix.length)
}
