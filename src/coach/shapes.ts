/** The shapes around one point, as a sentence names them and a page draws them. */
import type { Ban } from '../game/forbidden.ts'
import { FORK_TYPES, type Fork } from '../game/forks.ts'
import { listWindows } from '../game/line-threats.ts'
import { type BoardLine, linesOf, maskOf, pointsOf } from '../game/lines.ts'
import type { Point } from '../game/point.ts'
import { termsOf } from '../game/rules.ts'
import { EMPTY, isStone, PLAYERS, type Player, type Stones, stoneOf } from '../game/stones.ts'
import { THREAT_TYPES, type Threat, threatsOn } from '../game/threats.ts'
import { countBits, insideOf, liveWindows, openWindows } from '../game/windows.ts'

/** What the move does, what it leaves to the opponent, and what the better move does. */
export const ROLES = ['played', 'allowed', 'better'] as const
export type Role = (typeof ROLES)[number]

export const SHAPE_TYPES = [
  ...THREAT_TYPES,
  ...FORK_TYPES,
  'open-two',
  'line',
  'forbidden',
] as const

export interface Shape {
  role: Role
  type: (typeof SHAPE_TYPES)[number]
  player: Player
  /** Where the shape is made or stopped. */
  point: Point
  /** The other stones that it is built from. */
  stones: Point[]
}

/** Part of a sentence, with the shapes that it names. */
export interface Phrase {
  text: string
  shapes: Shape[]
}

export const inRole = (role: Role, shapes: Shape[]): Shape[] =>
  shapes.map((shape) => ({ ...shape, role }))

/** The shape of some stones, seen from the point that makes or stops it. */
export const shapeAt = (
  point: Point,
  { type, player, stones }: Pick<Shape, 'type' | 'player' | 'stones'>,
): Shape => ({
  role: 'played',
  type,
  player,
  point,
  stones: stones.filter((stone) => stone !== point),
})

/** One of the lines through a point, as a player sees it. `bit` is the point's place in the masks. */
interface View {
  line: BoardLine
  bit: number
  own: number
  empty: number
  isExact: boolean
}

function viewsFrom({ cells, rule, size }: Stones, player: Player, point: Point): View[] {
  const { isExact } = termsOf(rule, player)
  return linesOf(size)
    .filter(({ points }) => points.includes(point))
    .map((line) => ({
      line,
      bit: 1 << line.points.indexOf(point),
      own: maskOf(cells, line, stoneOf(player)),
      empty: maskOf(cells, line, EMPTY),
      isExact,
    }))
}

/** A player's stones that could share a five with a stone on an empty point. */
export const stonesInReach = (board: Stones, player: Player, point: Point): Point[] =>
  viewsFrom(board, player, point).flatMap(({ line, bit, own, empty, isExact }) => {
    const windows = listWindows(1, own, empty, isExact).filter((window) => window & bit)
    return pointsOf(windows.reduce((reach, window) => reach | window, 0) & own, line)
  })

/** Whether a stone on an empty point could share a five with none of the stones, if there are any. */
export const isStray = (board: Stones, point: Point): boolean =>
  board.cells.some(isStone) &&
  PLAYERS.every((player) => stonesInReach(board, player, point).length === 0)

/** The pairs of stones that one more would turn into an open or broken three. */
function openTwos(own: number, empty: number, isExact: boolean): number[] {
  const pairs = new Set<number>()
  let open = openWindows(liveWindows(own, own | empty, isExact), empty)
  for (; open; open &= open - 1) pairs.add(insideOf(open & -open) & own)
  return [...pairs].filter((stones) => countBits(stones) === 2)
}

/** Whether the point shares a window with so many of the player's stones. */
const isBeside = (count: number, { bit, own, empty, isExact }: View): boolean =>
  listWindows(count, own, empty, isExact).some((window) => window & bit)

/** The open twos that a stone on an empty point makes, on the lines where it makes no more. */
export const twosMade = (board: Stones, player: Player, point: Point): Shape[] =>
  viewsFrom(board, player, point).flatMap((view) => {
    if (isBeside(2, view)) return []
    const { line, bit, own, empty, isExact } = view
    const pair = openTwos(own | bit, empty & ~bit, isExact).find((stones) => stones & bit)
    return pair ? shapeAt(point, { type: 'open-two', player, stones: pointsOf(pair, line) }) : []
  })

/** A player's open twos that an enemy stone on an empty point leaves open no longer. */
export const twosShut = (board: Stones, player: Player, point: Point): Shape[] =>
  viewsFrom(board, player, point).flatMap((view) => {
    if (isBeside(3, view)) return []
    const { line, bit, own, empty, isExact } = view
    const left = openTwos(own, empty & ~bit, isExact)
    const pair = openTwos(own, empty, isExact).find((stones) => !left.includes(stones))
    return pair ? shapeAt(point, { type: 'open-two', player, stones: pointsOf(pair, line) }) : []
  })

/** The stones that a stone on an empty point would join in a live three or better. */
function partnersAt(board: Stones, player: Player, point: Point): Point[] {
  const trial = { ...board, cells: board.cells.slice() }
  trial.cells[point] = stoneOf(player)
  return viewsFrom(board, player, point).flatMap(({ line, bit }) => {
    const joined = threatsOn(trial, player, line)
      .filter(({ type, stones }) => type !== 'closed-three' && stones & bit)
      .reduce((all, { stones }) => all | stones, 0)
    return pointsOf(joined, line)
  })
}

export const forkShape = (board: Stones, { type, player, point }: Fork): Shape =>
  shapeAt(point, { type, player, stones: partnersAt(board, player, point) })

/** The stones are read as in free-style, where what Renju forbids still counts as a shape. */
export function banShape(board: Stones, { point }: Ban): Shape {
  const stones = partnersAt({ ...board, rule: 'freestyle' }, 'black', point)
  return shapeAt(point, { type: 'forbidden', player: 'black', stones })
}

/** The points that would stop a threat if no rule forbade them. */
export function blocksOf(board: Stones, { player, direction, stones, gains }: Threat): Point[] {
  return viewsFrom(board, player, stones[0])
    .filter(({ line }) => line.direction === direction)
    .flatMap(({ line, bit }) =>
      threatsOn(board, player, line)
        .filter((threat) => threat.stones & bit && pointsOf(threat.gains, line).includes(gains[0]))
        .flatMap(({ defenses }) => pointsOf(defenses, line)),
    )
}
