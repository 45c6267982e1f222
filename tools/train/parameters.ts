import { orthogonalised } from './muon.ts'
import { floats, simd } from './simd.ts'

/** Damps the steps of rows that are seldom seen. Gradients are sums over a batch. */
const EPSILON = 0.01
const MOMENTUM = 0.9

/** Numbers to learn, with their gradient and Adam's two averages. */
export class Parameters {
  readonly values: Float32Array
  readonly gradient: Float32Array
  private readonly mean: Float32Array
  private readonly square: Float32Array

  constructor(length: number) {
    this.values = floats(length)
    this.gradient = floats(length)
    this.mean = floats(length)
    this.square = floats(length)
  }

  clear(): void {
    for (const array of [this.values, this.gradient, this.mean, this.square]) array.fill(0)
  }

  step(rate: number, decay: number): void {
    const { values, gradient, mean, square } = this
    const arrays = [values, gradient, mean, square].map((array) => array.byteOffset)
    simd.adam(...arrays, values.length, rate, decay, EPSILON)
  }

  /** Muon's step in place of Adam's, for a matrix with this many columns. */
  stepEvenly(rate: number, decay: number, columns: number): void {
    const { values, gradient, mean } = this
    for (let i = 0; i < mean.length; i++) {
      mean[i] = MOMENTUM * mean[i] + gradient[i]
      gradient[i] += MOMENTUM * mean[i]
    }
    const direction = orthogonalised(gradient, columns)
    for (let i = 0; i < values.length; i++) values[i] -= rate * (direction[i] + decay * values[i])
    gradient.fill(0)
  }
}
