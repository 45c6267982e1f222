// A position with its labels, as 16-bit numbers: a header, the likeliest moves, the stones in the
// order played, Black's first, and the defences. A samples file is such records end to end.

import { NAT } from '../../src/engine/evaluator.ts'
import { DENSE_BITS } from '../../src/engine/network/shape.ts'
import { NO_POINT, pack, pointOf, rankOf } from '../../src/engine/packing.ts'
import type { Point } from '../../src/game/point.ts'
import { RULES, type Variant } from '../../src/game/rules.ts'

export type Sample = Uint16Array

/** The header. The rule is its index in `RULES`. */
export const RULE = 0
export const SIZE = 1
export const STONE_COUNT = 2
export const DEFENCE_COUNT = 3
/** 1 if a search chose the last move, which makes it sounder than the last move before a leaf. */
export const IN_GAME = 4
/** Chances for the mover, as shares of `CERTAIN`. The first two may be `UNKNOWN`. */
export const WIN_CHANCE = 5
export const SEARCHED_CHANCE = 6
export const WIN_SOON_CHANCE = 7
export const LOSS_SOON_CHANCE = 8
/** As the engine's `situationOf` has it. */
export const SITUATION = 9
/** The doubts upwards and downwards, in the network's fixed point. If `UNKNOWN`, they learn from the errors. */
export const DOUBTS = 10
/** The likeliest moves, each packed with its gap to the first. `NO_POINT` fills the spare places. */
export const CHOICES = 12
export const STONES = CHOICES + 20

export const CERTAIN = 0xfffe
export const UNKNOWN = 0xffff
/** A choice's gap is in sixteenths of a nat. */
export const GAP_UNIT = NAT / 16

export interface Labels {
  isInGame: boolean
  /** The chance to win the game, and the chance that a short search would give. */
  winChance?: number
  searchedChance?: number
  /** The chances that such a search proves a win, and a loss. */
  winSoon: number
  lossSoon: number
  doubts?: [up: number, down: number]
  /** The likeliest moves in order, each packed with its logit. */
  likeliest: number[]
}

/** What the engine's board says of the position. */
export interface Facts {
  situation: number
  /** Against a win by fours: the moves that the search chooses among. */
  defences: Point[]
}

export const chanceOf = (logit: number): number => 1 / (1 + Math.exp(-logit))

export const lengthAt = (numbers: Uint16Array, at: number): number =>
  STONES + numbers[at + STONE_COUNT] + numbers[at + DEFENCE_COUNT]

export function makeSample(
  { rule, size }: Variant,
  stones: Point[],
  { situation, defences }: Facts,
  labels: Labels,
): Sample {
  const { winChance, searchedChance, winSoon, lossSoon, doubts, likeliest } = labels
  const sample = new Uint16Array(STONES + stones.length + defences.length)
  sample.set([RULES.indexOf(rule), size, stones.length, defences.length, Number(labels.isInGame)])
  const chances = [winChance, searchedChance, winSoon, lossSoon]
  sample.set(
    chances.map((chance) => (chance === undefined ? UNKNOWN : Math.round(chance * CERTAIN))),
    WIN_CHANCE,
  )
  sample[SITUATION] = situation
  sample.set(doubts?.map((doubt) => doubt * 2 ** DENSE_BITS) ?? [UNKNOWN, UNKNOWN], DOUBTS)
  sample.fill(NO_POINT, CHOICES, STONES)
  const choices = likeliest
    .map((move) =>
      pack(Math.round((rankOf(likeliest[0]) - rankOf(move)) / GAP_UNIT), pointOf(move)),
    )
    .filter((choice, index) => choice <= 0xffff && index < STONES - CHOICES)
  sample.set(choices, CHOICES)
  sample.set(stones, STONES)
  sample.set(defences, STONES + stones.length)
  return sample
}
