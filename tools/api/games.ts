// The games that the benchmarks and the load test send.

import { takeTurn } from '../../src/coach/levels.ts'
import { makeCompactBoard } from '../../src/formats/grid.ts'
import { makeMoveList } from '../../src/formats/move-list.ts'
import { isLegal } from '../../src/game/forbidden.ts'
import { boardPoints, colOf, type Point, rowOf } from '../../src/game/point.ts'
import { fromMoves, play } from '../../src/game/position.ts'
import { seededRandom } from '../../src/game/random.ts'
import { RULES, type Variant } from '../../src/game/rules.ts'
import { EMPTY } from '../../src/game/stones.ts'
import { findThreats } from '../../src/game/threats.ts'
import { DEFAULT_LIMITS, grantBudget } from '../../src/operations/limits.ts'
import { composedBoard } from '../boards.ts'

/** A position as a request gives it. */
export interface Game extends Variant {
  moves: string
}

/** Each rule on a small, the usual and the largest board. */
export const VARIANTS: Variant[] = [15, 9, 22].flatMap((size) =>
  RULES.map((rule) => ({ rule, size })),
)

/** @example nameOf(variant) // 'renju-22' */
export const nameOf = ({ rule, size }: Variant): string => `${rule}-${size}`

/** The variant that `nameOf` gives this name. */
export function variantOf(name: string): Variant {
  const rule = RULES.find((rule) => name.startsWith(`${rule}-`))
  if (!rule) throw new Error(`${name} is not a game such as renju-22`)
  return { rule, size: Number(name.slice(rule.length + 1)) }
}

/** The positions of quick games of the engine against itself. Another seed gives other games. */
export function positionsFromPlay(count: number, variant: Variant, firstSeed = 1): Game[] {
  const { work } = grantBudget(2, DEFAULT_LIMITS)
  const games: Game[] = []
  for (let seed = firstSeed; games.length < count; seed++) {
    let position = fromMoves([], variant)
    while (position.status === 'playing' && position.played.length < 80) {
      // One in three, so that a few games' worth of positions covers both sides and every phase.
      if (position.played.length % 3 === 1)
        games.push({ ...variant, moves: makeMoveList(position.played) })
      position = takeTurn(position, { level: 'expert', seed, work }).position
    }
  }
  return games.slice(0, count)
}

/** Of some random boards, the one with the most threats. */
export function mostCrowded(variant: Variant, seed: number) {
  const random = seededRandom(seed)
  const [{ position }] = Array.from({ length: 100 }, () => composedBoard(random, variant))
    .filter(({ status }) => status === 'playing')
    .map((position) => ({ position, threats: findThreats(position).length }))
    .sort((a, b) => b.threats - a.threats)
  return { ...variant, board: makeCompactBoard(position.cells), toMove: position.toMove }
}

/** Legal moves that fill a board with no five: pairs of stones, shifted by two on each row. */
export function fullGame(variant: Variant): readonly Point[] {
  const { size } = variant
  const ownerOf = (point: Point) =>
    (colOf(point) + 2 * rowOf(point, size)) % 4 < 2 ? 'black' : 'white'
  const points = boardPoints(size)
  for (let position = fromMoves([], variant); ;) {
    const { cells, toMove } = position
    const next = points.find(
      (point) => cells[point] === EMPTY && ownerOf(point) === toMove && isLegal(position, point),
    )
    if (next === undefined) return position.played
    position = play(position, next)
  }
}
