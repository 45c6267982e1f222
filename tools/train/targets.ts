// What the network's outputs are pulled towards.

import { MOST_GAP, NAT, SHARE_OF_GAP } from '../../src/engine/evaluator.ts'
import {
  DENSE_BITS,
  DOUBT_DOWN,
  DOUBT_UP,
  LOSS_SOON,
  SEARCHED_VALUE,
  VALUE,
  WIN_SOON,
} from '../../src/engine/network/shape.ts'
import { NO_POINT, pointOf, rankOf } from '../../src/engine/packing.ts'
import { pointOfChoice } from './encode.ts'
import type { Signal } from './layers.ts'
import {
  CERTAIN,
  CHOICES,
  chanceOf,
  DOUBTS,
  GAP_UNIT,
  LOSS_SOON_CHANCE,
  type Sample,
  SEARCHED_CHANCE,
  STONES,
  UNKNOWN,
  WIN_CHANCE,
  WIN_SOON_CHANCE,
} from './sample.ts'

/** Errors are measured between log-odds no larger than this. */
const DECISIVE = 4
/** A doubt is the error that this share of positions stay within, scaled to the size of a mean error. */
const DOUBT_QUANTILE = 0.88
const DOUBT_SCALE = 0.68
const DOUBT_WEIGHT = 0.03
const GIVEN_DOUBT_WEIGHT = 0.08
const PROOF_WEIGHT = 0.1
/** A position that teaches both values counts for less with each. */
const SHARED_WEIGHT = 0.55
/** A move this many nats below the best gets no gradient, which spares most of the board. */
const NEGLIGIBLE = 6

const bounded = (logit: number): number => Math.max(-DECISIVE, Math.min(DECISIVE, logit))

const doubtGradient = (doubt: number, given: number, error: number): number =>
  given === UNKNOWN
    ? DOUBT_WEIGHT * (Number(error * DOUBT_SCALE < doubt) - DOUBT_QUANTILE)
    : GIVEN_DOUBT_WEIGHT * (doubt - given / 2 ** DENSE_BITS)

const errorOf = (logit: number, chance: number): number =>
  chance === UNKNOWN ? 0 : chanceOf(logit) - chance / CERTAIN

/**
 * Sets the outputs' gradient, and returns the squared error of the win chance. A position with no
 * result teaches only the searched value, which shares every layer but the last with the value.
 */
export function aim({ values, gradient }: Signal, sample: Sample): number {
  const hasResult = sample[WIN_CHANCE] !== UNKNOWN
  const value = values[hasResult ? VALUE : SEARCHED_VALUE]
  const chance = sample[hasResult ? WIN_CHANCE : SEARCHED_CHANCE]
  const rise = bounded(Math.log(chance / (CERTAIN - chance))) - bounded(value)
  const weight = hasResult && sample[SEARCHED_CHANCE] !== UNKNOWN ? SHARED_WEIGHT : 1
  gradient[VALUE] = weight * errorOf(values[VALUE], sample[WIN_CHANCE])
  gradient[SEARCHED_VALUE] = weight * errorOf(values[SEARCHED_VALUE], sample[SEARCHED_CHANCE])
  gradient[DOUBT_UP] = doubtGradient(values[DOUBT_UP], sample[DOUBTS], rise)
  gradient[DOUBT_DOWN] = doubtGradient(values[DOUBT_DOWN], sample[DOUBTS + 1], -rise)
  gradient[WIN_SOON] = PROOF_WEIGHT * errorOf(values[WIN_SOON], sample[WIN_SOON_CHANCE])
  gradient[LOSS_SOON] = PROOF_WEIGHT * errorOf(values[LOSS_SOON], sample[LOSS_SOON_CHANCE])
  return errorOf(value, chance) ** 2
}

/** By point: its place among the policy's choices, if it is one. */
const placeOf = new Uint16Array(NO_POINT)

/** Sets the gradient of the `count` logits, and returns their divergence from the sample's likeliest moves. */
export function aimPolicy(
  { values, gradient }: Signal,
  count: number,
  sample: Sample,
  weight: number,
): number {
  let top = Number.NEGATIVE_INFINITY
  for (let i = 0; i < count; i++) {
    placeOf[pointOfChoice(i)] = i
    if (values[i] > top) top = values[i]
  }
  let end = CHOICES
  let wanted = 0
  for (; end < STONES && sample[end] !== NO_POINT; end++) {
    const place = placeOf[pointOf(sample[end])]
    if (place >= count || pointOfChoice(place) !== pointOf(sample[end])) break
    wanted += SHARE_OF_GAP[GAP_UNIT * rankOf(sample[end])]
  }
  if (wanted === 0) {
    gradient.fill(0, 0, count)
    return 0
  }
  let sum = 0
  for (let i = 0; i < count; i++) {
    const gap = Math.min(MOST_GAP, ((top - values[i]) * NAT + 0.5) | 0)
    gradient[i] = SHARE_OF_GAP[gap] * Number(gap < NEGLIGIBLE * NAT)
    sum += gradient[i]
  }
  for (let i = 0; i < count; i++) gradient[i] *= weight / sum
  let loss = top + Math.log(sum / wanted)
  for (let at = CHOICES; at < end; at++) {
    const place = placeOf[pointOf(sample[at])]
    const gap = GAP_UNIT * rankOf(sample[at])
    const share = SHARE_OF_GAP[gap] / wanted
    gradient[place] -= weight * share
    loss -= share * (gap / NAT + values[place])
  }
  return loss
}
