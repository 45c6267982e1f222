// Trains one rule's network on games, starting from a weights file.

import { NO_POINT } from '../../src/engine/packing.ts'
import { seededRandom } from '../../src/game/random.ts'
import type { Rule } from '../../src/game/rules.ts'
import { readGames } from './games.ts'
import { learn, loadModel, saveModel, step } from './model.ts'
import { type Sample, samplesOf } from './samples.ts'

export interface Recipe {
  passes: number
  rate: number
  decay: number
  /** How much a position's value target leans on the next position's. */
  foresight: number
  policyWeight: number
}

export const RECIPE: Recipe = {
  passes: 1,
  rate: 0.0008,
  decay: 0.1,
  foresight: 0.97,
  policyWeight: 0.15,
}

const BATCH = 1024
const WARM_UP_STEPS = 50
const HELD_OUT_EVERY = 60
const UNRESTRICTED = 1 / 12

function shuffle(samples: Sample[], random: () => number): void {
  for (let i = samples.length - 1; i > 0; i--) {
    const j = Math.floor(random() * (i + 1))
    ;[samples[i], samples[j]] = [samples[j], samples[i]]
  }
}

function measure(samples: Sample[]): string {
  const losses = samples.map((sample) => learn(sample, 2))
  const value = losses.reduce((sum, loss) => sum + loss.value, 0) / samples.length
  const withBest = samples.filter((sample) => sample.best !== NO_POINT).length
  const policy = losses.reduce((sum, loss) => sum + loss.policy, 0) / withBest
  return `value ${value.toFixed(5)}, policy ${policy.toFixed(4)}`
}

function readSamples(
  files: string[],
  rule: Rule,
  foresight: number,
): Record<'training' | 'heldOut', Sample[]> {
  const training: Sample[] = []
  const heldOut: Sample[] = []
  for (const file of files) {
    let games = 0
    for (const game of readGames(file)) {
      if (game.variant.rule !== rule) continue
      const set = games++ % HELD_OUT_EVERY === 0 ? heldOut : training
      set.push(...samplesOf(game, foresight))
    }
  }
  return { training, heldOut }
}

/** A copy of `weights` in which the rule's network has learnt from that rule's games in `files`. */
export function fit(
  weights: Uint8Array,
  rule: Rule,
  files: string[],
  recipe: Recipe,
): Uint8Array<ArrayBuffer> {
  const random = seededRandom(2)
  const { training, heldOut } = readSamples(files, rule, recipe.foresight)
  loadModel(weights, rule)
  console.log(`${rule}: ${training.length} positions; held out ${measure(heldOut)}`)
  const steps = (recipe.passes * training.length) / BATCH
  let seen = 0
  for (let pass = 1; pass <= recipe.passes; pass++) {
    shuffle(training, random)
    for (const sample of training) {
      // Near the root the search does not know the last moves, so training sometimes hides them.
      // The root also ranks moves that are no defence, so training sometimes lets those in.
      const shown = random() < UNRESTRICTED ? { ...sample, defences: undefined } : sample
      learn(shown, Math.min(2, Math.floor(random() * 10)), recipe.policyWeight)
      if (++seen % BATCH !== 0) continue
      const done = seen / BATCH
      step(recipe.rate * Math.min(done / WARM_UP_STEPS, 1 - done / steps), recipe.decay)
    }
    const trained = measure(training.slice(0, heldOut.length))
    console.log(`${rule}: pass ${pass}; held out ${measure(heldOut)}; trained on ${trained}`)
  }
  return saveModel(weights, rule)
}
