// Holds a proof with zones to the solver without them, which plays every four and every reply that
// the zone leaves out. The checker vouches for that solver in turn.

import { classOf, play, setUp, undo } from '../../src/engine/board.ts'
import { network } from '../../src/engine/network/network.ts'
import { isForbidden } from '../../src/engine/rules.ts'
import { ANY_LENGTH, type Result, seekWin, settleRoot } from '../../src/engine/solver/find-win.ts'
import { ALL_THREATS, LIKELY_THREATS, pursue } from '../../src/engine/solver/goal.ts'
import { found } from '../../src/engine/solver/proof-numbers.ts'
import { startProof } from '../../src/engine/solver/prover.ts'
import { coversOthers, hasFreeMove, isIn, WARM } from '../../src/engine/solver/zone.ts'
import { allowWork, startMeter, workSpent } from '../../src/engine/work.ts'
import { boardPoints, makePoint } from '../../src/game/point.ts'
import { EMPTY, type Stones } from '../../src/game/stones.ts'
import type { Finding } from './claims.ts'

const PROVING_WORK = 10_000
const HARDEST = 3000
const CHECKING_WORK = 100_000

function winsWithoutZones(plies: number): Result {
  const result = seekWin(LIKELY_THREATS, plies, workSpent() + CHECKING_WORK)
  return result === 'none' ? seekWin(ALL_THREATS, plies, workSpent() + CHECKING_WORK) : result
}

/**
 * Gives the opponent one more stone, on a point that `seed` picks, and proves a win by threats for the
 * side to move. That win must then be as quick with the stone on any point outside its zone instead.
 */
export function checkZone(stones: Stones, seed: number): Finding[] {
  startMeter(stones.size)
  const attacker = setUp(stones)
  const defender = attacker ^ 1
  network.start(stones)
  const replies = boardPoints(stones.size).filter(
    (point) => stones.cells[point] === EMPTY && !isForbidden(defender, point),
  )
  const refuted = replies[seed % replies.length]
  if (refuted === undefined || classOf(defender, refuted) !== 0) return []
  play(defender, refuted)
  startProof(attacker)
  allowWork(PROVING_WORK)
  const isWon = settleRoot(true, HARDEST) === 'win'
  undo()
  if (!isWon || !hasFreeMove() || !coversOthers(refuted)) return []

  const { plies } = found
  pursue(attacker, false)
  const covered = replies.filter((point) => !isIn(WARM, point))
  for (const reply of covered) {
    play(defender, reply)
    const result = winsWithoutZones(plies)
    // A search within a length is not complete, as it goes by the first run of fours that it finds.
    const isRefuted = result === 'none' && winsWithoutZones(ANY_LENGTH) === 'none'
    undo()
    if (result === 'win') continue
    if (!isRefuted) return [{ claim: 'zone', result: 'skipped' }]
    const fault = `the win after ${makePoint(refuted)} fails after ${makePoint(reply)}`
    return [{ claim: 'zone', result: 'false', fault }]
  }
  return covered.length > 0 ? [{ claim: 'zone', result: 'held' }] : []
}
