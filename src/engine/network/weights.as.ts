// The kernel's copy of the weights, laid out for speed.

import {
  HALF_KEYS,
  KEY_ROWS,
  KEYS,
  LAYER_NUMBERS,
  OFFSET_WIDTH,
  OFFSETS,
  SECTION_BYTES,
  SECTIONS,
  WIDTH,
} from './shape'

/** A key's row fills one line of the processor's cache. After the weights, a byte has a bit for each empty neighbour. */
export const KEY_ROW = 64
export const EMPTY_NEIGHBOURS = WIDTH
export const OFFSET_ROW = OFFSET_WIDTH * 2

/** One section as the file has it, on its way in. */
export const section = <i32>memory.data(SECTION_BYTES, 16)
/** By half of a key: a bit for each of its four cells that is empty. */
export const emptyCells = <i32>memory.data(HALF_KEYS, 16)

const keyRows = <i32>memory.data(SECTIONS * KEYS * KEY_ROW, 64)
const offsetRows = <i32>memory.data(SECTIONS * 2 * OFFSETS * OFFSET_ROW, 64)
const layers = <i32>memory.data(SECTIONS * LAYER_NUMBERS * 2, 16)
const sections = <i32>memory.data(2)

@inline function sectionOf(side: i32): i32 {
  return <i32>load<u8>(side, sections)
}

@inline export function keyRowsOf(side: i32): i32 {
  return keyRows + sectionOf(side) * KEYS * KEY_ROW
}

@inline export function offsetRowsOf(side: i32): i32 {
  return offsetRows + sectionOf(side) * 2 * OFFSETS * OFFSET_ROW
}

@inline export function layersOf(side: i32): i32 {
  return layers + sectionOf(side) * LAYER_NUMBERS * 2
}

/** Chooses the section for each player's view. */
export function useSections(black: i32, white: i32): void {
  store<u8>(sections, black)
  store<u8>(sections, white, 1)
}

/** Copies 8-bit numbers as 16-bit ones. */
@inline function widen(to: i32, from: i32, count: i32): void {
  for (let at: i32 = 0; at < count; at += 8) v128.store(to + at * 2, v128.load8x8_s(from + at))
}

/** Takes in `section`, giving each key its own copy of the row that it shares with its mirror image. */
export function loadSection(index: i32): void {
  for (let key: i32 = 0; key < KEYS; key++) {
    const before = key / HALF_KEYS
    const after = key % HALF_KEYS
    const high = max(before, after)
    const to = keyRows + (index * KEYS + key) * KEY_ROW
    memory.copy(to, section + ((high * (high + 1)) / 2 + min(before, after)) * WIDTH, WIDTH)
    store<u8>(to, (load<u8>(before, emptyCells) << 4) | load<u8>(after, emptyCells), EMPTY_NEIGHBOURS)
  }
  const offsetsFrom = section + KEY_ROWS * WIDTH
  for (let row: i32 = 0; row < 2 * OFFSETS; row++) {
    widen(offsetRows + (index * 2 * OFFSETS + row) * OFFSET_ROW, offsetsFrom + row * WIDTH, OFFSET_WIDTH)
  }
  memory.copy(layers + index * LAYER_NUMBERS * 2, offsetsFrom + 2 * OFFSETS * WIDTH, LAYER_NUMBERS * 2)
}
