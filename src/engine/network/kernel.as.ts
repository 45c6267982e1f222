// The network's arithmetic, in 16-bit SIMD. Each stone opens a frame: it writes new records for the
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
  OFFSETS,
  OUTPUTS,
  POLICY_WIDTH,
  SECTION_BYTES,
  SECTIONS,
  TAKEN,
  TRUNK_WIDTH,
  VALUE_WIDTH,
} from './shape'

const SIDE = 22
const POINTS = SIDE * SIDE
const POINT_BITS = 9
const SIGHT = 32
const VALUE_ROW = VALUE_WIDTH * 2
const POLICY_ROW = POLICY_WIDTH * 2

// A record: the point's summed embeddings in Black's view and in White's, then its eight keys. A key
// counts from the start of all sections, so the rule costs nothing once frame 0 is built.
const RECORD_KEYS = 2 * VALUE_ROW
const RECORD = RECORD_KEYS + 16
// A frame: the number of each point's record, how many records are in use, and how the pooled
// features differ from an empty board's. That difference means the same on every size.
const FRAME_RECORDS = 2 * POINTS
const FRAME_POOL = FRAME_RECORDS + 8
const FRAME = FRAME_POOL + 8 * VALUE_WIDTH

const TRUNK = 0
const HEAD = TRUNK + (2 * VALUE_WIDTH + 1) * TRUNK_WIDTH * 2
const OUTPUT = HEAD + (TRUNK_WIDTH + 1) * HEAD_WIDTH * 2
const CONTEXT = OUTPUT + (HEAD_WIDTH + 1) * OUTPUTS * 2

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

const valueRows = <i32>memory.data(SECTIONS * KEYS * VALUE_WIDTH, 64)
const policyRows = <i32>memory.data(SECTIONS * KEYS * POLICY_WIDTH, 64)
const offsetRows = <i32>memory.data(SECTIONS * 2 * OFFSETS * POLICY_ROW, 64)
const layers = <i32>memory.data(SECTIONS * LAYER_NUMBERS * 2, 16)
const sections = <i32>memory.data(2)
const frames = <i32>memory.data((POINTS + 1) * FRAME, 16)
/** Of two points that see each other, only the one that is taken first writes a record for the other. */
const records = <i32>memory.data((POINTS + (POINTS * SIGHT) / 2) * RECORD, 16)
const emptyWatchers = <i32>memory.data(SIGHT * 4, 16)
const pooled = <i32>memory.data(2 * VALUE_ROW, 16)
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

@inline function relu(x: v128): v128 {
  return i16x8.max_s(x, i16x8.splat(0))
}

@inline function recordOf(frame: i32, point: i32): i32 {
  return records + <i32>load<u16>(frame + point * 2) * RECORD
}

/** Sets eight lanes of a frame's pooled features to those of `previous`, plus a change. */
@inline function addToPool(frame: i32, previous: i32, at: i32, change: v128): void {
  const low = i32x4.add(v128.load(previous + at * 2, FRAME_POOL), i32x4.extend_low_i16x8_s(change))
  const high = i32x4.add(v128.load(previous + at * 2, FRAME_POOL + 16), i32x4.extend_high_i16x8_s(change))
  v128.store(frame + at * 2, low, FRAME_POOL)
  v128.store(frame + at * 2, high, FRAME_POOL + 16)
}

/** Sums eight lanes of the four 8-bit rows that `keys` names. */
@inline function sumRows(rows: i32, size: i32, keys: i32): v128 {
  return i16x8.add(
    i16x8.add(v128.load8x8_s(rows + <i32>load<u16>(keys) * size), v128.load8x8_s(rows + <i32>load<u16>(keys, 2) * size)),
    i16x8.add(v128.load8x8_s(rows + <i32>load<u16>(keys, 4) * size), v128.load8x8_s(rows + <i32>load<u16>(keys, 6) * size)),
  )
}

/** Copies 8-bit numbers as 16-bit ones. */
@inline function widen(to: i32, from: i32, count: i32): void {
  for (let at: i32 = 0; at < count; at += 8) v128.store(to + at * 2, v128.load8x8_s(from + at))
}

/** Takes in `section`, giving each key its own copy of the row that it shares with its mirror image. */
export function loadSection(index: i32): void {
  const policyFrom = section + KEY_ROWS * VALUE_WIDTH
  for (let key: i32 = 0; key < KEYS; key++) {
    const high = max(key / HALF_KEYS, key % HALF_KEYS)
    const row = (high * (high + 1)) / 2 + min(key / HALF_KEYS, key % HALF_KEYS)
    memory.copy(valueRows + (index * KEYS + key) * VALUE_WIDTH, section + row * VALUE_WIDTH, VALUE_WIDTH)
    memory.copy(policyRows + (index * KEYS + key) * POLICY_WIDTH, policyFrom + row * POLICY_WIDTH, POLICY_WIDTH)
  }
  const offsetsFrom = policyFrom + KEY_ROWS * POLICY_WIDTH
  widen(offsetRows + index * 2 * OFFSETS * POLICY_ROW, offsetsFrom, 2 * OFFSETS * POLICY_WIDTH)
  memory.copy(layers + index * LAYER_NUMBERS * 2, offsetsFrom + 2 * OFFSETS * POLICY_WIDTH, LAYER_NUMBERS * 2)
}

/** Builds frame 0, the empty board, from `emptyKeys`. */
export function start(size: i32, blackSection: i32, whiteSection: i32): void {
  store<u8>(sections, blackSection)
  store<u8>(sections, whiteSection, 1)
  firstNumber = ((SIDE - size) * SIDE * 2) & ~15
  // The rows above the board are taken in every frame, so they are marked here and never copied.
  for (let count: i32 = 1; count <= size * size; count++) memory.fill(frames + count * FRAME, 0xff, firstNumber)
  store<u16>(frames, POINTS, FRAME_RECORDS)
  const firstKeys = v128.shuffle<i64>(i16x8.splat(<i16>(blackSection * KEYS)), i16x8.splat(<i16>(whiteSection * KEYS)), 0, 2)
  for (let point: i32 = 0; point < POINTS; point++) {
    const isAbsent = <i32>load<u16>(point * 8, emptyKeys) == TAKEN
    store<u16>(frames + point * 2, isAbsent ? TAKEN : point)
    if (isAbsent) continue
    const record = records + point * RECORD
    v128.store(record, i16x8.add(firstKeys, v128.load64_splat(emptyKeys + point * 8)), RECORD_KEYS)
    for (let at: i32 = 0; at < RECORD_KEYS; at += 16) {
      const keys = record + RECORD_KEYS + (at / VALUE_ROW) * 8
      v128.store(record + at, sumRows(valueRows + (at % VALUE_ROW) / 2, VALUE_WIDTH, keys))
    }
  }
}

/** Swaps one embedding for another in eight lanes of a record, and returns the features' change. */
@inline function swapRow(to: i32, from: i32, at: i32, oldRow: i32, newRow: i32): v128 {
  const before = v128.load(from + at)
  const without = i16x8.sub(before, v128.load8x8_s(oldRow + (at % VALUE_ROW) / 2))
  const after = i16x8.add(without, v128.load8x8_s(newRow + (at % VALUE_ROW) / 2))
  v128.store(to + at, after)
  return i16x8.sub(relu(after), relu(before))
}

/** The change in eight lanes of the features when a record's point is taken. */
@inline function take(record: i32, at: i32): v128 {
  return i16x8.neg(relu(v128.load(record + at)))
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

/** Builds the frame after frame `count`, with one more stone. Returns how many points saw it. */
export function addStone(count: i32, side: i32, point: i32): i32 {
  const previous = frames + count * FRAME
  const frame = previous + FRAME
  for (let at = firstNumber; at < FRAME_POOL; at += 16) v128.store(frame + at, v128.load(previous + at))

  let number = <i32>load<u16>(previous, FRAME_RECORDS)
  let to = records + number * RECORD
  const own = recordOf(previous, point)
  let black0 = take(own, 0)
  let black1 = take(own, 16)
  let black2 = take(own, 32)
  let black3 = take(own, 48)
  let white0 = take(own, 64)
  let white1 = take(own, 80)
  let white2 = take(own, 96)
  let white3 = take(own, 112)
  store<u16>(frame + point * 2, TAKEN)

  const end = listEmptyWatchers(previous, point)
  for (let entry = emptyWatchers; entry < end; entry += 4, to += RECORD, number++) {
    const index = <i32>load<u16>(entry)
    const step = <i32>load<u16>(entry, 2)
    const from = recordOf(previous, index >> 2)
    const key = (index & 3) * 2
    store<u16>(frame + (index >> 2) * 2, number)
    const oldBlack = <i32>load<u16>(from + key, RECORD_KEYS)
    const oldWhite = <i32>load<u16>(from + key, RECORD_KEYS + 8)
    const newBlack = oldBlack + (step << side)
    const newWhite = oldWhite + (step << (side ^ 1))
    v128.store(to, v128.load(from, RECORD_KEYS), RECORD_KEYS)
    store<u16>(to + key, newBlack, RECORD_KEYS)
    store<u16>(to + key, newWhite, RECORD_KEYS + 8)
    let oldRow = valueRows + oldBlack * VALUE_WIDTH
    let newRow = valueRows + newBlack * VALUE_WIDTH
    black0 = i16x8.add(black0, swapRow(to, from, 0, oldRow, newRow))
    black1 = i16x8.add(black1, swapRow(to, from, 16, oldRow, newRow))
    black2 = i16x8.add(black2, swapRow(to, from, 32, oldRow, newRow))
    black3 = i16x8.add(black3, swapRow(to, from, 48, oldRow, newRow))
    oldRow = valueRows + oldWhite * VALUE_WIDTH
    newRow = valueRows + newWhite * VALUE_WIDTH
    white0 = i16x8.add(white0, swapRow(to, from, 64, oldRow, newRow))
    white1 = i16x8.add(white1, swapRow(to, from, 80, oldRow, newRow))
    white2 = i16x8.add(white2, swapRow(to, from, 96, oldRow, newRow))
    white3 = i16x8.add(white3, swapRow(to, from, 112, oldRow, newRow))
  }
  store<u16>(frame, number, FRAME_RECORDS)
  addToPool(frame, previous, 0, black0)
  addToPool(frame, previous, 16, black1)
  addToPool(frame, previous, 32, black2)
  addToPool(frame, previous, 48, black3)
  addToPool(frame, previous, 64, white0)
  addToPool(frame, previous, 80, white1)
  addToPool(frame, previous, 96, white2)
  addToPool(frame, previous, 112, white3)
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

function runTrunk(count: i32, side: i32): void {
  const pool = frames + count * FRAME + FRAME_POOL
  for (let at: i32 = 0; at < 2 * VALUE_ROW; at += 16) {
    const features = i16x8.narrow_i32x4_s(v128.load(pool + at * 2), v128.load(pool + at * 2, 16))
    v128.store(pooled + (at ^ (side * VALUE_ROW)), features)
  }
  dense(trunk, TRUNK_WIDTH, pooled, 2 * VALUE_WIDTH, layersOf(side) + TRUNK, 0)
}

/** Sets `outputs` for `side`, who is to move in frame `count`. */
export function value(count: i32, side: i32): void {
  runTrunk(count, side)
  dense(head, HEAD_WIDTH, trunk, TRUNK_WIDTH, layersOf(side) + HEAD, 0)
  dense(outputs, OUTPUTS, head, HEAD_WIDTH, layersOf(side) + OUTPUT, i16.MIN_VALUE)
}

/** Eight lanes of a point's hidden layer, before the position's biases. */
@inline function policyLanes(at: i32, a: i32, b: i32, c: i32, d: i32, last: i32, previous: i32): v128 {
  const lines = i16x8.add(
    i16x8.add(v128.load8x8_s(a + at / 2), v128.load8x8_s(b + at / 2)),
    i16x8.add(v128.load8x8_s(c + at / 2), v128.load8x8_s(d + at / 2)),
  )
  return i16x8.add(lines, i16x8.add(v128.load(last + at), v128.load(previous + at)))
}

/**
 * Packs each of the first `length` points of `moves` with its logit, and leaves the
 * highest eight in `likeliest`, in order.
 */
export function policy(count: i32, side: i32, length: i32, lastSpot: i32, previousSpot: i32): void {
  runTrunk(count, side)
  // The whole position sets both the biases and the output weights of each point's hidden layer.
  dense(context, 2 * POLICY_WIDTH, trunk, TRUNK_WIDTH, layersOf(side) + CONTEXT, i16.MIN_VALUE)
  const factor = 1 << (15 - DENSE_BITS + EMBEDDING_BITS)
  const rescale = i16x8.splat(<i16>factor)
  const lowBiases = i16x8.q15mulr_sat_s(v128.load(context), rescale)
  const highBiases = i16x8.q15mulr_sat_s(v128.load(context, 16), rescale)
  const lowWeights = v128.load(context, POLICY_ROW)
  const highWeights = v128.load(context, POLICY_ROW + 16)
  const frame = frames + count * FRAME
  const lastRows = offsetRows + sectionOf(side) * 2 * OFFSETS * POLICY_ROW
  const previousRows = lastRows + OFFSETS * POLICY_ROW
  const ceiling = i32x4.splat(i32.MAX_VALUE)
  let upper = i32x4.splat(i32.MIN_VALUE)
  let lower = upper
  for (let move = 0; move < length * 4; move += 4) {
    const point = load<i32>(move, moves)
    const keys = recordOf(frame, point) + side * 8
    const a = policyRows + <i32>load<u16>(keys, RECORD_KEYS) * POLICY_WIDTH
    const b = policyRows + <i32>load<u16>(keys, RECORD_KEYS + 2) * POLICY_WIDTH
    const c = policyRows + <i32>load<u16>(keys, RECORD_KEYS + 4) * POLICY_WIDTH
    const d = policyRows + <i32>load<u16>(keys, RECORD_KEYS + 6) * POLICY_WIDTH
    const spot = <i32>load<u16>(point * 2, spots)
    const last = lastRows + <i32>load<u8>(lastSpot - spot, offsets) * POLICY_ROW
    const previous = previousRows + <i32>load<u8>(previousSpot - spot, offsets) * POLICY_ROW
    const low = relu(i16x8.add(lowBiases, policyLanes(0, a, b, c, d, last, previous)))
    const high = relu(i16x8.add(highBiases, policyLanes(16, a, b, c, d, last, previous)))
    let sum = i32x4.add(i32x4.dot_i16x8_s(low, lowWeights), i32x4.dot_i16x8_s(high, highWeights))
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
