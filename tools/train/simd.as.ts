// The trainer's vector arithmetic. Rows of embeddings are 8-bit numbers, as the engine has them, and
// all else is 32-bit floats. Arguments that name arrays are byte addresses.

import { DENSE_BITS, EMBEDDING_BITS, OFFSET_WIDTH, POLICY_WIDTH, WIDTH } from '../../src/engine/network/shape'

const ROW = WIDTH * 4
const POLICY_ROW = POLICY_WIDTH * 4
const SCALE = <f32>(1 << EMBEDDING_BITS)
/** So many points' features fit a 16-bit sum. */
const POINTS_A_SUM = 256

/** The policy's floors and weights, rounded as the engine has them. */
const roundedContext = <i32>memory.data(POLICY_WIDTH * 4, 16)

@inline function relu(x: v128): v128 {
  return f32x4.pmax(x, f32x4.splat(0))
}

@inline function addTo(at: i32, x: v128): void {
  v128.store(at, f32x4.add(v128.load(at), x))
}

@inline function total(x: v128): f32 {
  return f32x4.extract_lane(x, 0) + f32x4.extract_lane(x, 1) + f32x4.extract_lane(x, 2) + f32x4.extract_lane(x, 3)
}

@inline function wherePositive(x: v128, value: v128): v128 {
  return v128.and(value, f32x4.gt(x, f32x4.splat(0)))
}

@inline function lowFloats(x: v128): v128 {
  return f32x4.mul(f32x4.convert_i32x4_s(i32x4.extend_low_i16x8_s(x)), f32x4.splat(1 / SCALE))
}

@inline function highFloats(x: v128): v128 {
  return f32x4.mul(f32x4.convert_i32x4_s(i32x4.extend_high_i16x8_s(x)), f32x4.splat(1 / SCALE))
}

@inline function sumOfTwo(a: i32, b: i32, at: i32): v128 {
  return i16x8.add(v128.load8x8_s(a + at), v128.load8x8_s(b + at))
}

@inline function addToFour(a: i32, b: i32, c: i32, d: i32, at: i32, x: v128): void {
  addTo(a + at, x)
  addTo(b + at, x)
  addTo(c + at, x)
  addTo(d + at, x)
}

/** The address of the row that a point names in one of its slots. */
@inline function rowOf(table: i32, size: i32, rows: i32, slot: i32): i32 {
  return table + <i32>load<u16>(rows + slot * 2) * size
}

/** to += scale * from */
@inline function addScaled(to: i32, from: i32, scale: f32, length: i32): void {
  for (let at: i32 = 0; at < length * 4; at += 16) {
    addTo(to + at, f32x4.mul(v128.load(from + at), f32x4.splat(scale)))
  }
}

/** Makes each row of `table` its row of `base` plus `fan` rows of `parts`, rounded to 8 bits. */
export function bake(table: i32, base: i32, parts: i32, index: i32, rows: i32, fan: i32, width: i32): void {
  for (let row: i32 = 0; row < rows; row++, index += fan * 2) {
    for (let at: i32 = 0; at < width * 4; at += 64, table += 16, base += 16) {
      let a = lowFloats(v128.load8x8_s(base))
      let b = highFloats(v128.load8x8_s(base))
      let c = lowFloats(v128.load8x8_s(base, 8))
      let d = highFloats(v128.load8x8_s(base, 8))
      for (let i: i32 = 0; i < fan; i++) {
        const part = rowOf(parts + at, width * 4, index, i)
        a = f32x4.add(a, v128.load(part))
        b = f32x4.add(b, v128.load(part, 16))
        c = f32x4.add(c, v128.load(part, 32))
        d = f32x4.add(d, v128.load(part, 48))
      }
      v128.store(table, i8x16.narrow_i16x8_s(rounded(a, b, SCALE), rounded(c, d, SCALE)))
    }
  }
}

@inline function rounded(low: v128, high: v128, factor: f32): v128 {
  const scale = f32x4.splat(factor)
  return i16x8.narrow_i32x4_s(
    i32x4.trunc_sat_f32x4_s(f32x4.nearest(f32x4.mul(low, scale))),
    i32x4.trunc_sat_f32x4_s(f32x4.nearest(f32x4.mul(high, scale))),
  )
}

/** Moves the gradient of each row to its parts. */
export function bakeBack(gradient: i32, parts: i32, index: i32, rows: i32, fan: i32, width: i32): void {
  for (let row: i32 = 0; row < rows; row++, index += fan * 2) {
    for (let at: i32 = 0; at < width * 4; at += 64, gradient += 64) {
      const a = v128.load(gradient)
      const b = v128.load(gradient, 16)
      const c = v128.load(gradient, 32)
      const d = v128.load(gradient, 48)
      for (let i: i32 = 0; i < fan; i++) {
        const part = rowOf(parts + at, width * 4, index, i)
        addTo(part, a)
        addTo(part + 16, b)
        addTo(part + 32, c)
        addTo(part + 48, d)
      }
    }
  }
  memory.fill(gradient - rows * width * 4, 0, rows * width * 4)
}

/** Copies the eight keys of each listed point to `rows`, as the numbers of their rows. */
export function gather(rows: i32, keys: i32, rowOfKey: i32, list: i32, points: i32): void {
  for (const end = list + points * 2; list < end; list += 2, rows += 16) {
    const from = keys + <i32>load<u16>(list) * 16
    let numbers = v128.load16_splat(rowOf(rowOfKey, 2, from, 0))
    numbers = v128.load16_lane(rowOf(rowOfKey, 2, from, 2), numbers, 1)
    numbers = v128.load16_lane(rowOf(rowOfKey, 2, from, 4), numbers, 2)
    numbers = v128.load16_lane(rowOf(rowOfKey, 2, from, 6), numbers, 3)
    numbers = v128.load16_lane(rowOf(rowOfKey, 2, from, 1), numbers, 4)
    numbers = v128.load16_lane(rowOf(rowOfKey, 2, from, 3), numbers, 5)
    numbers = v128.load16_lane(rowOf(rowOfKey, 2, from, 5), numbers, 6)
    v128.store(rows, v128.load16_lane(rowOf(rowOfKey, 2, from, 7), numbers, 7))
  }
}

/** The ReLU of sixteen of a point's features, which are kept for the policy and for the way back. */
@inline function feature(features: i32, a: i32, b: i32, c: i32, d: i32, at: i32): v128 {
  const x = i8x16.add_sat_s(
    i8x16.add_sat_s(v128.load(a + at), v128.load(b + at)),
    i8x16.add_sat_s(v128.load(c + at), v128.load(d + at)),
  )
  v128.store(features + at, x)
  return i8x16.max_s(x, i8x16.splat(0))
}

@inline function addEight(out: i32, x: v128): void {
  addTo(out, lowFloats(x))
  addTo(out + 16, highFloats(x))
}

/** out += the sum over points of relu(the point's four rows). A point takes 16 bytes in `rows`. */
export function pool(out: i32, features: i32, table: i32, rows: i32, points: i32): void {
  for (; points > 0; points -= POINTS_A_SUM) {
    let first = i16x8.splat(0)
    let second = first
    let third = first
    let fourth = first
    let fifth = first
    let sixth = first
    for (const end = rows + min(points, POINTS_A_SUM) * 16; rows < end; rows += 16, features += WIDTH) {
      const a = rowOf(table, WIDTH, rows, 0)
      const b = rowOf(table, WIDTH, rows, 1)
      const c = rowOf(table, WIDTH, rows, 2)
      const d = rowOf(table, WIDTH, rows, 3)
      const x = feature(features, a, b, c, d, 0)
      first = i16x8.add(first, i16x8.extend_low_i8x16_u(x))
      second = i16x8.add(second, i16x8.extend_high_i8x16_u(x))
      const y = feature(features, a, b, c, d, 16)
      third = i16x8.add(third, i16x8.extend_low_i8x16_u(y))
      fourth = i16x8.add(fourth, i16x8.extend_high_i8x16_u(y))
      const z = feature(features, a, b, c, d, 32)
      fifth = i16x8.add(fifth, i16x8.extend_low_i8x16_u(z))
      sixth = i16x8.add(sixth, i16x8.extend_high_i8x16_u(z))
    }
    addEight(out, first)
    addEight(out + 32, second)
    addEight(out + 64, third)
    addEight(out + 96, fourth)
    addEight(out + 128, fifth)
    addEight(out + 160, sixth)
  }
}

@inline function featureBack(outGradient: i32, features: i32, a: i32, b: i32, c: i32, d: i32, at: i32): void {
  const x = v128.load8x8_s(features + at / 4)
  const isOn = v128.and(i16x8.gt_s(x, i16x8.splat(0)), i16x8.gt_s(i16x8.splat(i8.MAX_VALUE), x))
  addToFour(a, b, c, d, at, v128.and(i32x4.extend_low_i16x8_s(isOn), v128.load(outGradient + at)))
  addToFour(a, b, c, d, at + 16, v128.and(i32x4.extend_high_i16x8_s(isOn), v128.load(outGradient + at + 16)))
}

export function poolBack(outGradient: i32, features: i32, gradient: i32, rows: i32, points: i32): void {
  for (const end = rows + points * 16; rows < end; rows += 16, features += WIDTH) {
    const a = rowOf(gradient, ROW, rows, 0)
    const b = rowOf(gradient, ROW, rows, 1)
    const c = rowOf(gradient, ROW, rows, 2)
    const d = rowOf(gradient, ROW, rows, 3)
    featureBack(outGradient, features, a, b, c, d, 0)
    featureBack(outGradient, features, a, b, c, d, 32)
    featureBack(outGradient, features, a, b, c, d, 64)
    featureBack(outGradient, features, a, b, c, d, 96)
    featureBack(outGradient, features, a, b, c, d, 128)
    featureBack(outGradient, features, a, b, c, d, 160)
  }
}

/** Eight features of a choice. A choice is four u16: its point's place, and its rows for the last two moves. */
@inline function choiceLanes(features: i32, table: i32, choice: i32, at: i32): v128 {
  const own = v128.load8x8_s(rowOf(features, WIDTH, choice, 0) + at)
  if (at >= OFFSET_WIDTH) return own
  return i16x8.add(own, sumOfTwo(rowOf(table, WIDTH, choice, 1), rowOf(table, WIDTH, choice, 2), at))
}

@inline function weighed(features: i32, table: i32, choice: i32, at: i32): v128 {
  const raised = i16x8.max_s(choiceLanes(features, table, choice, at), v128.load(at * 2, roundedContext))
  return i32x4.dot_i16x8_s(raised, v128.load(at * 2, roundedContext + POLICY_WIDTH * 2))
}

/** Each choice's logit, up to a constant: relu(its features + the context's biases) times the context's weights. */
export function score(logits: i32, features: i32, table: i32, choice: i32, count: i32, context: i32): void {
  for (let at: i32 = 0; at < 2 * POLICY_ROW; at += 32) {
    const factor = at < POLICY_ROW ? -SCALE : <f32>(1 << DENSE_BITS)
    v128.store(at / 2, rounded(v128.load(context + at), v128.load(context + at, 16), factor), roundedContext)
  }
  for (const end = choice + count * 8; choice < end; choice += 8, logits += 4) {
    let sum = i32x4.add(weighed(features, table, choice, 0), weighed(features, table, choice, 8))
    sum = i32x4.add(sum, i32x4.add(weighed(features, table, choice, 16), weighed(features, table, choice, 24)))
    sum = i32x4.add(sum, i32x4.add(weighed(features, table, choice, 32), weighed(features, table, choice, 40)))
    store<f32>(logits, total(f32x4.convert_i32x4_s(sum)) * (1 / (SCALE * <f32>(1 << DENSE_BITS))))
  }
}

/** Takes a logit's gradient back to four lanes of the context, and returns that of the features `x`. */
@inline function contextBack(context: i32, gradient: i32, logit: v128, x: v128): v128 {
  const hidden = relu(f32x4.add(x, v128.load(context)))
  const passed = wherePositive(hidden, f32x4.mul(logit, v128.load(context, POLICY_ROW)))
  addTo(gradient, passed)
  addTo(gradient + POLICY_ROW, f32x4.mul(logit, hidden))
  return passed
}

export function scoreBack(logitGradients: i32, features: i32, table: i32, choice: i32, count: i32, context: i32, contextGradient: i32, gradient: i32, rows: i32): void {
  for (const end = choice + count * 8; choice < end; choice += 8, logitGradients += 4) {
    if (load<f32>(logitGradients) === 0) continue
    const logit = v128.load32_splat(logitGradients)
    const pointRows = rowOf(rows, 16, choice, 0)
    const a = rowOf(gradient, ROW, pointRows, 0)
    const b = rowOf(gradient, ROW, pointRows, 1)
    const c = rowOf(gradient, ROW, pointRows, 2)
    const d = rowOf(gradient, ROW, pointRows, 3)
    for (let at: i32 = 0; at < POLICY_ROW; at += 32) {
      const x = choiceLanes(features, table, choice, at >> 2)
      const low = contextBack(context + at, contextGradient + at, logit, lowFloats(x))
      const high = contextBack(context + at + 16, contextGradient + at + 16, logit, highFloats(x))
      const own = v128.load8x8_s(rowOf(features, WIDTH, choice, 0) + (at >> 2))
      const isFree = i16x8.gt_s(i16x8.splat(i8.MAX_VALUE), i16x8.abs(own))
      addToFour(a, b, c, d, at, v128.and(low, i32x4.extend_low_i16x8_s(isFree)))
      addToFour(a, b, c, d, at + 16, v128.and(high, i32x4.extend_high_i16x8_s(isFree)))
      if (at >= OFFSET_WIDTH * 4) continue
      for (let slot: i32 = 1; slot <= 2; slot++) {
        addTo(rowOf(gradient + at, ROW, choice, slot), low)
        addTo(rowOf(gradient + at + 16, ROW, choice, slot), high)
      }
    }
  }
}

/** out = left × right. Matrices are stored by rows, and `columns` is a multiple of four. */
export function multiply(out: i32, left: i32, right: i32, rows: i32, inner: i32, columns: i32): void {
  memory.fill(out, 0, rows * columns * 4)
  for (let row: i32 = 0; row < rows; row++, out += columns * 4) {
    for (let k: i32 = 0; k < inner; k++, left += 4) addScaled(out, right + k * columns * 4, load<f32>(left), columns)
  }
}

/** out = input × weights, where `weights` has a row per input and then a row of biases. */
export function dense(out: i32, outputs: i32, input: i32, inputs: i32, weights: i32, floor: f32): void {
  memory.copy(out, weights + inputs * outputs * 4, outputs * 4)
  for (let i: i32 = 0; i < inputs; i++) {
    const x = load<f32>(input + i * 4)
    if (x > floor) addScaled(out, weights + i * outputs * 4, x, outputs)
  }
}

/** The reverse of `dense`. Both ignore inputs at or below `floor`. */
export function denseBack(outGradient: i32, outputs: i32, input: i32, inputs: i32, weights: i32, gradient: i32, inputGradient: i32, floor: f32): void {
  addScaled(gradient + inputs * outputs * 4, outGradient, 1, outputs)
  for (let i: i32 = 0; i < inputs; i++) {
    const x = load<f32>(input + i * 4)
    if (x <= floor) continue
    addScaled(gradient + i * outputs * 4, outGradient, x, outputs)
    let sum = f32x4.splat(0)
    for (let at: i32 = 0; at < outputs * 4; at += 16) {
      sum = f32x4.add(sum, f32x4.mul(v128.load(outGradient + at), v128.load(weights + i * outputs * 4 + at)))
    }
    store<f32>(inputGradient + i * 4, load<f32>(inputGradient + i * 4) + total(sum))
  }
}

/** One step of Adam with weight decay, which also clears the gradient. */
export function adam(weights: i32, gradient: i32, mean: i32, square: i32, length: i32, rate: f32, decay: f32, epsilon: f32): void {
  // Keeps the averages of an unused row from sinking into subnormal numbers, which are slow.
  const tiny = f32x4.splat(1e-12)
  for (let at: i32 = 0; at < length * 4; at += 16) {
    const g = f32x4.add(v128.load(gradient + at), tiny)
    const m = f32x4.add(f32x4.mul(v128.load(mean + at), f32x4.splat(0.9)), f32x4.mul(g, f32x4.splat(0.1)))
    const s = f32x4.add(f32x4.mul(v128.load(square + at), f32x4.splat(0.998)), f32x4.mul(f32x4.mul(g, g), f32x4.splat(0.002)))
    const step = f32x4.div(f32x4.mul(m, f32x4.splat(rate)), f32x4.add(f32x4.sqrt(s), f32x4.splat(epsilon)))
    v128.store(weights + at, f32x4.sub(f32x4.mul(v128.load(weights + at), f32x4.splat(1 - rate * decay)), step))
    v128.store(mean + at, m)
    v128.store(square + at, s)
    v128.store(gradient + at, f32x4.splat(0))
  }
}
