// Renju's forbidden points, as the International Federation has them. Exactly five wins whatever
// else the stone makes. A three counts only if some point makes it a straight four, makes no five,
// and is not itself forbidden, so the test recurses. The engine calls this same code.

import { colOf, FRAME, FRAME_POINTS, isOnBoard, type Point, rowOf, STEPS } from './point.ts'
import { termsOf } from './rules.ts'
import { BLACK, EMPTY, type Player, type Stones } from './stones.ts'
import {
  countBits,
  insideOf,
  isStraightFour,
  liveWindows,
  lowestBit,
  openWindows,
  placesOfWindows,
  REACH,
  windowsHolding,
  windowsThrough,
  windowsWithin,
} from './windows.ts'

/** Where several apply, the first is given. */
export const BAN_REASONS = ['overline', 'double-four', 'double-three'] as const
export type BanReason = (typeof BAN_REASONS)[number]

export interface Ban {
  point: Point
  reason: BanReason
}

/** What a black stone on a point comes to. The first three index `BAN_REASONS`. */
const OVERLINE = 0
const DOUBLE_FOUR = 1
const DOUBLE_THREE = 2
const ALLOWED = 3
const FIVE = 4

/** A stone is judged from this many points on each side, and stands at this place among them. */
const MIDDLE = 5
const THROUGH = windowsThrough(MIDDLE)
const DOWNS = Int32Array.from(STEPS, ([down]) => down)
const RIGHTS = Int32Array.from(STEPS, ([, right]) => right)

/**
 * The most apparent double threes that one test looks into. Deeper ones count as allowed, which
 * bounds the cost on a board built to recurse. Games need a handful.
 */
const MOST_NESTED = 48
/** For the last test: how many stones it judged, and how many double threes it looked into. */
const effort = { stones: 0, nested: 0 }

/** Black's stones around a point, with one on the point, in the low half; the empty points in the high. */
function readAround(cells: Uint8Array, point: Point, direction: number): number {
  const down = DOWNS[direction]
  const right = RIGHTS[direction]
  let row = rowOf(point, FRAME) - MIDDLE * down
  let col = colOf(point) - MIDDLE * right
  let masks = 1 << MIDDLE
  for (let place = 0; place <= 2 * MIDDLE; place++, row += down, col += right) {
    if (place === MIDDLE || !isOnBoard(row, col, FRAME)) continue
    const cell = cells[row * FRAME + col]
    if (cell === BLACK) masks |= 1 << place
    else if (cell === EMPTY) masks |= 0x10000 << place
  }
  return masks
}

/** The places that make a straight four of a stone at `place` and two more of `own`. */
export function straightFourPlaces(own: number, empty: number, place: number): number {
  const windows = liveWindows(own, own | empty, true) & windowsThrough(place)
  return insideOf(openWindows(windows & windowsHolding(own, 3), empty)) & empty
}

/** Whether the stone on `point` is part of a three in this direction that counts. */
function isRealThree(cells: Uint8Array, point: Point, direction: number): boolean {
  const masks = readAround(cells, point, direction)
  const step = DOWNS[direction] * FRAME + RIGHTS[direction]
  for (let gains = straightFourPlaces(masks & 0xffff, masks >> 16, MIDDLE); gains;) {
    if (judge(cells, point + (lowestBit(gains) - MIDDLE) * step) === ALLOWED) return true
    gains &= gains - 1
  }
  return false
}

/** `threes` has a bit for each direction in which the stone seems to make one. */
function isDoubleThree(cells: Uint8Array, point: Point, threes: number): boolean {
  if (countBits(threes) < 2 || effort.nested++ >= MOST_NESTED) return false
  cells[point] = BLACK
  let real = 0
  for (let rest = threes; real < 2 && real + countBits(rest) >= 2; rest &= rest - 1) {
    if (isRealThree(cells, point, lowestBit(rest))) real++
  }
  cells[point] = EMPTY
  return real === 2
}

function judge(cells: Uint8Array, point: Point): number {
  effort.stones++
  let isOverline = false
  let fours = 0
  let threes = 0
  for (let direction = 0; direction < 4; direction++) {
    const masks = readAround(cells, point, direction)
    const own = masks & 0xffff
    const empty = masks >> 16
    const windows = liveWindows(own, own | empty, true) & THROUGH
    const runs = windowsWithin(own) & THROUGH
    if (runs & windows) return FIVE
    const fivePoints = placesOfWindows(windows & windowsHolding(own, 4)) & empty
    if (runs !== 0) isOverline = true
    else if (fivePoints !== 0) fours += isStraightFour(fivePoints) ? 1 : countBits(fivePoints)
    else if (straightFourPlaces(own, empty, MIDDLE) !== 0) threes |= 1 << direction
  }
  if (isOverline) return OVERLINE
  if (fours > 1) return DOUBLE_FOUR
  return isDoubleThree(cells, point, threes) ? DOUBLE_THREE : ALLOWED
}

/** Why Renju forbids Black an empty point, or null. `cells` is changed and put back. */
export function banAt(cells: Uint8Array, point: Point): BanReason | null {
  effort.stones = 0
  effort.nested = 0
  const verdict = judge(cells, point)
  return verdict < ALLOWED ? BAN_REASONS[verdict] : null
}

/** How many stones the last `banAt` judged, which is its cost. */
export const banEffort = (): number => effort.stones

/**
 * Why the rule forbids `player` an empty point, or null.
 * @example banOn(position, 'black', centreOf(15)) // 'double-three'
 */
export const banOn = ({ cells, rule }: Stones, player: Player, point: Point): BanReason | null =>
  termsOf(rule, player).hasBans ? banAt(cells, point) : null

/** Whether the side to move may play a point: it is empty, and not forbidden. */
export const isLegal = (stones: Stones, point: Point): boolean =>
  stones.cells[point] === EMPTY && banOn(stones, stones.toMove, point) === null

/** Two threes need this many other black stones in line with the point, and the other bans as many. */
const FEWEST_IN_REACH = 4

/** For each point, how many black stones lie within reach of it on its four lines. */
function countInReach(cells: Uint8Array): Uint8Array {
  const counts = new Uint8Array(FRAME_POINTS)
  for (let stone = cells.indexOf(BLACK); stone >= 0; stone = cells.indexOf(BLACK, stone + 1)) {
    for (let direction = 0; direction < 4; direction++) {
      for (let steps = -REACH; steps <= REACH; steps++) {
        const row = rowOf(stone, FRAME) + steps * DOWNS[direction]
        const col = colOf(stone) + steps * RIGHTS[direction]
        if (isOnBoard(row, col, FRAME)) counts[row * FRAME + col]++
      }
    }
  }
  return counts
}

/** Black's forbidden points in printed order, whoever is to move. Only Renju has any. */
export function findForbidden({ cells, rule }: Stones): Ban[] {
  const bans: Ban[] = []
  if (!termsOf(rule, 'black').hasBans) return bans
  const inReach = countInReach(cells)
  for (let point = 0; point < FRAME_POINTS; point++) {
    const reason =
      cells[point] === EMPTY && inReach[point] >= FEWEST_IN_REACH && banAt(cells, point)
    if (reason) bans.push({ point, reason })
  }
  return bans
}
