import { lineThreats, THREAT_TYPES, type ThreatType } from './line-threats.ts'
import { countBits, type Direction, LINES, maskOf, pointsOf } from './lines.ts'
import type { Point } from './point.ts'
import { EMPTY, opponentOf, type Player, type Stones, stoneOf } from './stones.ts'

export { THREAT_TYPES, type ThreatType } from './line-threats.ts'
export { DIRECTIONS, type Direction } from './lines.ts'

/** Three or more stones of one player that can still become five, on one line. */
export interface Threat {
  type: ThreatType
  player: Player
  direction: Direction
  stones: Point[]
  /** Where its owner takes it a step further. */
  gains: Point[]
  /** Where one enemy stone stops it. */
  defenses: Point[]
}

/**
 * Both players' threats, the most urgent type first, and within a type those of the side to move.
 * @example findThreats(fromMoves(readMoveList('h8 a1 i8 a3 j8')))[0].type // 'open-three'
 */
export function findThreats({ cells, toMove }: Stones): Threat[] {
  const threats: Threat[] = []
  for (const player of [toMove, opponentOf(toMove)]) {
    for (const line of LINES) {
      const own = maskOf(cells, line, stoneOf(player))
      if (countBits(own) < 3) continue
      for (const { type, stones, gains, defenses } of lineThreats(
        own,
        maskOf(cells, line, EMPTY),
      )) {
        threats.push({
          type,
          player,
          direction: line.direction,
          stones: pointsOf(stones, line),
          gains: pointsOf(gains, line),
          defenses: pointsOf(defenses, line),
        })
      }
    }
  }
  return threats.sort((a, b) => THREAT_TYPES.indexOf(a.type) - THREAT_TYPES.indexOf(b.type))
}

/** Whether a threat makes five with its next stone. */
export const isFour = ({ type }: { type: ThreatType }): boolean =>
  type === 'four' || type === 'open-four'

/** Whether a threat makes an open four with its next stone. */
export const isLiveThree = ({ type }: { type: ThreatType }): boolean =>
  type === 'open-three' || type === 'broken-three'
