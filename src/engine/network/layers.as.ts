// From a frame's features to the position's value and its policy.

import { frameAt, POINTS, poolOf, recordOf } from './frames.as'
import {
  DENSE_BITS,
  EMBEDDING_BITS,
  HEAD_WIDTH,
  LOGIT_BITS,
  OFFSETS,
  OUTPUTS,
  POLICY_WIDTH,
  SITUATION_NUMBERS,
  SITUATIONS,
  TRUNK_WIDTH,
  WIDTH,
} from './shape'
import { layersOf, OFFSET_ROW, offsetRowsOf } from './weights.as'

const POINT_BITS = 9
const POLICY_ROW = POLICY_WIDTH * 2

const TRUNK = 0
const HEAD = TRUNK + (2 * WIDTH + 1) * TRUNK_WIDTH * 2
const OUTPUT = HEAD + (TRUNK_WIDTH + 1) * HEAD_WIDTH * 2
const CONTEXT = SITUATIONS * SITUATION_NUMBERS * 2

export const spots = <i32>memory.data((POINTS + 1) * 2, 16)
export const offsets = <i32>memory.data(6 * POINTS, 16)
export const moves = <i32>memory.data(POINTS * 4, 16)
export const likeliest = <i32>memory.data(32, 16)
export const outputs = <i32>memory.data(OUTPUTS * 2, 16)

const pooled = <i32>memory.data(4 * WIDTH, 16)
const trunk = <i32>memory.data(TRUNK_WIDTH * 2, 16)
const head = <i32>memory.data(HEAD_WIDTH * 2, 16)
const context = <i32>memory.data(2 * POLICY_ROW, 16)

/** What eight inputs, in pairs, add to four outputs. */
@inline function dotFour(weights: i32, a: v128, b: v128, c: v128, d: v128): v128 {
  return i32x4.add(
    i32x4.add(i32x4.dot_i16x8_s(a, v128.load(weights)), i32x4.dot_i16x8_s(b, v128.load(weights, 32))),
    i32x4.add(i32x4.dot_i16x8_s(c, v128.load(weights, 64)), i32x4.dot_i16x8_s(d, v128.load(weights, 96))),
  )
}

@inline function biasAt(at: i32): v128 {
  return i32x4.shl(v128.load16x4_s(at), DENSE_BITS)
}

@inline function activated(low: v128, high: v128, floor: i16): v128 {
  const sum = i16x8.narrow_i32x4_s(i32x4.shr_s(low, DENSE_BITS), i32x4.shr_s(high, DENSE_BITS))
  return i16x8.max_s(sum, i16x8.splat(floor))
}

/**
 * A dense layer. Each block of eight outputs holds their biases, then weights by pair of inputs.
 * Where there are two blocks or more, two are worked at once.
 */
@inline function dense(out: i32, width: i32, input: i32, inputs: i32, layer: i32, floor: i16): void {
  const block = (inputs + 1) * 16
  for (let at: i32 = 0; at < width * 2; at += 32, layer += 2 * block) {
    let low = biasAt(layer), high = biasAt(layer + 8)
    let nextLow = biasAt(layer + block), nextHigh = biasAt(layer + block + 8)
    for (let pair: i32 = 0, weights = layer + 16; pair < inputs * 2; pair += 16, weights += 128) {
      const x = v128.load(input + pair)
      const a = v128.shuffle<i32>(x, x, 0, 0, 0, 0)
      const b = v128.shuffle<i32>(x, x, 1, 1, 1, 1)
      const c = v128.shuffle<i32>(x, x, 2, 2, 2, 2)
      const d = v128.shuffle<i32>(x, x, 3, 3, 3, 3)
      low = i32x4.add(low, dotFour(weights, a, b, c, d))
      high = i32x4.add(high, dotFour(weights + 16, a, b, c, d))
      if (width == 8) continue
      nextLow = i32x4.add(nextLow, dotFour(weights + block, a, b, c, d))
      nextHigh = i32x4.add(nextHigh, dotFour(weights + block + 16, a, b, c, d))
    }
    v128.store(out + at, activated(low, high, floor))
    if (width > 8) v128.store(out + at, activated(nextLow, nextHigh, floor), 16)
  }
}

/** Runs the first dense layer for `side`, who is to move in frame `count`. `value` and `policy` read it. */
export function runTrunk(count: i32, side: i32, situation: i32): void {
  const own = poolOf(frameAt(count), side)
  const enemy = poolOf(frameAt(count), side ^ 1)
  for (let at: i32 = 0; at < 2 * WIDTH; at += 16) {
    v128.store(at, i16x8.narrow_i32x4_s(v128.load(own + at * 2), v128.load(own + at * 2, 16)), pooled)
    v128.store(at, i16x8.narrow_i32x4_s(v128.load(enemy + at * 2), v128.load(enemy + at * 2, 16)), pooled + 2 * WIDTH)
  }
  dense(trunk, TRUNK_WIDTH, pooled, 2 * WIDTH, layersOf(side) + situation * SITUATION_NUMBERS * 2 + TRUNK, 0)
}

/** Sets `outputs`. */
export function value(side: i32, situation: i32): void {
  const first = layersOf(side) + situation * SITUATION_NUMBERS * 2
  dense(head, HEAD_WIDTH, trunk, TRUNK_WIDTH, first + HEAD, 0)
  dense(outputs, OUTPUTS, head, HEAD_WIDTH, first + OUTPUT, i16.MIN_VALUE)
}

/**
 * Eight of a point's features, each raised to its floor and times its weight. That differs from a
 * ReLU with a bias only by what is the same for all points.
 */
@inline function weighed(features: v128, at: i32): v128 {
  return i32x4.dot_i16x8_s(i16x8.max_s(features, v128.load(context + at)), v128.load(context + POLICY_ROW + at))
}

@inline function withOffsets(view: i32, last: i32, previous: i32, at: i32): v128 {
  return i16x8.add(v128.load8x8_s(view + at / 2), i16x8.add(v128.load(last + at), v128.load(previous + at)))
}

/**
 * Packs each of the first `length` points of `moves` with its logit, and leaves the
 * highest eight in `likeliest`, in order.
 */
export function policy(count: i32, side: i32, length: i32, lastSpot: i32, previousSpot: i32): void {
  // The whole position sets both the floors and the weights of each point's features.
  dense(context, 2 * POLICY_WIDTH, trunk, TRUNK_WIDTH, layersOf(side) + CONTEXT, i16.MIN_VALUE)
  const factor = -(1 << (15 - DENSE_BITS + EMBEDDING_BITS))
  for (let at: i32 = 0; at < POLICY_ROW; at += 16) {
    v128.store(at, i16x8.q15mulr_sat_s(v128.load(at, context), i16x8.splat(<i16>factor)), context)
  }
  const frame = frameAt(count)
  const lastRows = offsetRowsOf(side)
  const previousRows = lastRows + OFFSETS * OFFSET_ROW
  const ceiling = i32x4.splat(i32.MAX_VALUE)
  let upper = i32x4.splat(i32.MIN_VALUE)
  let lower = upper
  for (let move = 0; move < length * 4; move += 4) {
    const point = load<i32>(move, moves)
    const view = recordOf(frame, point) + side * WIDTH
    const spot = <i32>load<u16>(point * 2, spots)
    const last = lastRows + <i32>load<u8>(lastSpot - spot, offsets) * OFFSET_ROW
    const previous = previousRows + <i32>load<u8>(previousSpot - spot, offsets) * OFFSET_ROW
    let sum = i32x4.add(weighed(withOffsets(view, last, previous, 0), 0), weighed(withOffsets(view, last, previous, 16), 16))
    sum = i32x4.add(sum, i32x4.add(weighed(v128.load8x8_s(view, 16), 32), weighed(v128.load8x8_s(view, 24), 48)))
    sum = i32x4.add(sum, i32x4.add(weighed(v128.load8x8_s(view, 32), 64), weighed(v128.load8x8_s(view, 40), 80)))
    sum = i32x4.add(sum, v128.shuffle<i32>(sum, sum, 2, 3, 0, 1))
    sum = i32x4.add(sum, v128.shuffle<i32>(sum, sum, 1, 0, 3, 2))
    const logit = i32x4.shr_s(sum, EMBEDDING_BITS + DENSE_BITS - LOGIT_BITS)
    const packed = v128.or(i32x4.shl(logit, POINT_BITS), i32x4.splat(point))
    v128.store32_lane(move, packed, 0, moves)
    // Insertion without a branch: each place keeps its own, or takes the move or its neighbour's.
    lower = i32x4.max_s(lower, i32x4.min_s(packed, v128.shuffle<i32>(upper, lower, 3, 4, 5, 6)))
    upper = i32x4.max_s(upper, i32x4.min_s(packed, v128.shuffle<i32>(ceiling, upper, 3, 4, 5, 6)))
  }
  v128.store(likeliest, upper)
  v128.store(likeliest, lower, 16)
}
