// The search's one board. A move updates four line words, and only where it touches a window of
// three stones does it read the line again, to keep each player's four and five points up to date.

import { FRAME_POINTS, type Point } from '../game/point.ts'
import { scramble } from '../game/random.ts'
import { termsOf } from '../game/rules.ts'
import { EMPTY, isStone, PLAYERS, type Stones } from '../game/stones.ts'
import {
  liveWindows,
  lowestBit,
  placesOfWindows,
  windowsHolding,
  windowsThrough,
  windowsWithin,
} from '../game/windows.ts'
import {
  extent,
  FRAME_LINES,
  LINE_OF,
  linePlaces,
  PLACE_OF,
  pointOn,
  resize,
  WAYS,
} from './geometry.ts'
import { NO_POINT, pointOf, type Side, SLOTS, sideOf, slotOf } from './packing.ts'
import { MOVE_WORK, spend } from './work.ts'

/** A point's class: what a stone there would make, over all four lines, were it allowed. */
export const MAKES_FOUR = 1
/** An open four or two fours, which cannot be blocked. */
export const MAKES_DOUBLE = 2
export const MAKES_FIVE = 3

/** By point, as `Stones` has them. */
export const cells = new Uint8Array(FRAME_POINTS)
/** By stone, in the order played: its slot. */
export const played = new Uint16Array(FRAME_POINTS)
/** By number of stones: the two halves of the position's 64-bit hash. */
export const hashLow = new Int32Array(FRAME_POINTS + 1)
export const hashHigh = new Int32Array(FRAME_POINTS + 1)

/** By `line << 1 | side`. */
const lineStones = new Int32Array(2 * FRAME_LINES)
const ZOBRIST_LOW = Int32Array.from({ length: SLOTS }, (_, slot) => scramble(slot + 1))
const ZOBRIST_HIGH = Int32Array.from({ length: SLOTS }, (_, slot) => scramble(slot + SLOTS + 1))
/** By slot: the point's class on each line alone, two bits a way. */
const lineClasses = new Uint8Array(SLOTS)
/** A bit for each slot that has a class. */
const classed = new Int32Array(SLOTS >> 5)
/** A bit for each word of `classed` that is not zero. */
const usedWords = new Int32Array(1)
/** By side: how many points have each class, in `COUNT_BITS` bits for each. */
const classCounts = new Int32Array(2)
const COUNT_BITS = 9

const CLASS_OF = Uint8Array.from({ length: 256 }, (_, packed) => {
  const classes = [0, 2, 4, 6].map((shift) => (packed >> shift) & 3)
  if (classes.includes(MAKES_FIVE)) return MAKES_FIVE
  return Math.min(MAKES_DOUBLE, classes[0] + classes[1] + classes[2] + classes[3])
})

/** What a point adds to its side's counts. */
const COUNT_OF = Int32Array.from(CLASS_OF, (each) => each && 1 << (COUNT_BITS * (each - 1)))

/** A stone changes its own two slots, and on each line at most ten of its side's and eight others. */
const MOST_CHANGES = 2 + WAYS * 18
/** Each change to `lineClasses`, as `slot << 8 | old value`, so that `undo` recomputes nothing. */
const changes = new Int32Array(FRAME_POINTS * MOST_CHANGES)
const changesBefore = new Int32Array(FRAME_POINTS)
const counts = { stones: 0, changes: 0 }

/** The rule's terms, each with a bit for the sides that it binds. */
const terms = { exact: 0, bans: 0 }

export const isExact = (side: Side): boolean => ((terms.exact >> side) & 1) !== 0
export const hasBans = (side: Side): boolean => ((terms.bans >> side) & 1) !== 0

export const stoneCount = (): number => counts.stones
export const isFull = (): boolean => counts.stones === extent.size * extent.size
export const classOf = (side: Side, point: Point): number =>
  CLASS_OF[lineClasses[slotOf(side, point)]]
/** How many points have exactly this class. */
export const countOf = (side: Side, pointClass: number): number =>
  (classCounts[side] >> (COUNT_BITS * (pointClass - 1))) & ((1 << COUNT_BITS) - 1)

export const stonesOn = (line: number, side: Side): number => lineStones[(line << 1) | side]
/** The places of a line that hold no enemy stone. */
export const roomOn = (line: number, side: Side): number =>
  linePlaces[line] ^ stonesOn(line, side ^ 1)
export const emptyOn = (line: number): number => roomOn(line, 0) ^ stonesOn(line, 0)
/** The windows of a line in which `side` can still win. */
export const liveOn = (line: number, side: Side): number =>
  liveWindows(stonesOn(line, side), roomOn(line, side), isExact(side))

/** The places of a line where `side` would make five, once it had a stone at `place`. */
export function fivePlacesWith(side: Side, line: number, place: number): number {
  const stones = stonesOn(line, side) | (1 << place)
  return placesOfWindows(liveOn(line, side) & windowsHolding(stones, 4)) & ~stones
}

/** Whether a stone would make a four or a five along one of the point's lines. */
export const isClassedOn = (side: Side, point: Point, way: number): boolean =>
  ((lineClasses[slotOf(side, point)] >> (way << 1)) & 3) !== 0

/** The words of `classed` that are a side's and not zero, as a mask. */
const wordsOf = (side: Side): number => (usedWords[0] >> (side << 4)) & 0xffff

/** Writes the points whose class is `least` or more to `out` from `at`, and returns their end. */
export function listPoints(side: Side, least: number, out: Int32Array, at: number): number {
  let end = at
  for (let words = wordsOf(side); words !== 0; words &= words - 1) {
    const word = lowestBit(words)
    for (let bits = classed[(side << 4) | word]; bits !== 0; bits &= bits - 1) {
      const point = (word << 5) | lowestBit(bits)
      if (classOf(side, point) >= least) out[end++] = point
    }
  }
  return end
}

/** The first point where `side` makes five, or `NO_POINT`. */
export function fivePoint(side: Side): Point {
  for (let words = wordsOf(side); words !== 0; words &= words - 1) {
    const word = lowestBit(words)
    for (let bits = classed[(side << 4) | word]; bits !== 0; bits &= bits - 1) {
      const point = (word << 5) | lowestBit(bits)
      if (classOf(side, point) === MAKES_FIVE) return point
    }
  }
  return NO_POINT
}

/** Sets a bit if `value` is not zero, and else clears it, without a branch. */
const withBit = (bits: number, bit: number, value: number): number =>
  (bits & ~(1 << bit)) | (Number(value !== 0) << bit)

function storeClasses(slot: number, packed: number): void {
  classCounts[sideOf(slot) & 1] += COUNT_OF[packed] - COUNT_OF[lineClasses[slot]]
  lineClasses[slot] = packed
  const word = (slot >> 5) & 31
  const bits = withBit(classed[word], slot & 31, packed)
  classed[word] = bits
  usedWords[0] = withBit(usedWords[0], word, bits)
}

function changeClasses(slot: number, packed: number): void {
  if (lineClasses[slot] === packed) return
  changes[counts.changes++] = (slot << 8) | lineClasses[slot]
  storeClasses(slot, packed)
}

/** Finds the class of each empty point in the `touched` windows of one side on one line. */
function reclassify(side: Side, line: number, way: number, touched: number): void {
  const own = stonesOn(line, side)
  const empty = emptyOn(line)
  const threes = liveOn(line, side) & windowsHolding(own, 3)
  const fivePlaces = placesOfWindows(threes & windowsHolding(own, 4))
  const shift = way << 1
  for (let bits = placesOfWindows(touched) & empty; bits !== 0; bits &= bits - 1) {
    const place = lowestBit(bits)
    const next = placesOfWindows(threes & windowsThrough(place)) & empty & ~(1 << place)
    const fours = next === 0 ? 0 : (next & (next - 1)) === 0 ? MAKES_FOUR : MAKES_DOUBLE
    const lineClass = (fivePlaces >> place) & 1 ? MAKES_FIVE : fours
    const slot = slotOf(side, pointOn(line, place))
    changeClasses(slot, (lineClasses[slot] & ~(3 << shift)) | (lineClass << shift))
  }
}

function reclassifyBoth(
  side: Side,
  line: number,
  way: number,
  place: number,
  touched: number,
): void {
  if ((touched & 0xffff) !== 0) reclassify(side, line, way, ((touched & 0xffff) << place) >> 5)
  if (touched >> 16 !== 0) reclassify(side ^ 1, line, way, ((touched >> 16) << place) >> 5)
}

/** The eleven places of a line that have `place` in the middle. */
const around = (places: number, place: number): number => ((places << 5) >> place) & 0x7ff
/** Among those: the windows through the middle, and the two that a stone there would turn into six. */
const THROUGH = windowsThrough(5)
const BESIDE = 0b1000001
/** By the stones in those places: the windows that hold three. */
const THREES = Uint8Array.from({ length: 1 << 11 }, (_, stones) => windowsHolding(stones, 3))

/** The low half of the hash that a stone would give the position. */
export const hashLowAfter = (side: Side, point: Point): number =>
  hashLow[counts.stones] ^ ZOBRIST_LOW[slotOf(side, point)]

/** Puts a stone on an empty point. The board keeps no turn, so a pass needs no call. */
export function play(side: Side, point: Point): void {
  const slot = slotOf(side, point)
  const count = counts.stones++
  cells[point] = side + 1
  played[count] = slot
  changesBefore[count] = counts.changes
  hashLow[count + 1] = hashLow[count] ^ ZOBRIST_LOW[slot]
  hashHigh[count + 1] = hashHigh[count] ^ ZOBRIST_HIGH[slot]
  changeClasses(slot, 0)
  changeClasses(slotOf(side ^ 1, point), 0)
  const reached = (THROUGH << 16) | THROUGH | (isExact(side) ? BESIDE : 0)
  for (let way = 0; way < WAYS; way++) {
    const line = LINE_OF[(point << 2) | way]
    const place = PLACE_OF[(point << 2) | way]
    const before = stonesOn(line, side)
    lineStones[(line << 1) | side] = before | (1 << place)
    // Both sides at once: the mover's windows of three as they are now, and the enemy's as they were.
    const own = around(before, place)
    const enemy = around(stonesOn(line, side ^ 1), place)
    const places = around(linePlaces[line], place)
    const threes = (THREES[own | (1 << 5)] | (THREES[enemy] << 16)) & reached
    const touched = threes & windowsWithin((places ^ enemy) | ((places ^ own) << 16))
    if (touched !== 0) reclassifyBoth(side, line, way, place, touched)
  }
  spend(MOVE_WORK + ((counts.changes - changesBefore[count]) >> 1))
}

/** Takes back the last stone. */
export function undo(): void {
  const count = --counts.stones
  const point = pointOf(played[count])
  const side = sideOf(played[count])
  cells[point] = EMPTY
  for (let index = point * WAYS; index < (point + 1) * WAYS; index++) {
    lineStones[(LINE_OF[index] << 1) | side] ^= 1 << PLACE_OF[index]
  }
  while (counts.changes > changesBefore[count]) {
    const change = changes[--counts.changes]
    storeClasses(change >> 8, change & 255)
  }
}

/** Makes the board hold just this game and its stones, and returns the side to move. */
export function setUp(stones: Stones): Side {
  resize(stones.size)
  const [black, white] = PLAYERS.map((player) => termsOf(stones.rule, player))
  terms.exact = Number(black.isExact) | (Number(white.isExact) << 1)
  terms.bans = Number(black.hasBans) | (Number(white.hasBans) << 1)
  cells.set(stones.cells)
  lineStones.fill(0)
  lineClasses.fill(0)
  classed.fill(0)
  usedWords.fill(0)
  classCounts.fill(0)
  counts.stones = 0
  counts.changes = 0
  for (let point = 0; point < FRAME_POINTS; point++) {
    if (isStone(stones.cells[point])) play(stones.cells[point] - 1, point)
  }
  return PLAYERS.indexOf(stones.toMove)
}
