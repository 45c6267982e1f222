// The solver's counterpart of ../warm-up.ts, which has compiled the board and the network already.

import { parsePoint } from '../../game/point.ts'
import { fromMoves } from '../../game/position.ts'
import { solve } from './solve.ts'

/** A win by threats, a position that has none, and one with fours for both sides. */
const GAMES = [
  'h2 g4 m5 l7 h6 l6 i5 k5 i7 j4 m7 j9',
  'h8 h9 i9 g7 i7 i8 j7 g10 k7 l7',
  'i12 j13 k13 i11 j10 k10 l11 j8 k11 l12 g12 h12 f11 g9 e11 e10 f13',
]

/** Runs short searches of every kind. Call it once, at module scope, after `warmUpEngine`. */
export function warmUpSolver(): void {
  const positions = GAMES.map((game) =>
    fromMoves(game.split(' ').flatMap((name) => parsePoint(name) ?? [])),
  )
  for (const work of [20_000, 100_000, 200_000]) {
    for (const position of positions) solve(position, { work })
  }
}
