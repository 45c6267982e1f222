// Plays whole games, and fits the factor that makes the search's scores the odds of their results:
// the value for ODDS_FACTOR. A draw counts as half a win.
//
//   node tools/fit-odds.ts [GAMES] [SEED]

import { WORK_PER_MS } from '../src/engine/budget.ts'
import { LIKELY_WIN, VALUE_PER_LOGIT } from '../src/engine/score.ts'
import { FRAME_POINTS } from '../src/game/point.ts'
import { seededRandom } from '../src/game/random.ts'
import { DEFAULT_VARIANT } from '../src/game/rules.ts'
import { openEngine } from './train/engines.ts'
import { randomOpening } from './train/openings.ts'
import { playOut } from './train/play.ts'
import { chanceOf } from './train/sample.ts'

const BANDS = 10
/** Later positions are left out, or a few long draws would outweigh all the other games. */
const MOVES = 60

const engine = await openEngine('odds')
const random = seededRandom(Number(process.argv[3] ?? 7))
const points: { logit: number; result: number }[] = []
for (let game = 0; game < Number(process.argv[2] ?? 400); game++) {
  const { turns, result } = playOut(randomOpening(engine, random, DEFAULT_VARIANT, 300), {
    search: (position) => engine.think(position, { work: 10 * WORK_PER_MS }).lines[0],
    longest: FRAME_POINTS,
  })
  for (const [ply, { label }] of turns.slice(0, MOVES).entries()) {
    if (!label || Math.abs(label.score) >= LIKELY_WIN) continue
    const forMover = ply % 2 ? -result : result
    points.push({ logit: label.score / VALUE_PER_LOGIT, result: (forMover + 1) / 2 })
  }
}

// Newton's method on the likelihood.
let factor = 1
for (let step = 0; step < 8; step++) {
  let slope = 0
  let curvature = 0
  for (const { logit, result } of points) {
    const chance = chanceOf(factor * logit)
    slope += (result - chance) * logit
    curvature += chance * (1 - chance) * logit ** 2
  }
  factor += slope / curvature
}
console.log(`${points.length} positions; the best factor is ${factor.toFixed(3)}`)

for (let band = 0; band < BANDS; band++) {
  const inBand = points.filter(({ logit }) => Math.floor(chanceOf(factor * logit) * BANDS) === band)
  const scored = inBand.reduce((sum, { result }) => sum + result, 0) / inBand.length
  const range = `${(100 * band) / BANDS}-${(100 * (band + 1)) / BANDS}%`
  console.log(`said ${range}: scored ${(100 * scored).toFixed(1)}% in ${inBand.length}`)
}
