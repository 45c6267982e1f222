// Every shape comes down to windows: five places in a row. Here a line is a mask with a bit for
// each place, and a set of windows is a mask with a bit at the first place of each, so a few bit
// operations read all of a line's windows at once. Threats, bans and the engine all build on these.

/** A five through a point lies within this many points of it. */
export const REACH = 4

/** The windows that lie wholly in `places`. */
export function windowsWithin(places: number): number {
  const pairs = places & (places >> 1)
  return pairs & (pairs >> 2) & (places >> 4)
}

/** The windows that include a place. */
export const windowsThrough = (place: number): number => (31 << place) >> REACH

/** The windows that include any of `places`. */
export function windowsMeeting(places: number): number {
  const pairs = places | (places >> 1)
  return pairs | (pairs >> 2) | (places >> 4)
}

/** The places that share a window with a place. */
export const placesNear = (place: number): number => (511 << place) >> REACH

/** The windows with a stone just beyond an end, `X.....` or `.....X`, which would make six. */
export const windowsBeside = (stones: number): number => (stones << 1) | (stones >> 5)

/** The windows in which a player can still win, given the places that hold no enemy stone. */
export const liveWindows = (own: number, room: number, isExact: boolean): number =>
  windowsWithin(room) & ~(isExact ? windowsBeside(own) : 0)

/** The windows that hold at least `least` stones, from 2 to 4, counted by two full adders. */
export function windowsHolding(stones: number, least: number): number {
  const second = stones >> 1
  const third = stones >> 2
  const fourth = stones >> 3
  const fifth = stones >> 4
  const partial = stones ^ second ^ third
  const firstPair = (stones & second) | (third & (stones ^ second))
  const secondPair = (partial & fourth) | (fifth & (partial ^ fourth))
  if (least === 2) return firstPair | secondPair
  if (least === 4) return firstPair & secondPair
  return (firstPair & secondPair) | ((partial ^ fourth ^ fifth) & (firstPair | secondPair))
}

/** The places that the given windows cover. */
export function placesOfWindows(windows: number): number {
  const pairs = windows | (windows << 1)
  return pairs | (pairs << 2) | (windows << 4)
}

/** The open windows, `.????.`: each of `windows` that starts six places with two empty ends. */
export const openWindows = (windows: number, empty: number): number =>
  windows & (windows >> 1) & empty & (empty >> 5)

/** The four places inside each of the given open windows. */
export function insideOf(open: number): number {
  const pairs = (open << 1) | (open << 2)
  return pairs | (pairs << 2)
}

/** Whether a line's two five points are the ends of one straight four, `.XXXX.`, and not two fours. */
export const isStraightFour = (fivePoints: number): boolean =>
  (fivePoints & (fivePoints >> 5)) !== 0

/** @example lowestBit(0b1100) // 2 */
export const lowestBit = (mask: number): number => 31 - Math.clz32(mask & -mask)

/** @example countBits(0b1101) // 3 */
export function countBits(mask: number): number {
  let count = 0
  for (let rest = mask; rest; rest &= rest - 1) count++
  return count
}
