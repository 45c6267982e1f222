// A cold search runs several times slower than its work is charged at. Searching at start-up, which
// is not billed to any request, has the runtime compile every path first.

import { parsePoint } from '../game/point.ts'
import { fromMoves } from '../game/position.ts'
import { think } from './think.ts'

/** Quiet, sharp, won and lost positions. */
const GAMES = [
  'h8 i9 j8 i8 i7',
  'h8 h9 i9 g7 i7 i8 j7 g10 k7 l7 j9 j8',
  'h8 a1 i9 a15 i7 o1 j7',
  'b2 c3 c2 d2 b4 b3 d3 e4 a3 c5 c1',
]

/** Runs short searches of every kind. Call it once, at module scope. */
export function warmUpEngine(): void {
  const positions = GAMES.map((game) =>
    fromMoves(game.split(' ').flatMap((name) => parsePoint(name) ?? [])),
  )
  for (const work of [10_000, 100_000, 400_000]) {
    for (const position of positions) {
      think(position, { work: work / 4, evaluator: 'windows', variety: { seed: 1, spread: 9 } })
      think(position, { work: work / 4, lines: 3 })
      think(position, { work })
    }
  }
}
