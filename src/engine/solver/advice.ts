// The main search as the solver's adviser. Its table guides the solver, and where proof numbers find
// the easiest win, it finds the quickest.

import type { Point } from '../../game/point.ts'
import { deepen, type RootMove } from '../root.ts'
import { rootMoves } from '../root-moves.ts'
import { progress } from '../search.ts'
import { allowWork, workSpent } from '../work.ts'
import { goal } from './goal.ts'

/** The most work for one piece of advice. */
export const MOST_ADVICE = 400_000

/** Searches for the attacker, who is to move, and returns the best move. A search must have been started. */
export function takeAdvice(work: number, first?: Point): RootMove {
  const side = goal.attacker
  progress.stopped = false
  allowWork(workSpent() + work)
  const moves = rootMoves(side, { only: first === undefined ? undefined : [first] })
  deepen({ side, moves, lines: 1, shortening: work / 4 }, 0, Number.POSITIVE_INFINITY, () => {})
  return moves[0]
}
