// A cold search runs several times slower than its work is charged at. Searching at start-up, which
// is billed to no request, has the runtime compile every path first.

import { POINTS, parsePoint } from '../game/point.ts'
import { fromMoves, play } from '../game/position.ts'
import { type ThinkOptions, think } from './think.ts'

const OPENINGS = ['h8 i9 j8 i8 i7', 'b2 c3 c2 d2 b4 e5', 'h8 k11 g9 e5 m3 i8', 'n9 m11 k10 n12']

/** Plays the openings out to the five, so that the searches meet every stage of a game. */
function playGames(mostMoves: number, optionsFor: (turn: number) => ThinkOptions): void {
  let turn = 0
  for (const opening of OPENINGS) {
    let position = fromMoves(opening.split(' ').flatMap((name) => parsePoint(name) ?? []))
    for (const end = turn + mostMoves; turn < end && position.status === 'playing'; turn++) {
      position = play(position, think(position, optionsFor(turn)).lines[0].move)
    }
  }
}

/** Runs short searches of every kind. Call it once, at module scope. */
export function warmUpEngine(): void {
  // Rare paths go first: code that is compiled before it meets one has to be compiled again.
  playGames(POINTS, (turn) => ({
    work: 4000,
    evaluator: turn % 2 ? 'windows' : 'network',
    lines: 1 + (turn % 3),
    variety: { seed: turn, spread: 300 },
  }))
  playGames(24, () => ({ work: 25_000 }))
}
