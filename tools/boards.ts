// Seeded positions on which a search, a proof or the rules are likely to go wrong.

import { think } from '#engine'
import { findFive } from '../src/game/five.ts'
import { isLegal } from '../src/game/forbidden.ts'
import { boardPoints, type Point, pointAt } from '../src/game/point.ts'
import { fromCells, fromMoves, type Position, play } from '../src/game/position.ts'
import { seededRandom } from '../src/game/random.ts'
import { DEFAULT_VARIANT, SMALLEST_SIZE, type Variant } from '../src/game/rules.ts'
import {
  BLACK,
  EMPTY,
  emptyCells,
  PLAYERS,
  type Player,
  type Stones,
  WHITE,
} from '../src/game/stones.ts'
import { findThreats, isFour } from '../src/game/threats.ts'

const TURN_WORK = 1500

type Random = () => number

const below = (random: Random, limit: number): number => Math.floor(random() * limit)

/** Gives random points of a square patch. `place` gives its top row, and then its left column. */
function patchOf(
  random: Random,
  size: number,
  width: number,
  place = () => below(random, size - width + 1),
): () => Point {
  const [top, left] = [place(), place()]
  return () => pointAt(top + below(random, width), left + below(random, width), size)
}

interface Scattering {
  anyPoint(): Point
  blackShare: number
  toMove: Player
  tries: number
  /** Whether the stone that was just put down must come off again. */
  isSpoilt?(board: Stones): boolean
}

const fiveOf = (cells: Uint8Array, { rule }: Variant) =>
  findFive(cells, rule, 'black') ?? findFive(cells, rule, 'white')

/** Stones of either colour, in no order, that make no five. */
function scatter(random: Random, variant: Variant, how: Scattering): Position {
  const cells = emptyCells(variant.size)
  const board = { ...variant, cells, toMove: how.toMove }
  for (let tries = how.tries; tries > 0; tries--) {
    const point = how.anyPoint()
    if (cells[point] !== EMPTY) continue
    cells[point] = random() < how.blackShare ? BLACK : WHITE
    if (fiveOf(cells, variant) || how.isSpoilt?.(board)) cells[point] = EMPTY
  }
  return fromCells(cells, variant, how.toMove)
}

/** Random stones in a patch of any size, from sparse to full, and some mostly of one colour. */
export function composedBoard(random: Random, variant: Variant): Position {
  const width = SMALLEST_SIZE + below(random, variant.size - SMALLEST_SIZE + 1)
  return scatter(random, variant, {
    anyPoint: patchOf(random, variant.size, width),
    blackShare: [0.5, 0.5, 0.7, 0.3, 0.95][below(random, 5)],
    toMove: PLAYERS[below(random, 2)],
    tries: below(random, width * width),
  })
}

/**
 * Random stones with no four among them, in a small patch that often touches an edge. Most patches
 * are mainly Black's, which makes for overlines and forbidden points.
 */
export function crowdedBoard(seed: number, variant: Variant): Position {
  const random = seededRandom(seed)
  const { size } = variant
  const width = Math.min(size, 6 + below(random, 6))
  const nearEdge = () => Math.min(size - width, Math.max(0, below(random, size + 4) - 6))
  return scatter(random, variant, {
    anyPoint: patchOf(random, size, width, nearEdge),
    blackShare: 0.45 + 0.3 * random(),
    toMove: PLAYERS[below(random, 2)],
    tries: width * width * (0.2 + 0.6 * random()),
    isSpoilt: (board) => findThreats(board).some(isFour),
  })
}

/** Alternating moves that do not end the game, crowded into a patch. */
export function crowdedMoves(seed: number, count: number, variant = DEFAULT_VARIANT): Point[] {
  const anyPoint = patchOf(seededRandom(seed), variant.size, Math.min(9, variant.size))
  let position = fromMoves([], variant)
  for (let tries = 0; position.played.length < count && tries < 500; tries++) {
    const point = anyPoint()
    const next = position.cells[point] === EMPTY ? play(position, point) : position
    if (next.status === 'playing') position = next
  }
  return [...position.played]
}

/** Taking a stone from a run of six can leave a five, so stones are taken until there is none. */
export function withoutFives(cells: Uint8Array, variant: Variant, toMove: Player): Position {
  for (let five = fiveOf(cells, variant); five; five = fiveOf(cells, variant)) {
    cells[five[2]] = EMPTY
  }
  return fromCells(cells, variant, toMove)
}

/** A position a few moves before the end of a quick game with some random moves in it. */
export function latePosition(seed: number, variant: Variant): Position {
  const random = seededRandom(seed)
  const points = boardPoints(variant.size)
  const positions: Position[] = []
  for (let position = fromMoves([], variant); position.status === 'playing';) {
    positions.push(position)
    const stray = points[Math.floor(random() * points.length)]
    const strays = (positions.length === 1 || random() < 0.05) && isLegal(position, stray)
    const variety = { seed, spread: 150 }
    position = play(
      position,
      strays ? stray : think(position, { work: TURN_WORK, variety }).lines[0].move,
    )
  }
  return positions[Math.max(0, positions.length - 3 - Math.floor(random() * 14))]
}
