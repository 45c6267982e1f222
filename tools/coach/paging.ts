// Measures how near the Free plan's pages, and the bots' one search, come to the default review.
// Usage: node tools/coach/paging.ts [--games 40] [--seed 1]
import { parseArgs } from 'node:util'
import { isFault } from '../../src/coach/grades.ts'
import { refuteMove } from '../../src/coach/judgement.ts'
import { findLosingMove } from '../../src/coach/losing-move.ts'
import { WORK_PER_MS } from '../../src/engine/budget.ts'
import { readPoint } from '../../src/formats/points.ts'
import { rewind } from '../../src/game/position.ts'
import { DEFAULT_LIMITS } from '../../src/operations/limits.ts'
import { BOT_WORK, FREE_LIMITS, mixedGame } from './games.ts'
import { pageBackwards, pageForwards } from './pages.ts'

/** Advice is checked where its player has this chance, and with this much work. */
const HOPE = 0.1
const CHECKING_WORK = 20 * WORK_PER_MS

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
  const faults = paged.moves.filter(({ grade }) => isFault(grade))
  const advised = faults.filter(({ winProbability }) => winProbability.before >= HOPE)
  const refuted = advised.filter(
    ({ number, best }) =>
      refuteMove(rewind(game, number - 1), readPoint(best, 'best', game.size), CHECKING_WORK).line,
  )
  const winning = faults.filter(
    ({ number, reason }) =>
      reason.code !== 'missed-five' && (whole.moves[number - 1].winIn.after ?? 0) > 0,
  )
  count({
    games: 1,
    moves: whole.moves.length,
    pages: paged.pages,
    'jumps, whole': jumpsIn(whole.moves),
    'jumps, by cursor': jumpsIn(paged.moves),
    'jumps, by from': jumpsIn(await pageForwards(game, FREE_LIMITS)),
    'same turning point': whole.turningPoint === paged.turningPoint,
    'accuracy gap, summed over games': (gap('black') + gap('white')) / 2,
    'faults, by cursor': faults.length,
    'those that the whole review proves to win': winning.length,
    'advice with hope left, by cursor': advised.length,
    'that which the solver refutes': refuted.length,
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
