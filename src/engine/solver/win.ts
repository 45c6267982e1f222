// Reads a win that the solver has found, and looks for a shorter one, which is easier to learn from.

import type { Point } from '../../game/point.ts'
import type { Stones } from '../../game/stones.ts'
import { countOf, MAKES_FIVE, play, undo } from '../board.ts'
import { openTable } from '../memory.ts'
import { network } from '../network/network.ts'
import { deepen, type RootMove } from '../root.ts'
import { rootMoves } from '../root-moves.ts'
import { PROVEN, WIN } from '../score.ts'
import { progress, startSearch } from '../search.ts'
import { DOUBLE_PLIES } from '../vcf.ts'
import { allowWork, CLOSING_SHARE, workSpent } from '../work.ts'
import { readWinningLine, search, startOf, type WinningLine } from './find-win.ts'
import { FOURS, goal, LIKELY_THREATS } from './goal.ts'
import { type Proof, readProof } from './proof.ts'

export interface Win extends WinningLine {
  /** `vcf`: every move of the attacker's is a four. */
  kind: 'vcf' | 'vct'
  /** Null when it is too large, for its limit or for the work. */
  proof: Proof | null
}

/** A proof gets its easy defences too if the hard ones took at most this share of the work. */
const CHEAP_SHARE = 1 / 32
/** Asking the main search for a quicker move: its share of what is left, and the most. */
const ADVICE_SHARE = 1 / 2
const ADVICE_WORK = 400_000
/** Trying every move for a shorter win may cost as much as all that went before, plus this. */
const SHORTENING_WORK = 100_000

function isAllFours(line: Point[]): boolean {
  let isForced = true
  for (const [ply, move] of line.entries()) {
    if (ply & 1) isForced &&= countOf(goal.attacker, MAKES_FIVE) > 0
    play(goal.attacker ^ (ply & 1), move)
  }
  for (const _ of line) undo()
  return isForced
}

function readWin(work: number, first?: Point): Win | null {
  const limit = work * (1 + CLOSING_SHARE)
  const win = readWinningLine(limit, first)
  if (!win) return null
  allowWork(limit)
  const proof = readProof(startOf(first), work * CHEAP_SHARE)
  return { kind: isAllFours(win.line) ? 'vcf' : 'vct', ...win, proof }
}

/** The main search's best move. Proof numbers find the easiest win, and that search the quickest. */
function advise(stones: Stones, work: number, first?: Point): RootMove {
  const { nodes } = progress
  const side = goal.attacker
  allowWork(workSpent() + work)
  openTable(work)
  startSearch(network, stones)
  const moves = rootMoves(side, { only: first === undefined ? undefined : [first] })
  deepen({ side, moves, lines: 1, shortening: work / 4 }, 0, Number.POSITIVE_INFINITY, () => {})
  progress.nodes += nodes
  return moves[0]
}

/** Reads the win just found, and then gives it up for any shorter one that is proved as fully. */
export function shortestWin(stones: Stones, work: number, first?: Point): Win | null {
  const scope = Math.min(goal.scope, LIKELY_THREATS)
  const found = readWin(work, first)
  if (!found) return null
  let win = found
  const plies = () => 2 * win.winIn - 1

  function shorten(mostPlies: number, until: number, move = first): boolean {
    const limit = Math.min(work, until)
    if (mostPlies < DOUBLE_PLIES || workSpent() >= limit) return false
    const shorter = search(scope, mostPlies, limit, move) === 'win' && readWin(work, move)
    if (!shorter || (win.proof && !shorter.proof)) return false
    win = shorter
    return true
  }

  if (scope !== FOURS && plies() > DOUBLE_PLIES + 2 && workSpent() < work) {
    const allowed = Math.min(ADVICE_WORK, (work - workSpent()) * ADVICE_SHARE)
    const { move, value } = advise(stones, allowed, first)
    const limit = workSpent() + ADVICE_WORK
    // That search may play quietly later on, and then threats alone take longer.
    const isQuicker = value > PROVEN && WIN - value < plies()
    if (isQuicker && !shorten(WIN - value, limit, move)) shorten(plies() - 2, limit, move)
  }
  const limit = 2 * workSpent() + SHORTENING_WORK
  for (let isShorter = true; isShorter;) isShorter = shorten(plies() - 2, limit)
  return win
}
