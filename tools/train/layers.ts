// The trainable pieces of the network.

import { DENSE_BITS, EMBEDDING_BITS, KEY_ROWS } from '../../src/engine/network/shape.ts'
import { Parameters } from './parameters.ts'
import { PARTS, PARTS_PER_ROW, ROW_PARTS } from './parts.ts'
import { floats, indices, simd } from './simd.ts'

/** A row for each key, then `extraRows` that share nothing. Each is its loaded value plus its parts. */
export class Embedding {
  readonly parts: Parameters
  readonly table: Float32Array
  readonly gradient: Float32Array
  private readonly base: Float32Array
  private readonly layout: number[]

  constructor(width: number, extraRows: number) {
    const rows = KEY_ROWS + extraRows
    const index = indices(rows * PARTS_PER_ROW)
    index.set(ROW_PARTS)
    for (let i = ROW_PARTS.length; i < index.length; i++) {
      index[i] = PARTS + Math.floor(i / PARTS_PER_ROW) - KEY_ROWS
    }
    this.parts = new Parameters((PARTS + extraRows) * width)
    this.base = floats(rows * width)
    this.table = floats(rows * width)
    this.gradient = floats(rows * width)
    this.layout = [index.byteOffset, rows, PARTS_PER_ROW, width]
  }

  /** Rounds as the kernel will, since an error in a common row would add up over the board. */
  bake(): void {
    const { table, base, parts, layout } = this
    simd.bake(
      table.byteOffset,
      base.byteOffset,
      parts.values.byteOffset,
      ...layout,
      2 ** EMBEDDING_BITS,
    )
  }

  step(rate: number, decay: number): void {
    simd.bakeBack(this.gradient.byteOffset, this.parts.gradient.byteOffset, ...this.layout)
    this.parts.step(rate, decay)
    this.bake()
  }

  /** Adds the features of `points` encoded points to the numbers at address `out`. */
  pool(out: number, rows: Uint16Array, points: number): void {
    simd.pool(out, this.table.byteOffset, rows.byteOffset, points)
  }

  poolBack(outGradient: number, rows: Uint16Array, points: number): void {
    simd.poolBack(
      outGradient,
      this.table.byteOffset,
      this.gradient.byteOffset,
      rows.byteOffset,
      points,
    )
  }

  load(numbers: Int8Array): void {
    for (const [i, number] of numbers.entries()) this.base[i] = number / 2 ** EMBEDDING_BITS
    this.parts.clear()
    this.gradient.fill(0)
    this.bake()
  }

  quantise(): Int8Array<ArrayBuffer> {
    return Int8Array.from(this.table, (weight) => weight * 2 ** EMBEDDING_BITS)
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

/** A dense layer that ignores inputs at or below `floor`. A floor of 0 is the ReLU between layers. */
export class Dense {
  readonly weights: Parameters
  readonly outputs: number
  readonly output: Signal
  private readonly input: Signal
  private readonly inputs: number
  private readonly floor: number
  /** The addresses of the arrays, which are slow to read from the arrays themselves. */
  private readonly at: number[]

  constructor(input: Signal, outputs: number, floor: number) {
    this.input = input
    this.inputs = input.values.length
    this.outputs = outputs
    this.floor = floor
    this.weights = new Parameters((this.inputs + 1) * outputs)
    this.output = signal(outputs)
    this.at = [this.output, input, this.weights].flatMap(({ values, gradient }) => [
      values.byteOffset,
      gradient.byteOffset,
    ])
  }

  forward(): void {
    const { at } = this
    simd.dense(at[0], this.outputs, at[2], this.inputs, at[4], this.floor)
    this.input.gradient.fill(0)
  }

  backward(): void {
    const { at } = this
    simd.denseBack(at[1], this.outputs, at[2], this.inputs, at[4], at[5], at[3], this.floor)
  }

  /** The weights' indices in the kernel's order: for each eight outputs their biases, then by pair of inputs. */
  private kernelOrder(): number[] {
    const { inputs, outputs } = this
    const order: number[] = []
    for (let first = 0; first < outputs; first += 8) {
      const group = Array.from({ length: 8 }, (_, i) => first + i)
      order.push(...group.map((output) => inputs * outputs + output))
      for (let input = 0; input < inputs; input += 2) {
        order.push(...group.flatMap((out) => [input * outputs + out, (input + 1) * outputs + out]))
      }
    }
    return order
  }

  load(numbers: Int16Array): void {
    this.weights.clear()
    for (const [i, index] of this.kernelOrder().entries())
      this.weights.values[index] = numbers[i] / 2 ** DENSE_BITS
  }

  quantise(): number[] {
    return this.kernelOrder().map((index) =>
      Math.round(this.weights.values[index] * 2 ** DENSE_BITS),
    )
  }
}

/** Biases that are added to a layer's output for some samples only. */
export class Shift {
  readonly weights: Parameters
  private readonly output: Signal

  constructor({ output, outputs }: Dense) {
    this.output = output
    this.weights = new Parameters(outputs)
  }

  forward(): void {
    const { values } = this.weights
    for (let i = 0; i < values.length; i++) this.output.values[i] += values[i]
  }

  backward(): void {
    const { gradient } = this.weights
    for (let i = 0; i < gradient.length; i++) gradient[i] += this.output.gradient[i]
  }

  load(numbers: Int16Array): void {
    const { values } = this.weights
    this.weights.clear()
    for (let i = 0; i < values.length; i++) values[i] = numbers[i] / 2 ** DENSE_BITS
  }

  quantise(): number[] {
    return Array.from(this.weights.values, (weight) => Math.round(weight * 2 ** DENSE_BITS))
  }
}
