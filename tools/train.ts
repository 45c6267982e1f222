// Trains the network on games files, and writes OUT.floats (to train on from) and OUT.bin (to play).
//
//   npm run train -- --out runs/second --from runs/first.floats runs/games.txt

import { mkdirSync, readFileSync, writeFileSync } from 'node:fs'
import { dirname } from 'node:path'
import { parseArgs } from 'node:util'
import { NO_POINT } from '../src/engine/board.ts'
import { seededRandom } from '../src/game/random.ts'
import { readGames } from './train/games.ts'
import { learn, loadCheckpoint, quantise, saveCheckpoint, step } from './train/model.ts'
import { type Sample, samplesOf } from './train/samples.ts'

const { values: options, positionals: files } = parseArgs({
  allowPositionals: true,
  options: {
    out: { type: 'string', default: 'runs/network' },
    from: { type: 'string' },
    passes: { type: 'string', default: '4' },
    rate: { type: 'string', default: '0.003' },
    decay: { type: 'string', default: '0.3' },
    foresight: { type: 'string', default: '0.5' },
    'policy-weight': { type: 'string', default: '0.2' },
  },
})

const BATCH = 512
const WARM_UP_STEPS = 100
const HELD_OUT_EVERY = 40
const random = seededRandom(2)
mkdirSync(dirname(options.out), { recursive: true })

const training: Sample[] = []
const heldOut: Sample[] = []
for (const file of files) {
  let games = 0
  for (const game of readGames(file)) {
    const set = games++ % HELD_OUT_EVERY === 0 ? heldOut : training
    set.push(...samplesOf(game, Number(options.foresight)))
  }
}
console.log(`${training.length} positions to train on, ${heldOut.length} held out`)

function shuffle(samples: Sample[]): void {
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

if (options.from) {
  loadCheckpoint(new Float32Array(new Uint8Array(readFileSync(options.from)).buffer))
  console.log(`start: held out ${measure(heldOut)}`)
}

const passes = Number(options.passes)
const policyWeight = Number(options['policy-weight'])
const steps = (passes * training.length) / BATCH
let seen = 0
for (let pass = 1; pass <= passes; pass++) {
  shuffle(training)
  for (const sample of training) {
    // Near the root the search does not know the last moves, so training sometimes hides them.
    learn(sample, Math.min(2, Math.floor(random() * 10)), policyWeight)
    if (++seen % BATCH !== 0) continue
    const done = seen / BATCH
    const schedule = Math.min(done / WARM_UP_STEPS, 1 - done / steps)
    step(Number(options.rate) * schedule, Number(options.decay))
  }
  const trained = measure(training.slice(0, heldOut.length))
  console.log(`pass ${pass}: held out ${measure(heldOut)}; trained on ${trained}`)
  writeFileSync(`${options.out}.floats`, saveCheckpoint())
  writeFileSync(`${options.out}.bin`, quantise())
}
