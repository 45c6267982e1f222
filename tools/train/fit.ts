// Trains one rule's network on games and samples, starting from a weights file.

import { FRAME_POINTS } from '../../src/game/point.ts'
import { seededRandom } from '../../src/game/random.ts'
import type { Rule } from '../../src/game/rules.ts'
import { AS_IN_SEARCH, learn, loadModel, saveModel, step } from './model.ts'
import { STONES } from './sample.ts'
import { readGroups, SampleSet } from './sample-set.ts'

export interface Recipe {
  /** How many times it goes through the samples, which need not be a whole number. */
  passes: number
  batch: number
  rate: number
  decay: number
  /** How much a position's value target leans on the next position's. */
  foresight: number
  policyWeight: number
}

export const RECIPE: Recipe = {
  passes: 1,
  batch: 2048,
  rate: 0.0008,
  decay: 0.1,
  foresight: 0.97,
  policyWeight: 0.15,
}

const WARM_UP_STEPS = 50
const HELD_OUT_EVERY = 60
const UNRESTRICTED = 1 / 12

/** The losses are measured on at most this many samples. */
const MOST_MEASURED = 60_000

const sample = new Uint16Array(STONES + FRAME_POINTS)

function measure(samples: SampleSet): string {
  const count = Math.min(samples.length, MOST_MEASURED)
  const losses = Array.from({ length: count }, (_, i) =>
    learn(samples.read(i, sample), AS_IN_SEARCH),
  )
  const value = losses.reduce((sum, loss) => sum + loss.value, 0) / count
  const policy = losses.reduce((sum, loss) => sum + loss.policy, 0) / count
  return `value ${value.toFixed(5)}, policy ${policy.toFixed(4)}`
}

function readSamples(
  files: string[],
  rule: Rule,
  foresight: number,
): Record<'training' | 'heldOut', SampleSet> {
  const training = new SampleSet()
  const heldOut = new SampleSet()
  for (const file of files) {
    let groups = 0
    for (const group of readGroups(file, rule, foresight)) {
      const set = groups++ % HELD_OUT_EVERY === 0 ? heldOut : training
      for (const each of group) set.add(each)
    }
  }
  return { training, heldOut }
}

/** A copy of `weights` in which the rule's network has learnt from that rule's positions in `files`. */
export function fit(
  weights: Uint8Array,
  rule: Rule,
  files: string[],
  recipe: Recipe,
): Uint8Array<ArrayBuffer> {
  const random = seededRandom(2)
  const { training, heldOut } = readSamples(files, rule, recipe.foresight)
  heldOut.shuffle(random)
  loadModel(weights, rule)
  console.log(`${rule}: ${training.length} positions; held out ${measure(heldOut)}`)
  const steps = Math.ceil((recipe.passes * training.length) / recipe.batch)
  for (let done = 1, seen = 0; done <= steps; done++) {
    for (let i = 0; i < recipe.batch; i++, seen++) {
      const index = seen % training.length
      if (index === 0 && seen > 0)
        console.log(`${rule}: after a pass, held out ${measure(heldOut)}`)
      if (index === 0) training.shuffle(random)
      // Near the root the search does not know the last moves, so training sometimes hides them.
      // The root also ranks moves that are no defence, so training sometimes lets those in.
      const known = Math.min(2, Math.floor(random() * 10))
      const showing = { known, keepsToDefences: random() >= UNRESTRICTED }
      learn(training.read(index, sample), showing, recipe.policyWeight)
    }
    step(recipe.rate * Math.min(done / WARM_UP_STEPS, 1 - done / steps), recipe.decay)
  }
  console.log(`${rule}: held out ${measure(heldOut)}; trained on ${measure(training)}`)
  return saveModel(weights, rule)
}
