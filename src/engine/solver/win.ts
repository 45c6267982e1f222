// Reads a win that the solver has found, and looks for a shorter one, which is easier to learn from.

import type { Point } from '../../game/point.ts'
import { countOf, MAKES_FIVE, play, undo } from '../board.ts'
import { PROVEN, WIN } from '../score.ts'
import { DOUBLE_PLIES } from '../vcf.ts'
import { allowWork, CLOSING_SHARE, workSpent } from '../work.ts'
import { MOST_ADVICE, takeAdvice } from './advice.ts'
import { type ForcedLine, pliesTo, readWinningLine, seekWin, startOf } from './find-win.ts'
import { FOURS, goal, HASTE, LIKELY_THREATS } from './goal.ts'
import { lineOf, type Proof, readProof } from './proof.ts'

export interface Win extends ForcedLine {
  /** `vcf`: every move of the attacker's is a four. */
  kind: 'vcf' | 'vct'
  /** Null when it is too large, for its limit or for the work. */
  proof: Proof | null
}

/** A proof gets its easy defences too if the hard ones took at most this share of the work. */
const CHEAP_SHARE = 1 / 32
/** Looking for a shorter win may cost as much as all that went before, plus this. */
const SHORTER_WIN_WORK = 200_000
/** Asking the main search for a quicker win takes this share of the work left, if that is enough to find one. */
const QUICKER_SHARE = 1 / 2
const LEAST_QUICKER_WORK = 100_000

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
  const proof = readProof(startOf(first), pliesTo(win.winIn), work * CHEAP_SHARE)
  const line = proof ? lineOf(proof) : win.line
  return { kind: isAllFours(line) ? 'vcf' : 'vct', winIn: win.winIn, line, proof }
}

/** Reads the win just found, and then gives it up for any shorter one that is proved as fully. */
export function shortestWin(work: number, first?: Point): Win | null {
  const scope = Math.min(goal.scope, LIKELY_THREATS)
  const found = readWin(work, first)
  if (!found) return null
  let win = found
  const plies = () => pliesTo(win.winIn)

  function shorten(mostPlies: number, until: number, move = first): boolean {
    const limit = Math.min(work, until)
    if (mostPlies < DOUBLE_PLIES || workSpent() >= limit) return false
    const shorter = seekWin(scope, mostPlies, limit, move) === 'win' && readWin(work, move)
    if (!shorter || shorter.winIn >= win.winIn || (win.proof && !shorter.proof)) return false
    win = shorter
    return true
  }

  goal.haste = HASTE.shorter
  const advice = Math.min(MOST_ADVICE, (work - workSpent()) * QUICKER_SHARE)
  if (scope !== FOURS && plies() > DOUBLE_PLIES + 2 && advice >= LEAST_QUICKER_WORK) {
    const { move, value } = takeAdvice(advice, first)
    // That search may play quietly later on, and then threats alone take longer.
    if (value > PROVEN && WIN - value < plies()) shorten(WIN - value, workSpent() + advice, move)
  }
  const limit = 2 * workSpent() + SHORTER_WIN_WORK
  for (let isShorter = true; isShorter;) isShorter = shorten(plies() - 2, limit)
  return win
}
