// The network's arithmetic, in SIMD. Each stone opens a frame: it writes new records for the
// points that see it and shares the rest with the frame before, so taking it back costs nothing.

import {
  DENSE_BITS,
  EMBEDDING_BITS,
  HEAD_WIDTH,
  HALF_KEYS,
  KEY_ROWS,
  KEYS,
  LAYER_NUMBERS,
  LOGIT_BITS,
  OFFSET_WIDTH,
  OFFSETS,
  OUTPUTS,
  POLICY_WIDTH,
  SECTION_BYTES,
  SECTIONS,
  SITUATION_NUMBERS,
  SITUATIONS,
  TAKEN,
  TRUNK_WIDTH,
  WIDTH,
} from './shape'

const SIDE = 22
const POINTS = SIDE * SIDE
const POINT_BITS = 9
const SIGHT = 32
/** A key's row is padded to fill one line of the processor's cache. */
const KEY_ROW = 64
const POLICY_ROW = POLICY_WIDTH * 2
const OFFSET_ROW = OFFSET_WIDTH * 2

// A record: the point's 8-bit features in Black's view and in White's, then the addresses of the four
// rows that each is the sum of. So the rule costs nothing once frame 0 is built.
const RECORD_ROWS = 2 * WIDTH
const RECORD = RECORD_ROWS + 32
// A frame: the number of each point's record, how many records are in use, and how the pooled
// features differ from an empty board's. That difference means the same on every size.
const FRAME_RECORDS = 2 * POINTS
const FRAME_POOL = FRAME_RECORDS + 8
const FRAME = FRAME_POOL + 8 * WIDTH

const TRUNK = 0
const HEAD = TRUNK + (2 * WIDTH + 1) * TRUNK_WIDTH * 2
const OUTPUT = HEAD + (TRUNK_WIDTH + 1) * HEAD_WIDTH * 2
const CONTEXT = SITUATIONS * SITUATION_NUMBERS * 2

/** One section as the file has it, on its way in. */
export const section = <i32>memory.data(SECTION_BYTES, 16)
export const emptyKeys = <i32>memory.data(POINTS * 8, 16)
export const watcherCounts = <i32>memory.data(POINTS, 16)
export const watchers = <i32>memory.data(POINTS * SIGHT * 4, 16)
export const spots = <i32>memory.data((POINTS + 1) * 2, 16)
export const offsets = <i32>memory.data(6 * POINTS, 16)
export const moves = <i32>memory.data(POINTS * 4, 16)
export const likeliest = <i32>memory.data(32, 16)
export const outputs = <i32>memory.data(OUTPUTS * 2, 16)

const keyRows = <i32>memory.data(SECTIONS * KEYS * KEY_ROW, 64)
const offsetRows = <i32>memory.data(SECTIONS * 2 * OFFSETS * OFFSET_ROW, 64)
const layers = <i32>memory.data(SECTIONS * LAYER_NUMBERS * 2, 16)
const sections = <i32>memory.data(2)
const frames = <i32>memory.data((POINTS + 1) * FRAME, 16)
/** Of two points that see each other, only the one that is taken first writes a record for the other. */
const records = <i32>memory.data((POINTS + (POINTS * SIGHT) / 2) * RECORD, 64)
const emptyWatchers = <i32>memory.data(SIGHT * 4, 16)
/** A zero that is loaded stays in a register, where a constant would be made again at each use. */
const zeros = <i32>memory.data(16, 16)
const pooled = <i32>memory.data(4 * WIDTH, 16)
const trunk = <i32>memory.data(TRUNK_WIDTH * 2, 16)
const head = <i32>memory.data(HEAD_WIDTH * 2, 16)
const context = <i32>memory.data(2 * POLICY_ROW, 16)

/** Where the board's first row starts among a frame's record numbers. */
let firstNumber: i32 = 0

@inline function sectionOf(side: i32): i32 {
  return <i32>load<u8>(side, sections)
}

@inline function layersOf(side: i32): i32 {
  return layers + sectionOf(side) * LAYER_NUMBERS * 2
}

@inline function recordOf(frame: i32, point: i32): i32 {
  return records + <i32>load<u16>(frame + point * 2) * RECORD
}

@inline function addEight(to: i32, change: v128): void {
  const low = i32x4.add(v128.load(to - FRAME, FRAME_POOL), i32x4.extend_low_i16x8_s(change))
  const high = i32x4.add(v128.load(to - FRAME, FRAME_POOL + 16), i32x4.extend_high_i16x8_s(change))
  v128.store(to, low, FRAME_POOL)
  v128.store(to, high, FRAME_POOL + 16)
}

/**
 * Sets sixteen lanes of a frame's pooled features to those of the frame before, plus a change, less
 * the point that was `taken`. Bytes would overflow, so the change comes as 16-bit sums of the `pairs`
 * of lanes and of the `odd` lanes alone.
 */
@inline function addToPool(frame: i32, taken: i32, lane: i32, pairs: v128, odd: v128): void {
  const even = i16x8.sub(pairs, odd)
  const lost = i8x16.max_s(v128.load(taken + lane), i8x16.splat(0))
  const low = v128.shuffle<i16>(even, odd, 0, 8, 1, 9, 2, 10, 3, 11)
  const high = v128.shuffle<i16>(even, odd, 4, 12, 5, 13, 6, 14, 7, 15)
  addEight(frame + lane * 4, i16x8.sub(low, i16x8.extend_low_i8x16_u(lost)))
  addEight(frame + lane * 4 + 32, i16x8.sub(high, i16x8.extend_high_i8x16_u(lost)))
}

/**
 * Sixteen features, from a point's four rows. The sums saturate, so they pair
 * the straight lines and the diagonals, which turning the board leaves as they are.
 */
@inline function sumRows(a: i32, b: i32, c: i32, d: i32, at: i32): v128 {
  return i8x16.add_sat_s(
    i8x16.add_sat_s(v128.load(a + at), v128.load(b + at)),
    i8x16.add_sat_s(v128.load(c + at), v128.load(d + at)),
  )
}

/** Copies 8-bit numbers as 16-bit ones. */
@inline function widen(to: i32, from: i32, count: i32): void {
  for (let at: i32 = 0; at < count; at += 8) v128.store(to + at * 2, v128.load8x8_s(from + at))
}

/** Takes in `section`, giving each key its own copy of the row that it shares with its mirror image. */
export function loadSection(index: i32): void {
  for (let key: i32 = 0; key < KEYS; key++) {
    const high = max(key / HALF_KEYS, key % HALF_KEYS)
    const row = (high * (high + 1)) / 2 + min(key / HALF_KEYS, key % HALF_KEYS)
    memory.copy(keyRows + (index * KEYS + key) * KEY_ROW, section + row * WIDTH, WIDTH)
  }
  const offsetsFrom = section + KEY_ROWS * WIDTH
  for (let row: i32 = 0; row < 2 * OFFSETS; row++) {
    widen(offsetRows + (index * 2 * OFFSETS + row) * OFFSET_ROW, offsetsFrom + row * WIDTH, OFFSET_WIDTH)
  }
  memory.copy(layers + index * LAYER_NUMBERS * 2, offsetsFrom + 2 * OFFSETS * WIDTH, LAYER_NUMBERS * 2)
}

/** Builds frame 0, the empty board, from `emptyKeys`. */
export function start(size: i32, blackSection: i32, whiteSection: i32): void {
  store<u8>(sections, blackSection)
  store<u8>(sections, whiteSection, 1)
  firstNumber = ((SIDE - size) * SIDE * 2) & ~15
  // The rows above the board are taken in every frame, so they are marked here and never copied.
  for (let count: i32 = 1; count <= size * size; count++) memory.fill(frames + count * FRAME, 0xff, firstNumber)
  store<u16>(frames, POINTS, FRAME_RECORDS)
  for (let point: i32 = 0; point < POINTS; point++) {
    const isAbsent = <i32>load<u16>(point * 8, emptyKeys) == TAKEN
    store<u16>(frames + point * 2, isAbsent ? TAKEN : point)
    if (isAbsent) continue
    const record = records + point * RECORD
    for (let side: i32 = 0; side < 2; side++) {
      const rows = record + RECORD_ROWS + side * 16
      const keys = i32x4.add(v128.load16x4_u(emptyKeys + point * 8), i32x4.splat(sectionOf(side) * KEYS))
      v128.store(rows, i32x4.add(i32x4.mul(keys, i32x4.splat(KEY_ROW)), i32x4.splat(keyRows)))
      for (let at: i32 = 0; at < WIDTH; at += 16) {
        const features = sumRows(load<i32>(rows), load<i32>(rows, 4), load<i32>(rows, 8), load<i32>(rows, 12), at)
        v128.store(record + side * WIDTH + at, features)
      }
    }
  }
}

/** Lists the watchers of a point that are empty, without a branch, and returns the list's end. */
@inline function listEmptyWatchers(frame: i32, point: i32): i32 {
  let end = emptyWatchers
  let entry = watchers + point * SIGHT * 4
  for (const last = entry + <i32>load<u8>(watcherCounts + point) * 4; entry < last; entry += 4) {
    store<i32>(end, load<i32>(entry))
    end += <i32>(<i32>load<u16>(frame + (<i32>load<u16>(entry) >> 2) * 2) != TAKEN) << 2
  }
  return end
}

/**
 * Gives each listed watcher a new record with its new rows, and leaves its old record in the list. In
 * this short loop the processor fetches many rows at once, so the long one does not wait for each.
 */
@inline function startRecords(frame: i32, end: i32, side: i32): void {
  const blackStep = KEY_ROW << side
  const whiteStep = KEY_ROW << (side ^ 1)
  let number = <i32>load<u16>(frame - FRAME, FRAME_RECORDS)
  let touched: i32 = 0
  for (let entry = emptyWatchers, to = records + number * RECORD; entry < end; entry += 4, to += RECORD) {
    const slot = frame + (<i32>load<u16>(entry) >> 2) * 2
    const way = (<i32>load<u16>(entry) & 3) * 4
    const step = <i32>load<u16>(entry, 2)
    const from = records + <i32>load<u16>(slot) * RECORD
    const black = load<i32>(from + way, RECORD_ROWS) + step * blackStep
    const white = load<i32>(from + way, RECORD_ROWS + 16) + step * whiteStep
    touched ^= load<i32>(black) ^ load<i32>(white) ^ load<i32>(from)
    store<u16>(slot, number++)
    store<i32>(entry, from)
    v128.store(to, v128.load(from, RECORD_ROWS), RECORD_ROWS)
    v128.store(to, v128.load(from, RECORD_ROWS + 16), RECORD_ROWS + 16)
    store<i32>(to + way, black, RECORD_ROWS)
    store<i32>(to + way, white, RECORD_ROWS + 16)
  }
  store<u16>(frame, number, FRAME_RECORDS)
  // Nothing reads this, but without it the compiler would drop the fetching.
  store<i32>(frame, touched, FRAME_RECORDS + 4)
}

/** Writes sixteen features to a new record, and returns how their positive parts have changed. */
@inline function renew(to: i32, from: i32, at: i32, features: v128, zero: v128): v128 {
  v128.store(to + at, features)
  return i8x16.sub(i8x16.max_s(features, zero), i8x16.max_s(v128.load(from + at), zero))
}

/** Fills the new records' features in both views, and pools them. `taken` is the stone's own record. */
@inline function finishRecords(frame: i32, taken: i32, end: i32): void {
  const zero = v128.load(zeros)
  let pairs0 = zero, pairs1 = zero, pairs2 = zero, pairs3 = zero, pairs4 = zero, pairs5 = zero
  let odd0 = zero, odd1 = zero, odd2 = zero, odd3 = zero, odd4 = zero, odd5 = zero
  let to = records + <i32>load<u16>(frame - FRAME, FRAME_RECORDS) * RECORD
  for (let entry = emptyWatchers; entry < end; entry += 4, to += RECORD) {
    const from = load<i32>(entry)
    let a = load<i32>(to, RECORD_ROWS)
    let b = load<i32>(to, RECORD_ROWS + 4)
    let c = load<i32>(to, RECORD_ROWS + 8)
    let d = load<i32>(to, RECORD_ROWS + 12)
    let change = renew(to, from, 0, sumRows(a, b, c, d, 0), zero)
    pairs0 = i16x8.add(pairs0, i16x8.extadd_pairwise_i8x16_s(change))
    odd0 = i16x8.add(odd0, i16x8.shr_s(change, 8))
    change = renew(to, from, 16, sumRows(a, b, c, d, 16), zero)
    pairs1 = i16x8.add(pairs1, i16x8.extadd_pairwise_i8x16_s(change))
    odd1 = i16x8.add(odd1, i16x8.shr_s(change, 8))
    change = renew(to, from, 32, sumRows(a, b, c, d, 32), zero)
    pairs2 = i16x8.add(pairs2, i16x8.extadd_pairwise_i8x16_s(change))
    odd2 = i16x8.add(odd2, i16x8.shr_s(change, 8))
    a = load<i32>(to, RECORD_ROWS + 16)
    b = load<i32>(to, RECORD_ROWS + 20)
    c = load<i32>(to, RECORD_ROWS + 24)
    d = load<i32>(to, RECORD_ROWS + 28)
    change = renew(to, from, 48, sumRows(a, b, c, d, 0), zero)
    pairs3 = i16x8.add(pairs3, i16x8.extadd_pairwise_i8x16_s(change))
    odd3 = i16x8.add(odd3, i16x8.shr_s(change, 8))
    change = renew(to, from, 64, sumRows(a, b, c, d, 16), zero)
    pairs4 = i16x8.add(pairs4, i16x8.extadd_pairwise_i8x16_s(change))
    odd4 = i16x8.add(odd4, i16x8.shr_s(change, 8))
    change = renew(to, from, 80, sumRows(a, b, c, d, 32), zero)
    pairs5 = i16x8.add(pairs5, i16x8.extadd_pairwise_i8x16_s(change))
    odd5 = i16x8.add(odd5, i16x8.shr_s(change, 8))
  }
  addToPool(frame, taken, 0, pairs0, odd0)
  addToPool(frame, taken, 16, pairs1, odd1)
  addToPool(frame, taken, 32, pairs2, odd2)
  addToPool(frame, taken, 48, pairs3, odd3)
  addToPool(frame, taken, 64, pairs4, odd4)
  addToPool(frame, taken, 80, pairs5, odd5)
}

/** Builds the frame after frame `count`, with one more stone. Returns how many points saw it. */
export function addStone(count: i32, side: i32, point: i32): i32 {
  const previous = frames + count * FRAME
  const frame = previous + FRAME
  for (let at = firstNumber; at < FRAME_POOL; at += 16) v128.store(frame + at, v128.load(previous + at))
  store<u16>(frame + point * 2, TAKEN)
  const end = listEmptyWatchers(previous, point)
  startRecords(frame, end, side)
  finishRecords(frame, recordOf(previous, point), end)
  return (end - emptyWatchers) >> 2
}

/** A dense layer. For each eight outputs it holds their biases, then weights by pair of inputs. */
@inline function dense(out: i32, width: i32, input: i32, inputs: i32, layer: i32, floor: i16): void {
  for (let at: i32 = 0; at < width * 2; at += 16) {
    let low = i32x4.shl(v128.load16x4_s(layer), DENSE_BITS)
    let high = i32x4.shl(v128.load16x4_s(layer, 8), DENSE_BITS)
    layer += 16
    for (let pair: i32 = 0; pair < inputs * 2; pair += 16) {
      const x = v128.load(input + pair)
      const a = v128.shuffle<i32>(x, x, 0, 0, 0, 0)
      const b = v128.shuffle<i32>(x, x, 1, 1, 1, 1)
      const c = v128.shuffle<i32>(x, x, 2, 2, 2, 2)
      const d = v128.shuffle<i32>(x, x, 3, 3, 3, 3)
      low = i32x4.add(low, dotFour(layer, a, b, c, d))
      high = i32x4.add(high, dotFour(layer + 16, a, b, c, d))
      layer += 128
    }
    const sum = i16x8.narrow_i32x4_s(i32x4.shr_s(low, DENSE_BITS), i32x4.shr_s(high, DENSE_BITS))
    v128.store(out + at, i16x8.max_s(sum, i16x8.splat(floor)))
  }
}

@inline function dotFour(weights: i32, a: v128, b: v128, c: v128, d: v128): v128 {
  return i32x4.add(
    i32x4.add(i32x4.dot_i16x8_s(a, v128.load(weights)), i32x4.dot_i16x8_s(b, v128.load(weights, 32))),
    i32x4.add(i32x4.dot_i16x8_s(c, v128.load(weights, 64)), i32x4.dot_i16x8_s(d, v128.load(weights, 96))),
  )
}

/** Runs the trunk of a situation, and returns where that situation's layers are. */
function runTrunk(count: i32, side: i32, situation: i32): i32 {
  const own = frames + count * FRAME + FRAME_POOL + side * 4 * WIDTH
  const enemy = frames + count * FRAME + FRAME_POOL + (side ^ 1) * 4 * WIDTH
  for (let at: i32 = 0; at < 2 * WIDTH; at += 16) {
    v128.store(at, i16x8.narrow_i32x4_s(v128.load(own + at * 2), v128.load(own + at * 2, 16)), pooled)
    v128.store(at, i16x8.narrow_i32x4_s(v128.load(enemy + at * 2), v128.load(enemy + at * 2, 16)), pooled + 2 * WIDTH)
  }
  const first = layersOf(side) + situation * SITUATION_NUMBERS * 2
  dense(trunk, TRUNK_WIDTH, pooled, 2 * WIDTH, first + TRUNK, 0)
  return first
}

/** Sets `outputs` for `side`, who is to move in frame `count`. */
export function value(count: i32, side: i32, situation: i32): void {
  const first = runTrunk(count, side, situation)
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
export function policy(count: i32, side: i32, situation: i32, length: i32, lastSpot: i32, previousSpot: i32): void {
  runTrunk(count, side, situation)
  // The whole position sets both the floors and the weights of each point's features.
  dense(context, 2 * POLICY_WIDTH, trunk, TRUNK_WIDTH, layersOf(side) + CONTEXT, i16.MIN_VALUE)
  const factor = -(1 << (15 - DENSE_BITS + EMBEDDING_BITS))
  for (let at: i32 = 0; at < POLICY_ROW; at += 16) {
    v128.store(at, i16x8.q15mulr_sat_s(v128.load(at, context), i16x8.splat(<i16>factor)), context)
  }
  const frame = frames + count * FRAME
  const lastRows = offsetRows + sectionOf(side) * 2 * OFFSETS * OFFSET_ROW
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
