import { InputError, quote } from '../game/input-error.ts'
import { boardPoints, makePoint, type Point, parsePoint } from '../game/point.ts'
import { fromCells, fromMoves, type Position, playAll } from '../game/position.ts'
import { DEFAULT_VARIANT, LARGEST_SIZE, SMALLEST_SIZE, type Variant } from '../game/rules.ts'
import { emptyCells, OFF_BOARD, opponentOf, type Player, stoneOf } from '../game/stones.ts'

export interface Stone {
  point: string
  player: Player
}

export interface Game extends Variant {
  /** Stones that stand before the first move. */
  setUp: Stone[]
  first: Player
  moves: string[]
}

export const SIZES = Array.from(
  { length: LARGEST_SIZE - SMALLEST_SIZE + 1 },
  (_, index) => SMALLEST_SIZE + index,
)

/** The stones of an answer's `board`, given as one string. */
export function stonesOfBoard(board: string, size: number): Stone[] {
  const [stray] = /[^.XO]/iu.exec(board) ?? []
  if (stray)
    throw new InputError('invalid-board', `the board has ${quote(stray)}, not X, O or a dot`)
  // A link can lose the dots at its end, so only the length of another board counts against it.
  const side = Math.sqrt(board.length)
  if (side !== size && SIZES.includes(side)) {
    const cause = `the stones are those of a ${side}×${side} board, not ${size}×${size}`
    throw new InputError('invalid-board', cause)
  }
  const points = boardPoints(size)
  return [...board.toUpperCase().matchAll(/[XO]/g)].map(({ 0: mark, index }) => {
    if (index >= points.length) {
      throw new InputError('invalid-board', `the stones do not fit a ${size}×${size} board`)
    }
    return { point: makePoint(points[index]), player: mark === 'X' ? 'black' : 'white' }
  })
}

/** Stones as the rows of an answer's `board`. */
export function rowsOf(stones: Stone[], size: number): string[] {
  const marks = new Map(stones.map(({ point, player }) => [point, player === 'black' ? 'X' : 'O']))
  const all = boardPoints(size).map((point) => marks.get(makePoint(point)) ?? '.')
  return Array.from({ length: size }, (_, row) => all.slice(row * size, (row + 1) * size).join(''))
}

/** A variant as the API takes it, with nothing said of the default. */
export const namedIn = ({ rule, size }: Variant) => ({
  rule: rule === DEFAULT_VARIANT.rule ? undefined : rule,
  size: size === DEFAULT_VARIANT.size ? undefined : size,
})

/** Points as stones, laid in turn. */
export const inTurn = (points: string[], first: Player): Stone[] =>
  points.map((point, index) => ({ point, player: index % 2 ? opponentOf(first) : first }))

export const stonesOf = ({ setUp, first, moves }: Game): Stone[] => [
  ...setUp,
  ...inTurn(moves, first),
]

export const turnOf = ({ first, moves }: Game): Player =>
  moves.length % 2 ? opponentOf(first) : first

/** The game after some more moves. */
export const after = (game: Game, ...moves: string[]): Game => ({
  ...game,
  moves: [...game.moves, ...moves],
})

/** The game after only so many of its moves; a negative count takes moves back. */
export const upTo = (game: Game, count: number): Game => ({
  ...game,
  moves: game.moves.slice(0, count),
})

/** The game's position, as any route takes it. */
export const inputOf = (game: Game) => ({
  ...(game.setUp.length > 0
    ? { board: rowsOf(stonesOf(game), game.size), toMove: turnOf(game) }
    : { moves: game.moves.join(' '), first: game.first === 'white' ? game.first : undefined }),
  ...namedIn(game),
})

export function pointNamed(name: string): Point {
  const point = parsePoint(name)
  if (point !== undefined) return point
  throw new InputError('invalid-point', `${quote(name)} is not a point such as h8`)
}

/** The position that a game reaches. Throws an InputError if the game is not legal. */
export function judge(game: Game): Position {
  const moves = game.moves.map(pointNamed)
  if (game.setUp.length === 0) return fromMoves(moves, game, game.first)
  const cells = emptyCells(game.size)
  for (const { point, player } of game.setUp) {
    if (cells[pointNamed(point)] === OFF_BOARD) {
      throw new InputError('invalid-point', `${point} is off the ${game.size}×${game.size} board`)
    }
    cells[pointNamed(point)] = stoneOf(player)
  }
  return playAll(fromCells(cells, game, game.first), moves)
}

/** What is wrong with whatever `read` reads, or nothing. */
export function flawIn(read: () => unknown): InputError | undefined {
  try {
    read()
  } catch (error) {
    if (error instanceof InputError) return error
    throw error
  }
}
