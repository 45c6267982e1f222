// Writes a samples file for a teacher to label: leaves of short searches from the positions of games.
// Each comes with all that the shipped network says of it, for the teacher to improve on.
//
//   npm run positions -- --out runs/leaves.samples --share 0.1 runs/loop/games-0.txt

import { appendFileSync, writeFileSync } from 'node:fs'
import { parseArgs } from 'node:util'
import { think } from '#engine'
import { play, setUp, undo } from '../src/engine/board.ts'
import { doubtDown, doubtUp } from '../src/engine/evaluator.ts'
import { listNearby } from '../src/engine/moves.ts'
import { network, proofLogit } from '../src/engine/network/network.ts'
import { VALUE_PER_LOGIT } from '../src/engine/score.ts'
import type { Point } from '../src/game/point.ts'
import { fromMoves } from '../src/game/position.ts'
import { seededRandom } from '../src/game/random.ts'
import type { Variant } from '../src/game/rules.ts'
import { factsFor } from './train/game-samples.ts'
import { readGames } from './train/games.ts'
import { isNear, rootsOf } from './train/leaves.ts'
import { chanceOf, makeSample, type Sample } from './train/sample.ts'

const { values: options, positionals: files } = parseArgs({
  allowPositionals: true,
  options: {
    out: { type: 'string', default: 'leaves.samples' },
    share: { type: 'string', default: '0.1' },
    work: { type: 'string', default: '12000' },
    seed: { type: 'string', default: '1' },
  },
})

/** The share of leaves that are kept, of those whose value is near the root's and of the others. */
const KEPT_NEAR = 0.36
const KEPT_FAR = 0.15

const random = seededRandom(Number(options.seed))

/** The engine rounds a doubt down to eighths of a logit. */
const inLogits = (doubt: number): number => (doubt + 0.5) / 8

/** The position on the board, as the network sees it. */
function sampleHere(variant: Variant, stones: Point[]): Sample {
  const side = stones.length & 1
  const facts = factsFor(side)
  const { candidates } = network
  candidates.set(facts.defences)
  const count = facts.defences.length || listNearby(candidates)
  network.policy(side, count)
  return makeSample(variant, stones, facts, {
    isInGame: false,
    winChance: chanceOf(network.value(side) / VALUE_PER_LOGIT),
    doubts: [inLogits(doubtUp(network.doubts())), inLogits(doubtDown(network.doubts()))],
    winSoon: chanceOf(proofLogit(true)),
    lossSoon: chanceOf(proofLogit(false)),
    likeliest: [...candidates.subarray(0, count).sort().reverse()],
  })
}

function leafSamples(variant: Variant, root: Point[], score: number): Sample[] {
  const samples: Sample[] = []
  const position = fromMoves(root, variant)
  // The search has a board and a network of its own, inside the bundled engine.
  setUp(position)
  network.start(variant)
  think(position, {
    work: Number(options.work),
    onLeaf(value, line) {
      if (random() >= (isNear(value, line, score) ? KEPT_NEAR : KEPT_FAR)) return
      for (const [ply, move] of line.entries()) play((root.length + ply) & 1, move)
      samples.push(sampleHere(variant, [...root, ...line]))
      line.forEach(undo)
    },
  })
  return samples
}

writeFileSync(options.out, '')
for (const file of files) {
  for (const game of readGames(file)) {
    const samples = [...rootsOf(game, Number(options.share), random)].flatMap(({ root, score }) =>
      leafSamples(game.variant, root, score),
    )
    appendFileSync(options.out, Buffer.concat(samples.map(({ buffer }) => new Uint8Array(buffer))))
  }
}
