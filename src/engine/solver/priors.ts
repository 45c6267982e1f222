// What the solver expects of a position before it has searched it: the network's opinion, the main
// search's where the table has one, and what has won elsewhere.
// The table must be open, and of this game.

import type { Point } from '../../game/point.ts'
import { played, stoneCount } from '../board.ts'
import { NAT, SHARE_OF_GAP } from '../evaluator.ts'
import { network, proofLogit } from '../network/network.ts'
import { NO_POINT, type Side, SLOTS } from '../packing.ts'
import { clamp, LIKELY_WIN, VALUE_PER_LOGIT } from '../score.ts'
import { boundOf, LOWER, moveOf, NO_ENTRY, probe, scoreOf, UPPER } from '../table.ts'
import { goal } from './goal.ts'

/** The attacker's value at which the network's odds of a proof need no correction. */
const USUAL_LEAD = 600
/** What counts besides those odds: the network's value, and how far a search has moved it. */
const VALUE_SHARE = 0.3
const SEARCH_SHARE = 0.45
/** Added to the odds where the defender is to move, since a search proves losses less readily. */
const DEFENDER_LOGIT = 0.9
const MOST_LOGIT = 7

/** How far the table's verdict on the position lies from the network's `value`. */
function surprise(value: number): number {
  const entry = probe()
  if (entry === NO_ENTRY) return 0
  const change = clamp(scoreOf(entry, 0), LIKELY_WIN) - value
  return boundOf(entry) & (change > 0 ? LOWER : UPPER) ? change : 0
}

/** The log-odds that the attack succeeds from the position on the board. */
export function attackLogit(side: Side): number {
  const value = network.value(side)
  const lead = VALUE_SHARE * value + SEARCH_SHARE * surprise(value)
  const logit =
    side === goal.attacker
      ? proofLogit(true) + lead / VALUE_PER_LOGIT
      : proofLogit(false) - lead / VALUE_PER_LOGIT + DEFENDER_LOGIT
  return clamp(logit - (VALUE_SHARE * USUAL_LEAD) / VALUE_PER_LOGIT, MOST_LOGIT)
}

/** The odds that a logit stands for, up to those of the widest gap between two moves. */
export function oddsOf(logit: number): number {
  const share = SHARE_OF_GAP[(NAT * Math.abs(logit)) | 0]
  return logit < 0 ? share : 1 / share
}

/** By the slot of the last stone: the attack that last won after it. It outlives the graph. */
const answers = new Uint16Array(SLOTS)

export function forgetAnswers(): void {
  answers.fill(NO_POINT)
}

/** Takes in that `move` wins the position on the board, which has a stone. */
export function learnAnswer(move: Point): void {
  answers[played[stoneCount() - 1]] = move
}

/** The main search's best move in the position on the board, or else the last answer to its last stone. */
export function favouredMove(): Point {
  const entry = probe()
  const searched = entry === NO_ENTRY ? NO_POINT : moveOf(entry)
  return searched === NO_POINT && stoneCount() > 0 ? answers[played[stoneCount() - 1]] : searched
}
