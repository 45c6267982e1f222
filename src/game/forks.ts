import { lineThreats, windowsHolding } from './line-threats.ts'
import { countBits, LINES, lowestBit, maskOf } from './lines.ts'
import { POINTS, type Point } from './point.ts'
import { EMPTY, opponentOf, type Player, type Stones, stoneOf } from './stones.ts'
import { isLiveThree } from './threats.ts'

/** Most urgent first. */
export const FORK_TYPES = ['double-four', 'four-three', 'double-three'] as const
export type ForkType = (typeof FORK_TYPES)[number]

/** An empty point where one stone makes two threats at once. It is a shape, not a proven win. */
export interface Fork {
  type: ForkType
  player: Player
  point: Point
}

/** What a stone would be part of is summed over its lines, in one number with these three fields. */
const THREE = 1
const FOUR = 1 << 4
const BETTER_THAN_FORK = 1 << 8

/**
 * Both players' forks, the most urgent type first, and within a type those of the side to move.
 * @example findForks(fromMoves(readMoveList('h8 a1 i8 a3 j9 a5 j10'))) // a double three at j8, …
 */
export function findForks({ cells, toMove }: Stones): Fork[] {
  const forks: Fork[] = []
  for (const player of [toMove, opponentOf(toMove)]) {
    const tallies = tallyPoints(cells, player)
    for (let point = 0; point < POINTS; point++) {
      const type = forkType(tallies[point])
      if (type) forks.push({ type, player, point })
    }
  }
  return forks.sort((a, b) => FORK_TYPES.indexOf(a.type) - FORK_TYPES.indexOf(b.type))
}

function tallyPoints(cells: Uint8Array, player: Player): number[] {
  const tallies = new Array<number>(POINTS).fill(0)
  for (const line of LINES) {
    const own = maskOf(cells, line, stoneOf(player))
    if (countBits(own) < 2) continue
    const empty = maskOf(cells, line, EMPTY)
    let candidates = 0
    for (const window of windowsHolding(2, own, empty)) candidates |= window & empty
    for (; candidates; candidates &= candidates - 1) {
      const index = lowestBit(candidates)
      tallies[line.points[index]] += tallyLine(1 << index, own, empty)
    }
  }
  return tallies
}

/** A line counts once for its threes, and not at all for them if it has a four. */
function tallyLine(stone: number, own: number, empty: number): number {
  let fours = 0
  let three = 0
  for (const threat of lineThreats(own | stone, empty & ~stone)) {
    if (!(threat.stones & stone)) continue
    if (threat.type === 'five' || threat.type === 'open-four') return BETTER_THAN_FORK
    if (threat.type === 'four') fours += FOUR
    else if (isLiveThree(threat)) three = THREE
  }
  return fours || three
}

function forkType(tally: number): ForkType | null {
  if (tally >= BETTER_THAN_FORK) return null
  if (tally >= 2 * FOUR) return 'double-four'
  if (tally >= FOUR) return tally > FOUR ? 'four-three' : null
  return tally >= 2 * THREE ? 'double-three' : null
}
