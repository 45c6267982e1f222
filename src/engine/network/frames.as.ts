// Each point's features, and their sums over the board. Each stone opens a frame: it writes new records
// for the points that see it and shares the rest with the frame before, so taking it back costs nothing.

import { TAKEN, WIDTH } from './shape'
import { EMPTY_NEIGHBOURS, KEY_ROW, keyRowsOf } from './weights.as'

const SIDE = 22
export const POINTS = SIDE * SIDE
const SIGHTS = 32

// A record: the point's 8-bit features in Black's view and in White's, then the addresses of the four
// rows that each is the sum of. So the rule costs nothing once frame 0 is built.
const RECORD_ROWS = 2 * WIDTH
const RECORD = RECORD_ROWS + 32
// A frame: the number of each point's record, how many records are in use, and how the pooled
// features differ from an empty board's. That difference means the same on every size.
const FRAME_RECORDS = 2 * POINTS
const FRAME_POOL = 1024
const FRAME = FRAME_POOL + 8 * WIDTH

export const emptyKeys = <i32>memory.data(POINTS * 8, 16)
/** For each point that sees a stone: how far from the stone it lies, and the step of its key. */
export const sights = <i32>memory.data(SIGHTS * 8, 16)

const frames = <i32>memory.data((POINTS + 1) * FRAME, 64)
/** Of two points that see each other, only the one that is taken first writes a record for the other. */
const records = <i32>memory.data((POINTS + (POINTS * SIGHTS) / 2) * RECORD, 64)
/** The records that the latest stone replaces. */
const replaced = <i32>memory.data(SIGHTS * 4, 16)
/** A zero that is loaded stays in a register, where a constant would be made again at each use. */
const zeros = <i32>memory.data(16, 16)

/** The numbers of the rows above the board end here, and are never read. */
let firstNumber: i32 = 0

@inline export function frameAt(count: i32): i32 {
  return frames + count * FRAME
}

/** Where an empty point's features are, in Black's view and then in White's. */
@inline export function recordOf(frame: i32, point: i32): i32 {
  return records + <i32>load<u16>(frame + point * 2) * RECORD
}

/** Where the 32-bit pooled features of one player's view are. */
@inline export function poolOf(frame: i32, side: i32): i32 {
  return frame + FRAME_POOL + side * 4 * WIDTH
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

/** Builds frame 0, the empty board, from `emptyKeys`. */
export function start(size: i32): void {
  firstNumber = ((SIDE - size) * SIDE * 2) & ~63
  store<u16>(frames, POINTS, FRAME_RECORDS)
  for (let point: i32 = 0; point < POINTS; point++) {
    store<u16>(frames + point * 2, point)
    if (<i32>load<u16>(point * 8, emptyKeys) == TAKEN) continue
    const record = records + point * RECORD
    for (let side: i32 = 0; side < 2; side++) {
      const rows = record + RECORD_ROWS + side * 16
      const keys = v128.load16x4_u(emptyKeys + point * 8)
      v128.store(rows, i32x4.add(i32x4.mul(keys, i32x4.splat(KEY_ROW)), i32x4.splat(keyRowsOf(side))))
      for (let at: i32 = 0; at < WIDTH; at += 16) {
        const features = sumRows(load<i32>(rows), load<i32>(rows, 4), load<i32>(rows, 8), load<i32>(rows, 12), at)
        v128.store(record + side * WIDTH + at, features)
      }
    }
  }
}

@inline function copyNumbers(frame: i32): void {
  for (let from = frame - FRAME + firstNumber; from < frame - FRAME + FRAME_POOL; from += 64) {
    v128.store(from, v128.load(from), FRAME)
    v128.store(from, v128.load(from, 16), FRAME + 16)
    v128.store(from, v128.load(from, 32), FRAME + 32)
    v128.store(from, v128.load(from, 48), FRAME + 48)
  }
}

/** A bit for each of `sights` that is an empty point. The record's own keys tell which those are. */
@inline function emptySights(record: i32): i32 {
  return (
    <i32>load<u8>(load<i32>(record, RECORD_ROWS), EMPTY_NEIGHBOURS) |
    (<i32>load<u8>(load<i32>(record, RECORD_ROWS + 4), EMPTY_NEIGHBOURS) << 8) |
    (<i32>load<u8>(load<i32>(record, RECORD_ROWS + 8), EMPTY_NEIGHBOURS) << 16) |
    (<i32>load<u8>(load<i32>(record, RECORD_ROWS + 12), EMPTY_NEIGHBOURS) << 24)
  )
}

/**
 * Gives each point that sees a stone a new record with its new rows, and lists its old one. In this
 * short loop the processor fetches many rows at once, so the long one does not wait for each.
 */
@inline function startRecords(frame: i32, side: i32, point: i32, watchers: i32): void {
  const blackStep = KEY_ROW << side
  const whiteStep = KEY_ROW << (side ^ 1)
  const stoneSlot = frame + point * 2
  let number = <i32>load<u16>(frame, FRAME_RECORDS)
  let to = records + number * RECORD
  let touched: i32 = 0
  for (let entry = replaced; watchers != 0; watchers &= watchers - 1, entry += 4, to += RECORD) {
    const sight = ctz(watchers) * 8
    const slot = stoneSlot + load<i32>(sight, sights) * 2
    const step = load<i32>(sight, sights + 4)
    const way = (sight >> 6) * 4
    const from = records + <i32>load<u16>(slot) * RECORD
    store<u16>(slot, number++)
    store<i32>(entry, from)
    v128.store(to, v128.load(from, RECORD_ROWS), RECORD_ROWS)
    v128.store(to, v128.load(from, RECORD_ROWS + 16), RECORD_ROWS + 16)
    const black = load<i32>(from + way, RECORD_ROWS) + step * blackStep
    const white = load<i32>(from + way, RECORD_ROWS + 16) + step * whiteStep
    store<i32>(to + way, black, RECORD_ROWS)
    store<i32>(to + way, white, RECORD_ROWS + 16)
    touched ^= load<i32>(black) ^ load<i32>(white) ^ load<i32>(from)
  }
  store<u16>(frame, number, FRAME_RECORDS)
  // Nothing reads this, but without it the compiler would drop the fetching.
  store<i32>(frame, touched, FRAME_RECORDS + 4)
}

@inline function addEight(to: i32, change: v128): void {
  const low = i32x4.add(v128.load(to - FRAME, FRAME_POOL), i32x4.extend_low_i16x8_s(change))
  const high = i32x4.add(v128.load(to - FRAME, FRAME_POOL + 16), i32x4.extend_high_i16x8_s(change))
  v128.store(to, low, FRAME_POOL)
  v128.store(to, high, FRAME_POOL + 16)
}

/**
 * Sets sixteen lanes of a frame's pooled features to those of the frame before, plus a change, less
 * the point that was `taken`. Bytes would overflow, so the change comes as two 16-bit sums: of the
 * `pairs` of lanes, each read as one number, and of the `odd` lanes alone.
 */
@inline function addToPool(frame: i32, taken: i32, lane: i32, pairs: v128, odd: v128): void {
  const even = i16x8.sub(pairs, i16x8.shl(odd, 8))
  const lost = i8x16.max_s(v128.load(taken + lane), i8x16.splat(0))
  const low = v128.shuffle<i16>(even, odd, 0, 8, 1, 9, 2, 10, 3, 11)
  const high = v128.shuffle<i16>(even, odd, 4, 12, 5, 13, 6, 14, 7, 15)
  addEight(frame + lane * 4, i16x8.sub(low, i16x8.extend_low_i8x16_u(lost)))
  addEight(frame + lane * 4 + 32, i16x8.sub(high, i16x8.extend_high_i8x16_u(lost)))
}

/** Writes sixteen features, and returns their positive parts. */
@inline function written(at: i32, features: v128, zero: v128): v128 {
  v128.store(at, features)
  return i8x16.max_s(features, zero)
}

/**
 * Fills `count` new records' features in both views, from `to` on, and pools them. `taken` is the
 * stone's own record. It is unrolled, since only named variables stay in registers.
 */
@inline function finishRecords(frame: i32, taken: i32, to: i32, count: i32): void {
  const zero = v128.load(zeros)
  let pairs0 = zero, pairs1 = zero, pairs2 = zero, pairs3 = zero, pairs4 = zero, pairs5 = zero
  let odd0 = zero, odd1 = zero, odd2 = zero, odd3 = zero, odd4 = zero, odd5 = zero
  for (let entry = replaced; entry < replaced + count * 4; entry += 4, to += RECORD) {
    const from = load<i32>(entry)
    let a = load<i32>(to, RECORD_ROWS)
    let b = load<i32>(to, RECORD_ROWS + 4)
    let c = load<i32>(to, RECORD_ROWS + 8)
    let d = load<i32>(to, RECORD_ROWS + 12)
    let now = written(to, sumRows(a, b, c, d, 0), zero)
    let was = i8x16.max_s(v128.load(from), zero)
    pairs0 = i16x8.sub(i16x8.add(pairs0, now), was)
    odd0 = i16x8.add(odd0, i16x8.shr_s(i8x16.sub(now, was), 8))
    now = written(to + 16, sumRows(a, b, c, d, 16), zero)
    was = i8x16.max_s(v128.load(from, 16), zero)
    pairs1 = i16x8.sub(i16x8.add(pairs1, now), was)
    odd1 = i16x8.add(odd1, i16x8.shr_s(i8x16.sub(now, was), 8))
    now = written(to + 32, sumRows(a, b, c, d, 32), zero)
    was = i8x16.max_s(v128.load(from, 32), zero)
    pairs2 = i16x8.sub(i16x8.add(pairs2, now), was)
    odd2 = i16x8.add(odd2, i16x8.shr_s(i8x16.sub(now, was), 8))
    a = load<i32>(to, RECORD_ROWS + 16)
    b = load<i32>(to, RECORD_ROWS + 20)
    c = load<i32>(to, RECORD_ROWS + 24)
    d = load<i32>(to, RECORD_ROWS + 28)
    now = written(to + 48, sumRows(a, b, c, d, 0), zero)
    was = i8x16.max_s(v128.load(from, 48), zero)
    pairs3 = i16x8.sub(i16x8.add(pairs3, now), was)
    odd3 = i16x8.add(odd3, i16x8.shr_s(i8x16.sub(now, was), 8))
    now = written(to + 64, sumRows(a, b, c, d, 16), zero)
    was = i8x16.max_s(v128.load(from, 64), zero)
    pairs4 = i16x8.sub(i16x8.add(pairs4, now), was)
    odd4 = i16x8.add(odd4, i16x8.shr_s(i8x16.sub(now, was), 8))
    now = written(to + 80, sumRows(a, b, c, d, 32), zero)
    was = i8x16.max_s(v128.load(from, 80), zero)
    pairs5 = i16x8.sub(i16x8.add(pairs5, now), was)
    odd5 = i16x8.add(odd5, i16x8.shr_s(i8x16.sub(now, was), 8))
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
  const frame = frameAt(count + 1)
  const taken = recordOf(frame - FRAME, point)
  const watchers = emptySights(taken)
  const firstRecord = records + <i32>load<u16>(frame - FRAME, FRAME_RECORDS) * RECORD
  copyNumbers(frame)
  startRecords(frame, side, point, watchers)
  finishRecords(frame, taken, firstRecord, popcnt(watchers))
  return popcnt(watchers)
}
