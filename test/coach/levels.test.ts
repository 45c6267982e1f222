import { describe, expect, test } from 'vitest'
import { analyze } from '../../src/coach/analysis.ts'
import { takeTurn } from '../../src/coach/levels.ts'
import { LEVELS, type Level } from '../../src/coach/scale.ts'
import { WORK_PER_MS } from '../../src/engine/budget.ts'
import { makePoint } from '../../src/game/point.ts'
import { fromMoves, type Position } from '../../src/game/position.ts'
import { DEFAULT_VARIANT } from '../../src/game/rules.ts'
import { DEFAULT_LIMITS } from '../../src/operations/limits.ts'
import { move } from '../../src/operations/move.ts'
import { execute } from '../../src/operations/operation.ts'
import { playGame } from '../../tools/coach/play-game.ts'
import { composed, DRAWN_GAME, game } from '../game/games.ts'

const SEEDS = [0, 1, 2, 3, 4, -5, 2 ** 40]
const work = 2 * WORK_PER_MS

/** Every move that the level makes here, over several seeds. */
const movesOf = (position: Position, level: Level, budget = work) => [
  ...new Set(
    SEEDS.map((seed) => makePoint(takeTurn(position, { level, seed, work: budget }).move)),
  ),
]

describe.each(LEVELS)('%s', (level) => {
  test.each([1, work])(
    'takes a five rather than block, and blocks a four, on %d work',
    (budget) => {
      expect(movesOf(composed('h8 i8 k8 l8 m8', 'a1 a2 a3 a4', 'black'), level, budget)).toEqual([
        'j8',
      ])
      expect(movesOf(composed('h8 i8 j8', 'a1 a2 a3 a4', 'black'), level, budget)).toEqual(['a5'])
    },
  )

  test('fills the last point, and plays nothing once the game is over', () => {
    const last = takeTurn(fromMoves(DRAWN_GAME.slice(0, -1), DEFAULT_VARIANT), {
      level,
      seed: 1,
      work,
    })
    expect(last.position.status).toBe('draw')
    expect(takeTurn(last.position, { level, seed: 1, work })).toMatchObject({
      move: null,
      reason: null,
    })
  })

  test('opens in the centre, and seeds vary the first move and the first reply', () => {
    expect(makePoint(takeTurn(game(''), { level, seed: 0, work }).move)).toBe('h8')
    expect(movesOf(game(''), level).length).toBeGreaterThan(3)
    expect(movesOf(game('h8'), level).length).toBeGreaterThan(2)
  })

  test('a seed repeats its game, and other seeds give others', () => {
    const games = [1, 2, 3, 1].map((seed) =>
      playGame({ black: level, white: 'easy' }, seed, work).played.join(),
    )
    expect(new Set(games).size).toBe(3)
    expect(games[3]).toBe(games[0])
  })
})

test.each(LEVELS.slice(1))('%s punishes a loose three, and answers one', (level) => {
  expect(movesOf(composed('h8 i8 k8', 'c3 d3 e3', 'black'), level)).toEqual(['j8'])
  for (const move of movesOf(composed('h8 i9', 'c3 d3 e3', 'black'), level)) {
    expect(['b3', 'f3']).toContain(move)
  }
})

test('expert with seed 0 plays the best move of the analysis', () => {
  const position = game('h8 i9 j8 i8 i7')
  const { move } = takeTurn(position, { level: 'expert', seed: 0, work })
  expect(move).toBe(analyze(position, { work }).lines[0].move)
})

test('no seed talks expert out of a forced win', () => {
  const position = composed('g8 h8 i8 j9 j10', 'f8 c3 d3 e3', 'black')
  expect(movesOf(position, 'expert')).toEqual(['j8'])
})

describe('a skill', () => {
  const playsAt = (position: Position, skill: number) =>
    Array.from({ length: 60 }, (_, seed) =>
      makePoint(takeTurn(position, { skill, seed, work }).move),
    )
  const shareOf = (moves: string[], points: string) =>
    moves.filter((move) => points.split(' ').includes(move)).length / moves.length

  test('that is low overlooks a broken three more often than an open one, and a high one neither', () => {
    const open = composed('h8 i10', 'f6 g6 h6', 'black')
    const broken = composed('h8 i10', 'f6 g6 i6', 'black')
    expect(shareOf(playsAt(broken, 1), 'e6 h6 j6')).toBeLessThan(shareOf(playsAt(open, 1), 'e6 i6'))
    expect(shareOf(playsAt(broken, 18), 'e6 h6 j6')).toBe(1)
  })

  test('that is low stays near the stones, and blocks a four', () => {
    for (const move of playsAt(game('h8 i9 j8 i8'), 1)) expect(move).toMatch(/^[f-l]([6-9]|1[01])$/)
    expect(shareOf(playsAt(composed('h8 i8 j8', 'a1 a2 a3 a4', 'black'), 1), 'a5')).toBe(1)
  })

  test('of 20 is the expert, and cannot be given along with a level', async () => {
    const ask = (input: object) =>
      execute(move, { moves: 'h8 i9', budgetMs: 4, ...input }, DEFAULT_LIMITS)
    expect(await ask({ skill: 20 })).toEqual(await ask({ level: 'expert' }))
    await expect(ask({ skill: 3, level: 'easy' })).rejects.toThrow('level or skill, not both')
  })
})
