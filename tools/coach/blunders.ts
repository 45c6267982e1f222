// Measures how many of a much deeper review's blunders the default one finds, on games between
// mixed levels. Each game gets the default budget's share for its length: 1,000 ms for 60 moves.
// Usage: node tools/coach/blunders.ts [--games 12] [--seed 1] [--times 30]
import { parseArgs } from 'node:util'
import type { Grade } from '../../src/coach/grades.ts'
import type { Level } from '../../src/coach/levels.ts'
import { makePoint } from '../../src/game/point.ts'
import type { Position } from '../../src/game/position.ts'
import { DEFAULT_LIMITS, grantBudget } from '../../src/operations/limits.ts'
import { execute } from '../../src/operations/operation.ts'
import { review } from '../../src/operations/review.ts'
import { playGame } from './play-game.ts'

const MOVES = 60
const MS_PER_MOVE = 1000 / MOVES
const PAIRINGS: [Level, Level][] = [
  ['easy', 'medium'],
  ['medium', 'hard'],
  ['hard', 'expert'],
  ['medium', 'easy'],
  ['hard', 'medium'],
  ['easy', 'hard'],
]

const { values } = parseArgs({
  options: {
    games: { type: 'string', default: '12' },
    seed: { type: 'string', default: '1' },
    times: { type: 'string', default: '30' },
  },
})

async function gradesOf({ played }: Position, times: number): Promise<Grade[]> {
  const moves = played.slice(0, MOVES).map(makePoint)
  const budgetMs = moves.length * MS_PER_MOVE * times
  const limits = { ...DEFAULT_LIMITS, maxReviewBudgetMs: budgetMs }
  return (await execute(review, { moves, budgetMs }, limits)).moves.map(({ grade }) => grade)
}

const pairs: { quick: Grade; deep: Grade }[] = []
for (let index = 0; index < Number(values.games); index++) {
  const [black, white] = PAIRINGS[index % PAIRINGS.length]
  const seed = Number(values.seed) + index
  const game = playGame({ black, white }, seed, grantBudget(6, DEFAULT_LIMITS).work)
  const deep = await gradesOf(game, Number(values.times))
  pairs.push(...(await gradesOf(game, 1)).map((quick, move) => ({ quick, deep: deep[move] })))
}

const share = (some: unknown[], all: unknown[]) =>
  `${some.length} of ${all.length} (${((100 * some.length) / all.length).toFixed(1)}%)`
const real = pairs.filter(({ deep }) => deep === 'blunder')
const reported = pairs.filter(({ quick }) => quick === 'blunder')
const found = real.filter(({ quick }) => quick === 'blunder')
const unjust = reported.filter(({ deep }) => deep === 'good' || deep === 'best')
console.log(`${pairs.length} moves in ${values.games} games`)
console.log(`The deeper review's blunders that are found: ${share(found, real)}`)
console.log(`Reported blunders that it grades good or best: ${share(unjust, reported)}`)
