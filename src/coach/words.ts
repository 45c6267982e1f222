/** The phrases that reasons, reviews and hints share, so that one thing always has one name. */
import type { Ban, BanReason } from '../game/forbidden.ts'
import type { Fork } from '../game/forks.ts'
import { colOf, makePoint, type Point } from '../game/point.ts'
import type { Player } from '../game/stones.ts'
import type { Shape } from './shapes.ts'

/** @example nameOf('black') // 'Black' */
export const nameOf = (player: Player): string => (player === 'black' ? 'Black' : 'White')

/** @example shapeName('open-three') // 'open three' */
export const shapeName = (type: Shape['type']): string =>
  type === 'four-three' ? type : type.replace('-', ' ')

/** @example aShape('open-three') // 'an open three' */
export const aShape = (type: Shape['type']): string =>
  `${type.startsWith('open') ? 'an' : 'a'} ${shapeName(type)}`

/** From left to right, and upwards within a column. */
const readingOrder = (points: readonly Point[]): Point[] =>
  points.toSorted((a, b) => colOf(a) - colOf(b) || b - a)

/** The two ends of a line of stones, such as `h8–j8`. */
export function span(stones: readonly Point[]): string {
  const ordered = readingOrder(stones)
  return `${makePoint(ordered[0])}–${makePoint(ordered[ordered.length - 1])}`
}

/** Such as `White's open three h10–j10`. */
export const threatName = ({
  player,
  type,
  stones,
}: Pick<Shape, 'player' | 'type' | 'stones'>): string =>
  `${nameOf(player)}'s ${shapeName(type)} ${span(stones)}`

/** Such as `White's four-three at g9`. */
export const forkName = ({ player, type, point }: Fork): string =>
  `${nameOf(player)}'s ${shapeName(type)} at ${makePoint(point)}`

/** @example listWords(['3', '5', '9'], 'and') // '3, 5 and 9' */
export const listWords = (words: readonly string[], conjunction: 'and' | 'or'): string =>
  words.length > 1 ? `${words.slice(0, -1).join(', ')} ${conjunction} ${words.at(-1)}` : words[0]

/** Such as `g8, k8 or l8`. */
export const listPoints = (points: readonly Point[], conjunction: 'and' | 'or'): string =>
  listWords(readingOrder(points).map(makePoint), conjunction)

/** @example withinMoves(-3) // 'within 3 moves' */
export const withinMoves = (winIn: number): string =>
  Math.abs(winIn) === 1 ? 'on the next move' : `within ${Math.abs(winIn)} moves`

/** @example forcesFive('white', -3) // 'White can force five within 3 moves' */
export const forcesFive = (player: Player, winIn: number): string =>
  `${nameOf(player)} can force five ${withinMoves(winIn)}`

const BANS: Record<BanReason, { name: string; cause: string }> = {
  overline: { name: 'an overline', cause: 'more than five in a row' },
  'double-four': { name: 'a double four', cause: 'two fours' },
  'double-three': { name: 'a double three', cause: 'two threes' },
}

/** @example banName('double-four') // 'a double four' */
export const banName = (reason: BanReason): string => BANS[reason].name

/** Such as `is forbidden for Black: it makes two threes`. */
export const isForbidden = (reason: BanReason): string =>
  `is forbidden for Black: it makes ${BANS[reason].cause}`

/** Such as `f4 is forbidden for Black: it makes two threes`. */
export const explainBan = ({ point, reason }: Ban): string =>
  `${makePoint(point)} ${isForbidden(reason)}`

const COUNTS = ['no', 'one', 'two', 'three', 'four', 'five', 'six', 'seven', 'eight', 'nine']

/** @example countName(6) // 'six' */
export const countName = (count: number): string => COUNTS[count] ?? String(count)

/** @example percent(0.314) // '31%' */
export const percent = (chance: number): string => `${Math.round(100 * chance)}%`
