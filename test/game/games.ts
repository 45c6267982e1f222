import { readMoveList } from '../../src/formats/move-list.ts'
import { fromCells, fromMoves } from '../../src/game/position.ts'
import type { Player } from '../../src/game/stones.ts'

/** The position after a move list. */
export const game = (moves: string) => fromMoves(readMoveList(moves))

/** A composed position, from each side's stones. */
export function composed(black: string, white: string, toMove: Player) {
  const cells = new Uint8Array(225)
  for (const point of readMoveList(black)) cells[point] = 1
  for (const point of readMoveList(white)) cells[point] = 2
  return fromCells(cells, toMove)
}

/** 225 moves that fill the board with no five: pairs of stones, shifted by two on each row. */
export const DRAWN_GAME = (() => {
  const points = Array.from({ length: 225 }, (_, point) => point)
  const isBlack = (point: number) => ((point % 15) + 2 * Math.floor(point / 15)) % 4 < 2
  const black = points.filter(isBlack)
  const white = points.filter((point) => !isBlack(point))
  return points.map((ply) => (ply % 2 ? white : black)[ply >> 1])
})()
