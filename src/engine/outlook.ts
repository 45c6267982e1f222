// What the network says of a position besides its value, which tells how far to trust a search of it.

import { countOf, MAKES_FIVE } from './board.ts'
import { doubtUp } from './evaluator.ts'
import { network, proofLogit } from './network/network.ts'
import type { Side } from './packing.ts'

export interface Outlook {
  /** How far a search may raise the value, in eighths of a logit. */
  doubt: number
  /** The log-odds that a short search proves a win for the mover, and a loss. */
  win: number
  loss: number
}

/** The outlook of the position on the board. The network has none where a five can be made. */
export function outlookFor(side: Side): Outlook | undefined {
  if (countOf(0, MAKES_FIVE) + countOf(1, MAKES_FIVE) > 0) return undefined
  network.value(side)
  return { doubt: doubtUp(network.doubts()), win: proofLogit(true), loss: proofLogit(false) }
}
