// A game as the address holds it, and as the API and the board take it. Only the API judges it.
import type { Address } from './address.ts'
import type { Player } from './api/types.ts'
import { nameAt, SIZE } from './board/grid.ts'

export interface Stone {
  point: string
  player: Player
}

export interface Game {
  /** Stones that stand before the first move. */
  setUp: Stone[]
  first: Player
  moves: string[]
}

export const other = (player: Player): Player => (player === 'black' ? 'white' : 'black')

/** Whatever is not a point is kept too, so that the API names it. */
export const splitMoves = (text = ''): string[] =>
  text.toLowerCase().match(/[a-z]\d+|[^\s,-]/g) ?? []

/** The stones of an answer's `board`, given as one string. */
export const stonesOfBoard = (board: string): Stone[] =>
  [...board.matchAll(/[XO]/g)].map(({ 0: mark, index }) => ({
    point: nameAt(Math.floor(index / SIZE), index % SIZE),
    player: mark === 'X' ? 'black' : 'white',
  }))

function boardOfStones(stones: Stone[]): string[] {
  const marks = new Map(stones.map(({ point, player }) => [point, player === 'black' ? 'X' : 'O']))
  return Array.from({ length: SIZE }, (_, row) =>
    Array.from({ length: SIZE }, (_, col) => marks.get(nameAt(row, col)) ?? '.').join(''),
  )
}

/** The game in an address. */
export const readGame = ({ board = '', first, moves }: Address): Game => ({
  setUp: stonesOfBoard(board),
  first: first === 'white' ? 'white' : 'black',
  moves: splitMoves(moves),
})

/** The fields of an address that `readGame` reads. */
export const fieldsOf = ({ setUp, first, moves }: Game): Partial<Address> => ({
  board: setUp.length > 0 ? boardOfStones(setUp).join('') : undefined,
  first: first === 'white' ? first : undefined,
  moves: moves.join(''),
})

/** Points as stones, laid in turn. */
export const inTurn = (points: string[], first: Player): Stone[] =>
  points.map((point, index) => ({ point, player: index % 2 ? other(first) : first }))

export const stonesOf = ({ setUp, first, moves }: Game): Stone[] => [
  ...setUp,
  ...inTurn(moves, first),
]

export const turnOf = ({ first, moves }: Game): Player => (moves.length % 2 ? other(first) : first)

/** The game's position, as any route takes it. */
export const positionOf = (game: Game) =>
  game.setUp.length > 0
    ? { board: boardOfStones(stonesOf(game)), toMove: turnOf(game) }
    : { moves: game.moves.join(' '), first: game.first === 'white' ? game.first : undefined }
