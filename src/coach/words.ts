/** The phrases that reasons, reviews and hints share, so that one thing always has one name. */
import type { Fork, ForkType } from '../game/forks.ts'
import { colOf, makePoint, type Point } from '../game/point.ts'
import type { Player } from '../game/stones.ts'
import type { Threat, ThreatType } from '../game/threats.ts'

/** @example nameOf('black') // 'Black' */
export const nameOf = (player: Player): string => (player === 'black' ? 'Black' : 'White')

/** @example shapeName('open-three') // 'open three' */
export const shapeName = (type: ThreatType | ForkType): string =>
  type === 'four-three' ? type : type.replace('-', ' ')

/** @example aShape('open-three') // 'an open three' */
export const aShape = (type: ThreatType | ForkType): string =>
  `${type.startsWith('open') ? 'an' : 'a'} ${shapeName(type)}`

/** From left to right, and upwards within a column. */
const readingOrder = (points: readonly Point[]): Point[] =>
  [...points].sort((a, b) => colOf(a) - colOf(b) || b - a)

/** The two ends of a line of stones, such as `h8–j8`. */
export function span(stones: readonly Point[]): string {
  const ordered = readingOrder(stones)
  return `${makePoint(ordered[0])}–${makePoint(ordered[ordered.length - 1])}`
}

/** Such as `White's open three h10–j10`. */
export const threatName = ({ player, type, stones }: Threat): string =>
  `${nameOf(player)}'s ${shapeName(type)} ${span(stones)}`

/** Such as `White's four-three at g9`. */
export const forkName = ({ player, type, point }: Fork): string =>
  `${nameOf(player)}'s ${shapeName(type)} at ${makePoint(point)}`

/** Such as `g8, k8 or l8`. */
export function listPoints(points: readonly Point[], conjunction: 'and' | 'or'): string {
  const names = readingOrder(points).map(makePoint)
  const last = names.pop()
  return names.length > 0 ? `${names.join(', ')} ${conjunction} ${last}` : `${last}`
}

/** @example withinMoves(-3) // 'within 3 moves' */
export const withinMoves = (winIn: number): string =>
  Math.abs(winIn) === 1 ? 'on the next move' : `within ${Math.abs(winIn)} moves`
