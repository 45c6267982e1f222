// One game of the engine against itself, with a label on every move.

import { type Line, think } from '#engine'
import { ODDS_FACTOR, WIN } from '../../src/engine/score.ts'
import type { Point } from '../../src/game/point.ts'
import { type Position, play } from '../../src/game/position.ts'
import type { Turn } from './games.ts'

/** A game this long is mostly a draw. */
export const LONG_GAME = 80

export interface Match {
  /** The work of each search. */
  work: number
  /** Where an undecided game is called a draw. */
  longest: number
  /** Called before each search. It may name a move to play in place of the best. */
  beforeMove?(position: Position): Point | undefined
}

/** A proven line labels all of its own moves. */
const turnsOfProof = ({ pv, value }: Line): Turn[] =>
  pv.map((move, ply) => ({
    played: move,
    label: { best: move, score: Math.sign(value) * (ply % 2 ? -1 : 1) * (WIN - pv.length + ply) },
  }))

/** Plays an opening out. `result` is Black's: 1, 0 or -1. */
export function playOut(opening: Position, match: Match): { turns: Turn[]; result: number } {
  const turns: Turn[] = (opening.moves ?? []).map((played) => ({ played }))
  for (let position = opening; turns.length < match.longest; ) {
    const stray = match.beforeMove?.(position)
    const [line] = think(position, { work: match.work }).lines
    if (line.winIn !== null) {
      turns.push(...turnsOfProof(line))
      return { turns, result: turns.length % 2 ? 1 : -1 }
    }
    const played = stray ?? line.move
    turns.push({ played, label: { best: line.move, score: Math.round(line.value / ODDS_FACTOR) } })
    position = play(position, played)
  }
  return { turns, result: 0 }
}
