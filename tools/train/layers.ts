// The trainable pieces of the network.

import { DENSE_BITS, KEY_ROWS, OFFSETS, WIDTH } from '../../src/engine/network/shape.ts'
import type { View } from './encode.ts'
import { Parameters } from './parameters.ts'
import { PARTS, PARTS_PER_ROW, ROW_PARTS } from './parts.ts'
import { bytes, floats, indices, simd } from './simd.ts'

/** A row for each key, then those of the offsets, which share nothing. Each is its loaded value plus its parts. */
export class Embedding {
  readonly parts: Parameters
  readonly table: Int8Array
  readonly gradient: Float32Array
  private readonly base: Int8Array
  private readonly layout: number[]

  constructor() {
    const rows = KEY_ROWS + 2 * OFFSETS
    const index = indices(rows * PARTS_PER_ROW)
    index.set(ROW_PARTS)
    for (let i = ROW_PARTS.length; i < index.length; i++) {
      index[i] = PARTS + Math.floor(i / PARTS_PER_ROW) - KEY_ROWS
    }
    this.parts = new Parameters((PARTS + 2 * OFFSETS) * WIDTH)
    this.base = bytes(rows * WIDTH)
    this.table = bytes(rows * WIDTH)
    this.gradient = floats(rows * WIDTH)
    this.layout = [index.byteOffset, rows, PARTS_PER_ROW, WIDTH]
  }

  /** Rounds as the kernel will, since an error in a common row would add up over the board. */
  bake(): void {
    const { table, base, parts, layout } = this
    simd.bake(table.byteOffset, base.byteOffset, parts.values.byteOffset, ...layout)
  }

  step(rate: number, decay: number): void {
    simd.bakeBack(this.gradient.byteOffset, this.parts.gradient.byteOffset, ...this.layout)
    this.parts.step(rate, decay)
    this.bake()
  }

  /** Adds the features of the encoded points, in one view, to the numbers at address `out`. */
  pool(out: number, view: View, points: number): void {
    simd.pool(out, view.features, this.table.byteOffset, view.rows, points)
  }

  poolBack(outGradient: number, view: View, points: number): void {
    simd.poolBack(outGradient, view.features, this.gradient.byteOffset, view.rows, points)
  }

  load(numbers: Int8Array): void {
    this.base.set(numbers)
    this.parts.clear()
    this.gradient.fill(0)
    this.bake()
  }

  quantise(): Int8Array<ArrayBuffer> {
    return Int8Array.from(this.table)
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
  private readonly input: Signal
  private readonly inputs: number
  private readonly floor: number
  /** The addresses of the arrays, which are slow to read from the arrays themselves. */
  private readonly at: number[]

  constructor(input: Signal, output: Signal, floor: number) {
    this.input = input
    this.inputs = input.values.length
    this.outputs = output.values.length
    this.floor = floor
    this.weights = new Parameters((this.inputs + 1) * this.outputs)
    this.at = [output, input, this.weights].flatMap(({ values, gradient }) => [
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

  constructor(output: Signal) {
    this.output = output
    this.weights = new Parameters(output.values.length)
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
