// Measures how near the Free plan's pages, and the bots' one search, come to the default review.
// Usage: node tools/coach/paging.ts [--games 40] [--seed 1]
import { parseArgs } from 'node:util'
import { isFault } from '../../src/coach/grades.ts'
import { findLosingMove } from '../../src/coach/losing-move.ts'
import { DEFAULT_LIMITS } from '../../src/operations/limits.ts'
import { BOT_WORK, FREE_LIMITS, mixedGame } from './games.ts'
import { pageBackwards, pageForwards } from './pages.ts'

const { values } = parseArgs({
  options: { games: { type: 'string', default: '40' }, seed: { type: 'string', default: '1' } },
})

const jumpsIn = (moves: { winProbability: { before: number; after: number } }[]): number =>
  moves.filter(({ winProbability: { before } }, index) => {
    return index > 0 && Math.abs(before + moves[index - 1].winProbability.after - 1) > 0.0015
  }).length

const totals = new Map<string, number>()
function count(figures: Record<string, number | boolean>): void {
  for (const [name, value] of Object.entries(figures))
    totals.set(name, (totals.get(name) ?? 0) + Number(value))
}

for (let index = 0; index < Number(values.games); index++) {
  const game = mixedGame(Number(values.seed) + index)
  const whole = await pageBackwards(game, DEFAULT_LIMITS)
  const paged = await pageBackwards(game, FREE_LIMITS)
  const gap = (side: 'black' | 'white') =>
    Math.abs((whole.accuracy[side] ?? 0) - (paged.accuracy[side] ?? 0))
  count({
    games: 1,
    moves: whole.moves.length,
    pages: paged.pages,
    'jumps, whole': jumpsIn(whole.moves),
    'jumps, by cursor': jumpsIn(paged.moves),
    'jumps, by from': jumpsIn(await pageForwards(game, FREE_LIMITS)),
    'same turning point': whole.turningPoint === paged.turningPoint,
    'accuracy gap, summed over games': (gap('black') + gap('white')) / 2,
  })
  if (game.status === 'playing') continue
  const found = findLosingMove(game, BOT_WORK)
  count({
    'lost games': 1,
    'losing move named, whole': whole.losingMove !== null,
    'losing move named, by cursor': paged.losingMove !== null,
    'same losing move, by cursor': whole.losingMove === paged.losingMove,
    'losing move named, one search': found !== null,
    'same losing move, one search': whole.losingMove === found?.number,
    'a fault in the whole review, one search':
      found !== null && isFault(whole.moves[found.number - 1].grade),
  })
}
for (const [name, total] of totals) console.log(`${name}: ${Math.round(total)}`)
