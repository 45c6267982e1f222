// A position with fours in the air is judged very differently from a quiet one, so the network has
// dense layers for each kind. Choosing among them costs no time, as wider layers would.

import { countOf, MAKES_DOUBLE, MAKES_FOUR } from '../board.ts'
import type { Side } from '../packing.ts'

/**
 * The situation on the board, from 0 to 8. The mover has no closed three, one or more, each with two
 * points that make a four. The opponent has none, some, or an open three.
 */
export function situationOf(side: Side): number {
  const fours = countOf(side, MAKES_FOUR)
  const own = Number(fours > 0) + Number(fours > 2)
  const danger = Math.max(
    Number(countOf(side ^ 1, MAKES_FOUR) > 0),
    2 * Number(countOf(side ^ 1, MAKES_DOUBLE) > 0),
  )
  return 3 * own + danger
}
