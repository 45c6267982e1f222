// The Muon optimiser's step. A dense layer's inputs rise and fall together, so a plain gradient points
// mostly one way. Giving all of its directions the same length lets the layer learn the others too.

const ITERATIONS = 6
/** An odd polynomial that, applied again and again, takes every number in (0, 1] close to 1. */
const [LINEAR, CUBIC, QUINTIC] = [3.4445, -4.775, 2.0315]

/** Matrices are stored by rows. `left` has `inner` columns, and `right` has `inner` rows. */
function multiply(left: Float32Array, right: Float32Array, inner: number): Float32Array {
  const columns = right.length / inner
  const product = new Float32Array((left.length / inner) * columns)
  for (let row = 0; row * inner < left.length; row++) {
    for (let k = 0; k < inner; k++) {
      const factor = left[row * inner + k]
      for (let col = 0; col < columns; col++)
        product[row * columns + col] += factor * right[k * columns + col]
    }
  }
  return product
}

function transpose(matrix: Float32Array, columns: number): Float32Array {
  const rows = matrix.length / columns
  return matrix.map((_, i) => matrix[(i % rows) * columns + Math.floor(i / rows)])
}

/** The matrix with its singular values all brought close to 1, by Newton-Schulz iteration. */
export function orthogonalised(matrix: Float32Array, columns: number): Float32Array {
  const length = Math.hypot(...matrix) + 1e-6
  let result: Float32Array = matrix.map((number) => number / length)
  for (let i = 0; i < ITERATIONS; i++) {
    const gram = multiply(transpose(result, columns), result, matrix.length / columns)
    const polynomial = multiply(gram, gram, columns).map(
      (square, at) => QUINTIC * square + CUBIC * gram[at] + (at % (columns + 1) === 0 ? LINEAR : 0),
    )
    result = multiply(result, polynomial, columns)
  }
  return result
}
