// However many searches an answer takes, their counted work stays near its budget.
import { readFileSync } from 'node:fs'
import { afterAll, expect, test, vi } from 'vitest'
import * as engine from '#engine'
import { makePoint } from '../../src/game/point.ts'
import { rewind } from '../../src/game/position.ts'
import { DEFAULT_LIMITS, grantBudget } from '../../src/operations/limits.ts'
import { execute } from '../../src/operations/operation.ts'
import { readPosition } from '../../src/operations/position-input.ts'
import { makePosition } from '../../src/operations/schemas.ts'
import { mixedGame } from '../../tools/coach/games.ts'

// Test files share their modules, so the coach is loaded afresh over an engine that keeps count.
const meter = { work: 0 }
vi.resetModules()
vi.doMock('#engine', () => ({
  ...engine,
  think(stones, options) {
    const thought = engine.think(stones, options)
    meter.work += thought.work
    return thought
  },
  findAnyWin(stones, work) {
    const found = engine.findAnyWin(stones, work)
    meter.work += found.work
    return found
  },
}))
const { findLosingMove } = await import('../../src/coach/losing-move.ts')
const { analyze } = await import('../../src/operations/analyze.ts')
const { hint } = await import('../../src/operations/hint.ts')
const { move } = await import('../../src/operations/move.ts')
const { review } = await import('../../src/operations/review.ts')
afterAll(() => {
  vi.doUnmock('#engine')
  vi.resetModules()
})

async function workOf(task: () => unknown): Promise<number> {
  meter.work = 0
  await task()
  return meter.work
}

const record = readFileSync(new URL('crowded.sgf', import.meta.url), 'utf8')
const GAMES = {
  'a crowded board': readPosition({ record }),
  'a free-style game': mixedGame(1),
  'a Renju game': mixedGame(2, { rule: 'renju', size: 22 }),
}

test.each(Object.entries(GAMES).flatMap((game) => [6, 30].map((ms) => [ms, ...game])))(
  'at %d ms, nothing asked of %s costs 1.5 searches',
  async (budgetMs, _, game) => {
    const { work } = grantBudget(budgetMs, DEFAULT_LIMITS)
    const whole = { position: makePosition(game) }
    const length = game.played.length
    const requests = [
      [review, whole],
      [review, { ...whole, cursor: 'end' }],
    ]
    for (const number of new Set([1, length >> 1, length - 2, length])) {
      const at = { position: makePosition(rewind(game, number - 1)) }
      requests.push(
        [analyze, { ...at, lines: 10 }],
        [move, at],
        [hint, { ...at, step: 3, move: makePoint(game.played[number - 1]) }],
        [review, { ...whole, from: number }],
        [review, { ...whole, from: number, to: number }],
      )
    }
    const costs = [await workOf(() => findLosingMove(game, work, 'black'))]
    for (const [operation, input] of requests) {
      costs.push(await workOf(() => execute(operation, { ...input, budgetMs }, DEFAULT_LIMITS)))
    }
    expect(Math.max(...costs)).toBeGreaterThan(work / 2)
    expect(Math.max(...costs)).toBeLessThan(1.45 * work)
  },
)
