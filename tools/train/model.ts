// The network in floats: the forward pass that the engine's kernel must match, and its gradient.

import { MOST_GAP, NAT, SHARE_OF_GAP } from '../../src/engine/evaluator.ts'
import { SECTIONS_OF } from '../../src/engine/network/inputs.ts'
import { POLICY_WIDTH, SECTION_BYTES, VALUE, VALUE_WIDTH } from '../../src/engine/network/shape.ts'
import { NO_POINT } from '../../src/engine/packing.ts'
import { FRAME_POINTS } from '../../src/game/point.ts'
import type { Rule } from '../../src/game/rules.ts'
import { emptyPoints, encode, enemyRows, ownRows } from './encode.ts'
import { signal } from './layers.ts'
import type { Sample } from './samples.ts'
import { POOL_SCALE, Section } from './section.ts'
import { floats, simd } from './simd.ts'
import { aim } from './targets.ts'

/** A move this many nats below the best gets no gradient, which spares most of the board. */
const NEGLIGIBLE = 8

const pair = [new Section(), new Section()]
/** Black's section and White's, which are one and the same where the rule treats them alike. */
const views = [...pair]
const logits = signal(FRAME_POINTS)
const hidden = floats(FRAME_POINTS * POLICY_WIDTH)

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

const layersFor = ({ count, isLeaf }: Sample) => views[count & 1][isLeaf ? 'layers' : 'gameLayers']

/** Runs the network on a position, and returns how many empty points it has. */
function forward(sample: Sample, known: number): number {
  const mover = views[sample.count & 1]
  const enemy = views[~sample.count & 1]
  const { values } = mover.pooled
  const ownEmpty = mover.emptyBoard(sample.size).values
  const enemyEmpty = enemy.emptyBoard(sample.size).values
  const points = encode(sample, known)
  values.fill(0)
  mover.valueRows.pool(values.byteOffset, ownRows, points)
  enemy.valueRows.pool(values.byteOffset + VALUE_WIDTH * 4, enemyRows, points)
  for (let i = 0; i < VALUE_WIDTH; i++) {
    values[i] = (values[i] - ownEmpty[i]) * POOL_SCALE
    values[VALUE_WIDTH + i] = (values[VALUE_WIDTH + i] - enemyEmpty[i]) * POOL_SCALE
  }
  for (const layer of layersFor(sample)) layer.forward()
  simd.score(
    logits.values.byteOffset,
    hidden.byteOffset,
    mover.policyRows.table.byteOffset,
    ownRows.byteOffset,
    points,
    mover.context.output.values.byteOffset,
  )
  return points
}

function backward(sample: Sample, points: number): void {
  const mover = views[sample.count & 1]
  const enemy = views[~sample.count & 1]
  const { context } = mover
  const layers = layersFor(sample)
  context.output.gradient.fill(0)
  simd.scoreBack(
    logits.gradient.byteOffset,
    hidden.byteOffset,
    mover.policyRows.gradient.byteOffset,
    ownRows.byteOffset,
    points,
    context.output.values.byteOffset,
    context.output.gradient.byteOffset,
  )
  for (let i = layers.length - 1; i >= 0; i--) layers[i].backward()
  const { gradient } = mover.pooled
  const ownEmpty = mover.emptyBoard(sample.size).gradient
  const enemyEmpty = enemy.emptyBoard(sample.size).gradient
  for (let i = 0; i < VALUE_WIDTH; i++) {
    gradient[i] *= POOL_SCALE
    gradient[VALUE_WIDTH + i] *= POOL_SCALE
    ownEmpty[i] -= gradient[i]
    enemyEmpty[i] -= gradient[VALUE_WIDTH + i]
  }
  mover.valueRows.poolBack(gradient.byteOffset, ownRows, points)
  enemy.valueRows.poolBack(gradient.byteOffset + VALUE_WIDTH * 4, enemyRows, points)
}

/** Sets the logits' gradient, and returns the cross-entropy of the best move. */
function policyLoss({ best, defences }: Sample, points: number, weight: number): number {
  const { values, gradient } = logits
  gradient.fill(0)
  if (best === NO_POINT) return 0
  if (defences?.includes(best)) {
    for (let i = 0; i < points; i++) if (!defences.includes(emptyPoints[i])) values[i] = -Infinity
  }
  let top = -Infinity
  for (let i = 0; i < points; i++) if (values[i] > top) top = values[i]
  let sum = 0
  for (let i = 0; i < points; i++) {
    if (values[i] < top - NEGLIGIBLE) continue
    gradient[i] = SHARE_OF_GAP[Math.min(MOST_GAP, ((top - values[i]) * NAT + 0.5) | 0)]
    sum += gradient[i]
  }
  for (let i = 0; i < points; i++) gradient[i] *= weight / sum
  const target = emptyPoints.indexOf(best)
  gradient[target] -= weight
  return top + Math.log(sum) - values[target]
}

export interface Losses {
  /** The squared error of the win chance. */
  value: number
  policy: number
}

/** Measures one position. With a `policyWeight`, also adds its gradient to the batch. */
export function learn(sample: Sample, known: number, policyWeight?: number): Losses {
  const points = forward(sample, known)
  const value = aim(views[sample.count & 1].output.output, sample)
  const policy = policyLoss(sample, points, policyWeight ?? 0)
  if (policyWeight !== undefined) backward(sample, points)
  return { value, policy }
}

/** The mover's log-odds of winning, and each empty point's policy logit. */
export function predict(sample: Sample, known: number): { value: number; policy: number[] } {
  const points = forward(sample, known)
  const value = views[sample.count & 1].output.output.values[VALUE]
  return { value, policy: [...logits.values.subarray(0, points)] }
}

/** Ends a batch. */
export function step(rate: number, decay: number): void {
  for (const section of new Set(views)) section.step(rate, decay)
}
