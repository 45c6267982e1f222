// The zone of a proof: the points where one more stone of the defender's could change it. It is
// built up from the leaves as a proof is found, and is the whole board wherever a ban plays a part.

import { FRAME_POINTS, type Point } from '../../game/point.ts'
import {
  lowestBit,
  placesOfWindows,
  windowsBeside,
  windowsHolding,
  windowsThrough,
  windowsWithin,
} from '../../game/windows.ts'
import {
  classOf,
  emptyOn,
  fivePlacesWith,
  fivePoint,
  hasBans,
  isExact,
  listPoints,
  MAKES_DOUBLE,
  MAKES_FIVE,
  play,
  roomOn,
  stonesOn,
  undo,
} from '../board.ts'
import { FRAME_LINES, LINE_OF, PLACE_OF, pointOn, WAYS } from '../geometry.ts'
import type { Side } from '../packing.ts'
import { seemsForbidden } from '../rules.ts'
import { DOUBLE_PLIES, type Fours } from '../vcf.ts'
import { spend } from '../work.ts'
import { goal } from './goal.ts'

const LAYER_WORDS = (FRAME_POINTS + 31) >> 5
/** The points that the proof plays on, and those where a stone would make a four of a later one. */
export const HOT = 0
/** Those, and the points where a stone would give the defender a new four to play. */
export const WARM = LAYER_WORDS
/** Set if the defender gets a free move in the proof, which is then more than a run of fours. */
const HAS_FREE_MOVE = 2 * LAYER_WORDS
export const ZONE_WORDS = HAS_FREE_MOVE + 1

/** Marking around one of the defender's stones, and marking every line. */
const STONE_WORK = 4
const BOARD_WORK = 30

/** The zone of the proof just found. */
export const zone = new Int32Array(ZONE_WORDS)
const points = new Int32Array(FRAME_POINTS)

export const isIn = (layer: number, point: Point): boolean =>
  ((zone[layer + (point >> 5)] >> (point & 31)) & 1) !== 0
export const hasFreeMove = (): boolean => zone[HAS_FREE_MOVE] !== 0

/** The windows that hold no enemy stone, even those that would make six. */
export const roomyOn = (line: number, side: Side): number => windowsWithin(roomOn(line, side))

/** Which of a line's `places` are empty and in a layer. */
export function placesIn(layer: number, line: number, places: number): number {
  let inside = 0
  for (let bits = places & emptyOn(line); bits !== 0; bits &= bits - 1) {
    if (isIn(layer, pointOn(line, lowestBit(bits)))) inside |= bits & -bits
  }
  return inside
}

export function markEverywhere(): void {
  for (let word = 0; word < ZONE_WORDS; word++) zone[word] = -1
}

function clearZone(): void {
  for (let word = 0; word < ZONE_WORDS; word++) zone[word] = 0
}

function mark(layer: number, point: Point): void {
  zone[layer + (point >> 5)] |= 1 << (point & 31)
  zone[WARM + (point >> 5)] |= 1 << (point & 31)
}

function markPlaces(layer: number, line: number, places: number): void {
  for (let bits = places; bits !== 0; bits &= bits - 1) mark(layer, pointOn(line, lowestBit(bits)))
}

export function markWindows(layer: number, line: number, windows: number): void {
  markPlaces(layer, line, placesOfWindows(windows) & emptyOn(line))
}

/** Adds a move of the attacker's, before it is played. */
export function markAttack(point: Point): void {
  mark(HOT, point)
  if (seemsForbidden(goal.attacker, point)) markEverywhere()
}

/** Adds a move of the defender's, before it is played. A window is hot from `hotStones` up. */
export function markDefence(point: Point, hotStones = 3): void {
  spend(STONE_WORK)
  const defender = goal.attacker ^ 1
  mark(HOT, point)
  for (let index = point * WAYS; index < (point + 1) * WAYS; index++) {
    const line = LINE_OF[index]
    const stones = stonesOn(line, defender) | (1 << PLACE_OF[index])
    const windows = roomyOn(line, defender) & windowsThrough(PLACE_OF[index])
    markWindows(HOT, line, windows & windowsHolding(stones, hotStones))
    if (hasFreeMove()) markWindows(WARM, line, windows & windowsHolding(stones, 2))
  }
}

/** Adds a four that cannot be blocked, and its fives. */
function markLastFour(four: Point): void {
  if (classOf(goal.attacker, four) !== MAKES_DOUBLE) markEverywhere()
  markAttack(four)
  for (let index = four * WAYS; index < (four + 1) * WAYS; index++) {
    markPlaces(HOT, LINE_OF[index], fivePlacesWith(goal.attacker, LINE_OF[index], PLACE_OF[index]))
  }
}

function markFours(fours: Fours, plies: number, hotStones: number): void {
  const { attacker } = goal
  const blocked = (plies - DOUBLE_PLIES) >> 1
  for (let step = 0; step < blocked; step++) {
    markAttack(fours[step])
    play(attacker, fours[step])
    const block = fivePoint(attacker)
    markDefence(block, hotStones)
    play(attacker ^ 1, block)
  }
  markLastFour(fours[blocked])
  for (let stones = 2 * blocked; stones > 0; stones--) undo()
}

/** Starts with the attacker's five points, of which it takes `needed` to win without a ban. */
export function startAtFives(needed: number): void {
  clearZone()
  const count = listPoints(goal.attacker, MAKES_FIVE, points, 0)
  for (let i = 0; i < count; i++) mark(HOT, points[i])
  if (count < needed) markEverywhere()
}

/** Starts with a win by `fours` for the attacker, who is to move. */
export function startAtFinish(fours: Fours, plies: number): void {
  clearZone()
  markFours(fours, plies, 3)
}

/** Starts with the win by `fours` that meets each reply that is not listed. That reply is one more stone. */
export function startAtThreat(fours: Fours, plies: number): void {
  clearZone()
  zone[HAS_FREE_MOVE] = 1
  markFours(fours, plies, 2)
  if (plies > DOUBLE_PLIES) return
  // A reply that stops one double is met by another.
  const count = listPoints(goal.attacker, MAKES_DOUBLE, points, 0)
  for (let i = 0; i < count; i++) if (points[i] !== fours[0]) markLastFour(points[i])
}

/** Whether the proof needs a stone of the defender's on `point`, to make a six or to lift a ban. */
function leansOn(point: Point): boolean {
  const { attacker } = goal
  const defender = attacker ^ 1
  for (let index = point * WAYS; index < (point + 1) * WAYS; index++) {
    const line = LINE_OF[index]
    const place = PLACE_OF[index]
    if (isExact(defender)) {
      const filled = windowsWithin(stonesOn(line, defender) | placesIn(WARM, line, -1))
      if ((filled & windowsBeside(1 << place)) !== 0) return true
    }
    if (hasBans(attacker)) {
      const threes = windowsHolding(stonesOn(line, attacker) | placesIn(HOT, line, -1), 3)
      if ((threes & roomyOn(line, attacker) & windowsThrough(place)) !== 0) return true
    }
  }
  return false
}

/**
 * Completes the zone of the proof that answers `reply`, which has been taken back, and says whether
 * that proof also answers every reply that is not warm.
 */
export function coversOthers(reply: Point): boolean {
  const defender = goal.attacker ^ 1
  if (classOf(defender, reply) !== 0) return false
  spend(BOARD_WORK)
  const least = hasFreeMove() ? 2 : 3
  for (let line = 0; line < FRAME_LINES; line++) {
    const stones = stonesOn(line, defender)
    if ((stones & (stones - 1)) === 0) continue
    markWindows(WARM, line, roomyOn(line, defender) & windowsHolding(stones, least))
  }
  return !leansOn(reply)
}
