// Each four that the defender may throw in, in any order and at any turn, multiplies a proof. Most
// only put off the end. This shows that without playing them: it gives the defender both points of
// every four, and of each four that those lead to, and sees that they keep clear of the proof.

import type { Point } from '../../game/point.ts'
import {
  lowestBit,
  placesOfWindows,
  windowsBeside,
  windowsHolding,
  windowsMeeting,
  windowsWithin,
} from '../../game/windows.ts'
import { hasBans, isClassedOn, isExact, liveOn, stonesOn } from '../board.ts'
import { FRAME_LINES, LINE_OF, PLACE_OF, pointOn, WAYS } from '../geometry.ts'
import { NO_POINT } from '../packing.ts'
import { spend } from '../work.ts'
import { goal } from './goal.ts'
import { HOT, markWindows, placesIn, roomyOn, WARM } from './zone.ts'

const LINE_WORK = 3
/** More fours than any line can hold. */
const BUSY = 32

/** By line: the places of the fours asked about, and all that its own fours and other lines' fill. */
const starts = new Int32Array(FRAME_LINES)
const filled = new Int32Array(FRAME_LINES)
const crossings = new Int32Array(FRAME_LINES)
/** By line: the most fours that can be played along it. */
const counts = new Int32Array(FRAME_LINES)

/** After a search that finds them all idle: the most fours that the defender can play. */
export const idle = { fours: 0 }

/** Whether a block on one of `places` could turn a five of the proof's into six, or bring a ban. */
function blockMayHarm(line: number, places: number, hot: number): boolean {
  const { attacker } = goal
  if (!isExact(attacker)) return false
  const stones = stonesOn(line, attacker) | hot
  if ((windowsWithin(stones) & windowsBeside(places)) !== 0) return true
  const threes = windowsHolding(stones | places, 3) & windowsMeeting(places)
  return hasBans(attacker) && (threes & roomyOn(line, attacker)) !== 0
}

/**
 * Plays out the fours along a line on which the defender has `gained` some places and the attacker
 * `blocks`, and returns the most in a row, or at least `BUSY`.
 */
function countFours(line: number, gained: number, blocks: number, hot: number): number {
  const defender = goal.attacker ^ 1
  const own = stonesOn(line, defender) | gained
  const roomy = roomyOn(line, defender) & ~windowsMeeting(blocks)
  const changed = roomy & windowsMeeting(gained)
  const live = liveOn(line, defender) & (changed | (roomy & windowsMeeting(starts[line])))
  if ((live & windowsHolding(own, 4)) !== 0) return BUSY
  // The zone allows for one more stone in a window, and not for two.
  if ((changed & windowsHolding(gained, 2) & windowsMeeting(hot)) !== 0) return BUSY
  markWindows(WARM, line, changed & (windowsHolding(own, 2) | windowsMeeting(hot)))
  const threes = live & windowsHolding(own, 3)
  // A four that would make six later in the proof is not counted there, so it must be tried now.
  if (isExact(defender) && (threes & windowsBeside(hot)) !== 0) return BUSY
  let most = 0
  for (let bits = threes; bits !== 0 && most < BUSY; bits &= bits - 1) {
    spend(LINE_WORK)
    const pair = placesOfWindows(bits & -bits) & ~own
    if ((pair & hot) !== 0) return BUSY
    filled[line] |= pair
    const first = pair & -pair
    const second = pair ^ first
    most = Math.max(most, 1 + countFours(line, gained | first, blocks | second, hot))
    most = Math.max(most, 1 + countFours(line, gained | second, blocks | first, hot))
  }
  return most
}

/** Whether the fours of a line keep clear of the proof, and so do those that they lead to. */
function staysIdle(line: number): boolean {
  spend(LINE_WORK)
  const hot = placesIn(HOT, line, -1)
  const before = filled[line]
  const count = countFours(line, crossings[line], 0, hot)
  if (count >= BUSY || blockMayHarm(line, crossings[line] | filled[line], hot)) return false
  idle.fours += count - counts[line]
  counts[line] = count
  for (let bits = filled[line] ^ before; bits !== 0; bits &= bits - 1) {
    const point = pointOn(line, lowestBit(bits))
    for (let index = point * WAYS; index < (point + 1) * WAYS; index++) {
      if (LINE_OF[index] === line) continue
      crossings[LINE_OF[index]] |= 1 << PLACE_OF[index]
      if (!staysIdle(LINE_OF[index])) return false
    }
  }
  return true
}

/**
 * The first of the defender's `fours` that may get in the way of the proof whose zone is at hand, or
 * `NO_POINT` if all are idle. The proof must answer every other reply.
 */
export function findBusyFour(fours: Int32Array, count: number): Point {
  idle.fours = 0
  if (count === 0) return NO_POINT
  crossings.fill(0)
  starts.fill(0)
  filled.fill(0)
  counts.fill(0)
  spend(LINE_WORK)
  for (let i = 0; i < count; i++) {
    for (let way = 0; way < WAYS; way++) {
      const line = LINE_OF[fours[i] * WAYS + way]
      if (!isClassedOn(goal.attacker ^ 1, fours[i], way)) continue
      starts[line] |= 1 << PLACE_OF[fours[i] * WAYS + way]
      if (!staysIdle(line)) return fours[i]
    }
  }
  return NO_POINT
}
