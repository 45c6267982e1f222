// Measures the default review against a much deeper one, on games between mixed levels. Each game
// gets the default budget's share for its length: 1,000 ms for 60 moves.
// Usage: node tools/coach/blunders.ts [--games 12] [--seed 1] [--times 30] [--cache FOLDER]
//
// `--cache` keeps the games and their deeper reviews, to compare changes against the same ones.
import { existsSync, mkdirSync, readFileSync, writeFileSync } from 'node:fs'
import { join } from 'node:path'
import { parseArgs } from 'node:util'
import { isFault } from '../../src/coach/grades.ts'
import { judgeMove, outcomeOf } from '../../src/coach/judgement.ts'
import { WORK_PER_MS } from '../../src/engine/budget.ts'
import { readPoint } from '../../src/formats/points.ts'
import { type Position, rewind } from '../../src/game/position.ts'
import { DEFAULT_LIMITS } from '../../src/operations/limits.ts'
import { readPosition } from '../../src/operations/position-input.ts'
import { MOST_MOVES, mixedGame } from './games.ts'
import { pageBackwards } from './pages.ts'

const CHECKING_WORK = 100 * WORK_PER_MS
const MS_PER_MOVE = 1000 / MOST_MOVES

const { values } = parseArgs({
  options: {
    games: { type: 'string', default: '12' },
    seed: { type: 'string', default: '1' },
    times: { type: 'string', default: '30' },
    cache: { type: 'string' },
  },
})

function reviewOf(game: Position, times: number) {
  const budgetMs = game.played.length * MS_PER_MOVE * times
  const limits = { ...DEFAULT_LIMITS, maxReviewBudgetMs: budgetMs }
  return pageBackwards(game, limits, budgetMs)
}

async function deeperReviewOf(seed: number): ReturnType<typeof reviewOf> {
  const file = values.cache && join(values.cache, `${seed}x${values.times}.json`)
  if (file && existsSync(file)) return JSON.parse(readFileSync(file, 'utf8'))
  const review = await reviewOf(mixedGame(seed), Number(values.times))
  if (file) writeFileSync(file, JSON.stringify(review))
  return review
}

/** Whether a deeper search proves that the move advised loses. */
function losesByProof(game: Position, number: number, advised: string): boolean {
  const move = readPoint(advised, 'best', game.size)
  return outcomeOf(judgeMove(rewind(game, number - 1), move, CHECKING_WORK).line) === 'lost'
}

if (values.cache) mkdirSync(values.cache, { recursive: true })
const pairs = []
const turningPoints: boolean[] = []
for (let index = 0; index < Number(values.games); index++) {
  const { position, moves: deep, turningPoint } = await deeperReviewOf(Number(values.seed) + index)
  const game = readPosition({ position })
  const review = await reviewOf(game, 1)
  turningPoints.push(review.turningPoint === turningPoint)
  for (const [at, quick] of review.moves.entries()) {
    const { best, winIn } = deep[at]
    const isInDoubt = isFault(quick.grade) && quick.best !== best && (winIn.before ?? 0) >= 0
    const misleads =
      isInDoubt &&
      losesByProof(game, quick.number, quick.best) &&
      !losesByProof(game, quick.number, best)
    pairs.push({ quick, deep: deep[at], misleads })
  }
}

const share = (some: unknown[], all: unknown[]) =>
  `${some.length} of ${all.length} (${((100 * some.length) / all.length).toFixed(1)}%)`
const real = pairs.filter(({ deep }) => deep.grade === 'blunder')
const reported = pairs.filter(({ quick }) => quick.grade === 'blunder')
const found = real.filter(({ quick }) => quick.grade === 'blunder')
const blamed = real.filter(({ quick }) => isFault(quick.grade))
const unjust = reported.filter(({ deep }) => !isFault(deep.grade))
console.log(`${pairs.length} moves in ${values.games} games`)
console.log(`The deeper review's blunders that are graded blunders: ${share(found, real)}`)
console.log(`The deeper review's blunders that are graded faults: ${share(blamed, real)}`)
console.log(`Reported blunders that it grades as no fault: ${share(unjust, reported)}`)
const faults = pairs.filter(({ quick }) => isFault(quick.grade))
const misleading = faults.filter(({ misleads }) => misleads)
console.log(`Advice that is proved to lose where its own is not: ${share(misleading, faults)}`)
console.log(`The same turning point: ${share(turningPoints.filter(Boolean), turningPoints)}`)
