// The network in floats: the forward pass that the engine's kernel must match, and its gradient.

import { SECTIONS_OF } from '../../src/engine/network/inputs.ts'
import { SECTION_BYTES, VALUE, WIDTH } from '../../src/engine/network/shape.ts'
import { FRAME_POINTS } from '../../src/game/point.ts'
import type { Rule } from '../../src/game/rules.ts'
import { choices, ENEMY_VIEW, encode, encodeChoice, OWN_VIEW } from './encode.ts'
import { signal } from './layers.ts'
import { IN_GAME, type Sample, SITUATION, SIZE, STONE_COUNT, STONES } from './sample.ts'
import { POOL_SCALE, Section } from './section.ts'
import { simd } from './simd.ts'
import { aim, aimPolicy } from './targets.ts'

/** How a sample is shown. */
export interface Showing {
  /** How many of the last moves the policy sees. */
  known: number
  /** Whether it chooses only among the defences, where there are any. */
  keepsToDefences: boolean
}

export const AS_IN_SEARCH: Showing = { known: 2, keepsToDefences: true }

const pair = [new Section(), new Section()]
/** Black's section and White's, which are one and the same where the rule treats them alike. */
const views = [...pair]
const logits = signal(FRAME_POINTS)
/** Of the last sample: how many points are empty, and how many the policy chose among. */
const counts = { points: 0, choices: 0 }

/** Takes up one rule's network from a weights file, which is all the checkpoint that it needs. */
export function loadModel(file: Uint8Array, rule: Rule): void {
  const sections = SECTIONS_OF[rule]
  views[1] = pair[sections[0] === sections[1] ? 0 : 1]
  for (const [side, index] of sections.entries())
    views[side].load(file.subarray(index * SECTION_BYTES))
}

/** A copy of a weights file, with the model as that rule's network. */
export function saveModel(file: Uint8Array, rule: Rule): Uint8Array<ArrayBuffer> {
  const saved = Uint8Array.from(file)
  for (const [side, index] of SECTIONS_OF[rule].entries())
    saved.set(views[side].save(), index * SECTION_BYTES)
  return saved
}

const moverOf = (sample: Sample): Section => views[sample[STONE_COUNT] & 1]
const enemyOf = (sample: Sample): Section => views[~sample[STONE_COUNT] & 1]
const layersFor = (sample: Sample) =>
  (sample[IN_GAME] ? moverOf(sample).gameLayers : moverOf(sample).layers)[sample[SITUATION]]

function forward(sample: Sample, { known, keepsToDefences }: Showing): void {
  const mover = moverOf(sample)
  const enemy = enemyOf(sample)
  const { values } = mover.pooled
  const ownEmpty = mover.emptyBoard(sample[SIZE]).values
  const enemyEmpty = enemy.emptyBoard(sample[SIZE]).values
  counts.points = encode(sample[SIZE], sample, STONES, sample[STONE_COUNT])
  counts.choices = encodeChoice(sample, counts.points, known, keepsToDefences)
  values.fill(0)
  mover.rows.pool(values.byteOffset, OWN_VIEW, counts.points)
  enemy.rows.pool(values.byteOffset + WIDTH * 4, ENEMY_VIEW, counts.points)
  for (let i = 0; i < WIDTH; i++) {
    values[i] = (values[i] - ownEmpty[i]) * POOL_SCALE
    values[WIDTH + i] = (values[WIDTH + i] - enemyEmpty[i]) * POOL_SCALE
  }
  for (const layer of layersFor(sample)) layer.forward()
  simd.score(
    logits.values.byteOffset,
    OWN_VIEW.features,
    mover.rows.table.byteOffset,
    choices.byteOffset,
    counts.choices,
    mover.context.values.byteOffset,
  )
}

function backward(sample: Sample): void {
  const mover = moverOf(sample)
  const enemy = enemyOf(sample)
  const { context } = mover
  const layers = layersFor(sample)
  context.gradient.fill(0)
  simd.scoreBack(
    logits.gradient.byteOffset,
    OWN_VIEW.features,
    mover.rows.table.byteOffset,
    choices.byteOffset,
    counts.choices,
    context.values.byteOffset,
    context.gradient.byteOffset,
    mover.rows.gradient.byteOffset,
    OWN_VIEW.rows,
  )
  for (let i = layers.length - 1; i >= 0; i--) layers[i].backward()
  const { gradient } = mover.pooled
  const ownEmpty = mover.emptyBoard(sample[SIZE]).gradient
  const enemyEmpty = enemy.emptyBoard(sample[SIZE]).gradient
  for (let i = 0; i < WIDTH; i++) {
    gradient[i] *= POOL_SCALE
    gradient[WIDTH + i] *= POOL_SCALE
    ownEmpty[i] -= gradient[i]
    enemyEmpty[i] -= gradient[WIDTH + i]
  }
  mover.rows.poolBack(gradient.byteOffset, OWN_VIEW, counts.points)
  enemy.rows.poolBack(gradient.byteOffset + WIDTH * 4, ENEMY_VIEW, counts.points)
}

export interface Losses {
  /** The squared error of the win chance. */
  value: number
  /** How far the policy is from the sample's choices, in nats. */
  policy: number
}

/** Measures one position. With a `policyWeight`, also adds its gradient to the batch. */
export function learn(sample: Sample, showing: Showing, policyWeight?: number): Losses {
  forward(sample, showing)
  const value = aim(moverOf(sample).outputs, sample)
  const policy = aimPolicy(logits, counts.choices, sample, policyWeight ?? 0)
  if (policyWeight !== undefined) backward(sample)
  return { value, policy }
}

/** The mover's log-odds of winning, and each empty point's policy logit up to a constant. */
export function predict(sample: Sample): { value: number; policy: number[] } {
  forward(sample, { known: 2, keepsToDefences: false })
  const value = moverOf(sample).outputs.values[VALUE]
  return { value, policy: [...logits.values.subarray(0, counts.choices)] }
}

/** Ends a batch. */
export function step(rate: number, decay: number): void {
  for (const section of new Set(views)) section.step(rate, decay)
}
