// Turns games into training positions, leaving out those that the search never evaluates.

import { countOf, MAKES_FIVE, play, setUp, undo } from '../../src/engine/board.ts'
import { listDefences } from '../../src/engine/moves.ts'
import { situationOf } from '../../src/engine/network/situation.ts'
import { pack, type Side } from '../../src/engine/packing.ts'
import { LIKELY_WIN, VALUE_PER_LOGIT } from '../../src/engine/score.ts'
import { findVcf, newFours } from '../../src/engine/vcf.ts'
import { FRAME_POINTS } from '../../src/game/point.ts'
import { fromMoves } from '../../src/game/position.ts'
import type { Game } from './games.ts'
import { chanceOf, type Facts, makeSample, type Sample } from './sample.ts'

const fours = newFours()
const points = new Int32Array(FRAME_POINTS)

/** The facts of the position on the board. */
export function factsFor(side: Side): Facts {
  const threat = findVcf(side ^ 1, fours)
  const count = threat === 0 ? 0 : listDefences(side, fours, threat, points)
  return { situation: situationOf(side), defences: [...points.subarray(0, count)] }
}

/**
 * A position's target mixes its own score with the next position's target, which weighs
 * `foresight`. The chain breaks where a move other than the best was played.
 */
export function samplesOf({ variant, turns }: Game, foresight: number): Sample[] {
  const moves = turns.map((turn) => turn.played)
  const samples: Sample[] = []
  setUp(fromMoves([], variant))
  for (const [count, move] of moves.entries()) play(count & 1, move)
  const isInGame = turns.findIndex(({ label }) => label) < turns.length - 1
  let next: number | undefined
  for (let count = turns.length - 1; count >= 0; count--) {
    undo()
    const { played, label } = turns[count]
    const later = next === undefined ? undefined : 1 - next
    const isForced = countOf(0, MAKES_FIVE) + countOf(1, MAKES_FIVE) > 0
    if (!label) {
      next = isForced ? later : undefined
      continue
    }
    const own = chanceOf(label.score / VALUE_PER_LOGIT)
    const isOpen = Math.abs(label.score) <= LIKELY_WIN && played === label.best
    next = later !== undefined && isOpen ? own + foresight * (later - own) : own
    if (isForced || findVcf(count & 1, fours) > 0) continue
    samples.push(
      makeSample(variant, moves.slice(0, count), factsFor(count & 1), {
        isInGame,
        // No game went on from a leaf, so it has no result.
        winChance: isInGame ? next : undefined,
        searchedChance: own,
        winSoon: Number(label.score > LIKELY_WIN),
        lossSoon: Number(label.score < -LIKELY_WIN),
        // In a lost position no move is worth learning.
        likeliest: label.score <= -LIKELY_WIN ? [] : [pack(0, label.best)],
      }),
    )
    if (!isInGame) break
  }
  return samples
}
