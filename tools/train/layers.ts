// The trainable pieces of the network.

import { DENSE_BITS, EMBEDDING_BITS, KEY_ROWS } from '../../src/engine/network/shape.ts'
import { PARTS, PARTS_PER_ROW, ROW_PARTS } from './parts.ts'
import { floats, indices, simd } from './simd.ts'

/** Damps the steps of rows that are seldom seen. Gradients are sums over a batch. */
const EPSILON = 0.01

/** Numbers to learn, with their gradient and Adam's two averages. */
export class Parameters {
  readonly values: Float32Array
  readonly gradient: Float32Array
  private readonly mean: Float32Array
  private readonly square: Float32Array

  constructor(length: number, initial: (index: number) => number) {
    this.values = floats(length)
    this.gradient = floats(length)
    this.mean = floats(length)
    this.square = floats(length)
    for (let i = 0; i < length; i++) this.values[i] = initial(i)
  }

  step(rate: number, decay: number): void {
    const { values, gradient, mean, square } = this
    const arrays = [values, gradient, mean, square].map((array) => array.byteOffset)
    simd.adam(...arrays, values.length, rate, decay, EPSILON)
  }
}

/** A row for each key, summed from parts, then `extraRows` that share nothing. */
export class Embedding {
  readonly parts: Parameters
  readonly table: Float32Array
  readonly gradient: Float32Array
  private readonly layout: number[]

  constructor(width: number, extraRows: number, random: () => number) {
    const rows = KEY_ROWS + extraRows
    const index = indices(rows * PARTS_PER_ROW)
    index.set(ROW_PARTS)
    for (let i = ROW_PARTS.length; i < index.length; i++) {
      index[i] = PARTS + Math.floor(i / PARTS_PER_ROW) - KEY_ROWS
    }
    this.parts = new Parameters((PARTS + extraRows) * width, () => (random() - 0.5) * 0.04)
    this.table = floats(rows * width)
    this.gradient = floats(rows * width)
    this.layout = [index.byteOffset, rows, PARTS_PER_ROW, width]
    this.bake()
  }

  /** Rounds as the kernel will, since an error in a common row would add up over the board. */
  bake(): void {
    const { table, parts, layout } = this
    simd.bake(table.byteOffset, parts.values.byteOffset, ...layout, 2 ** EMBEDDING_BITS)
  }

  step(rate: number, decay: number): void {
    simd.bakeBack(this.gradient.byteOffset, this.parts.gradient.byteOffset, ...this.layout)
    this.parts.step(rate, decay)
    this.bake()
  }

  quantise(): number[] {
    return Array.from(this.table, (weight) => weight * 2 ** EMBEDDING_BITS)
  }
}

/** An array of activations and their gradient. */
export interface Signal {
  values: Float32Array
  gradient: Float32Array
}

export const signal = (length: number): Signal => ({
  values: floats(length),
  gradient: floats(length),
})

/** A dense layer over the ReLU of its input. */
export class Dense {
  readonly weights: Parameters
  readonly output: Signal
  private readonly input: Signal
  private readonly inputs: number
  private readonly outputs: number
  /** The addresses of the arrays, which are slow to read from the arrays themselves. */
  private readonly at: number[]

  constructor(input: Signal, outputs: number, random: () => number) {
    this.input = input
    this.inputs = input.values.length
    this.outputs = outputs
    const spread = Math.sqrt(12 / this.inputs)
    this.weights = new Parameters((this.inputs + 1) * outputs, (i) =>
      i < this.inputs * outputs ? (random() - 0.5) * spread : 0.1,
    )
    this.output = signal(outputs)
    this.at = [this.output, input, this.weights].flatMap(({ values, gradient }) => [
      values.byteOffset,
      gradient.byteOffset,
    ])
  }

  forward(): void {
    const { at } = this
    simd.dense(at[0], this.outputs, at[2], this.inputs, at[4])
    this.input.gradient.fill(0)
  }

  backward(): void {
    const { at } = this
    simd.denseBack(at[1], this.outputs, at[2], this.inputs, at[4], at[5], at[3])
  }

  /** In the kernel's order: for each eight outputs their biases, then weights by pair of inputs. */
  quantise(): number[] {
    const { inputs, outputs } = this
    const weight = (input: number, output: number) =>
      Math.round(this.weights.values[input * outputs + output] * 2 ** DENSE_BITS)
    const numbers: number[] = []
    for (let first = 0; first < outputs; first += 8) {
      const group = Array.from({ length: 8 }, (_, i) => first + i)
      numbers.push(...group.map((output) => weight(inputs, output)))
      for (let input = 0; input < inputs; input += 2) {
        numbers.push(...group.flatMap((out) => [weight(input, out), weight(input + 1, out)]))
      }
    }
    return numbers
  }
}
