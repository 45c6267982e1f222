// What the network's outputs are pulled towards.

import {
  DOUBT_DOWN,
  DOUBT_UP,
  LOSS_SOON,
  SEARCHED_VALUE,
  VALUE,
  WIN_SOON,
} from '../../src/engine/network/shape.ts'
import type { Signal } from './layers.ts'
import { chanceOf, type Sample } from './samples.ts'

/** Errors are measured between log-odds no larger than this. */
const DECISIVE = 4
/** A doubt is the error that this share of positions stay within, scaled to the size of a mean error. */
const DOUBT_QUANTILE = 0.88
const DOUBT_SCALE = 0.68
const DOUBT_WEIGHT = 0.03
const PROOF_WEIGHT = 0.1
/** A game's position teaches both values, and so counts for less with each. */
const GAME_WEIGHT = 0.55

const bounded = (logit: number): number => Math.max(-DECISIVE, Math.min(DECISIVE, logit))

const doubtGradient = (doubt: number, error: number): number =>
  DOUBT_WEIGHT * (Number(error * DOUBT_SCALE < doubt) - DOUBT_QUANTILE)

/**
 * Sets the outputs' gradient, and returns the squared error of the win chance. No game went on from
 * a leaf, so it teaches only the searched value, which shares every layer but the last with the value.
 */
export function aim({ values, gradient }: Signal, sample: Sample): number {
  const { isLeaf, winChance, verdict } = sample
  const value = values[isLeaf ? SEARCHED_VALUE : VALUE]
  const error = chanceOf(value) - winChance
  const rise = bounded(Math.log(winChance / (1 - winChance))) - bounded(value)
  gradient[VALUE] = isLeaf ? 0 : GAME_WEIGHT * error
  gradient[SEARCHED_VALUE] =
    (isLeaf ? 1 : GAME_WEIGHT) * (chanceOf(values[SEARCHED_VALUE]) - sample.searchedChance)
  gradient[DOUBT_UP] = doubtGradient(values[DOUBT_UP], rise)
  gradient[DOUBT_DOWN] = doubtGradient(values[DOUBT_DOWN], -rise)
  gradient[WIN_SOON] = PROOF_WEIGHT * (chanceOf(values[WIN_SOON]) - Number(verdict > 0))
  gradient[LOSS_SOON] = PROOF_WEIGHT * (chanceOf(values[LOSS_SOON]) - Number(verdict < 0))
  return error * error
}
