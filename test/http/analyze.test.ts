import { describe, expect, test } from 'vitest'
import { think } from '#engine'
import { makeMoveList } from '../../src/formats/move-list.ts'
import { DRAWN_GAME, game } from '../game/games.ts'
import { deployment, post, posting, request } from './api.ts'

const analyze = (moves: string | string[], options = {}) =>
  post('/v1/analyze', { moves, budgetMs: 10, ...options })
const statusAfter = async (moves: string[]) =>
  (await post('/v1/threats', { moves })).position.status

describe('/v1/analyze', () => {
  test('answers a move, its score, its line, the threats and a reason', async () => {
    const answer = await post('/v1/analyze', { moves: 'h8 h10 a1 i10 o1 j10' })
    const { point, row, col } = answer.bestMove
    expect(['g10', 'k10']).toContain(point)
    expect([row, col]).toEqual([5, point === 'g10' ? 6 : 10])
    expect(answer.lines).toEqual([{ move: point, score: answer.score, pv: answer.pv }])
    expect(answer.pv[0]).toBe(point)
    expect(answer.threats).toEqual([
      {
        type: 'open-three',
        player: 'white',
        direction: 'horizontal',
        stones: ['h10', 'i10', 'j10'],
        gains: ['g10', 'k10'],
        defenses: ['g10', 'k10'],
      },
    ])
    expect(answer.reason.code).toBe('block-open-three')
    expect(answer.search.budgetMs).toBe(100)
  })

  test('gives several lines, the best first, or just the points asked for', async () => {
    const { lines } = await analyze('h8 i9 j8', { lines: 5 })
    const values = lines.map((line: any) => line.score.value)
    expect(new Set(lines.map((line: any) => line.move)).size).toBe(5)
    expect(values).toEqual(values.toSorted((a: number, b: number) => b - a))
    const only = await analyze('h8 i9 j8', { only: ['a1', 'i8'] })
    expect(only.lines.map((line: any) => line.move)).toEqual(['i8', 'a1'])
  })

  test('the same request gets the same bytes after any other, by GET or POST', async () => {
    const byGet = await (await request('/v1/analyze?moves=h8i9j8i8i7&budgetMs=10')).text()
    await analyze('c3 d4 c4 c5', { lines: 3 })
    await post('/v1/move', { moves: 'h8 h9', level: 'hard', budgetMs: 5 })
    expect(JSON.stringify(await analyze('h8 i9 j8 i8 i7'))).toBe(byGet)
  })

  test('a budget past the cap gets the cap, and so does the default', async () => {
    const free = deployment({ MAX_BUDGET_MS: '4' })
    const ask = async (options: object) =>
      (await free('/v1/analyze', posting({ moves: 'h8 h9', ...options }))).json()
    const atCap = await ask({ budgetMs: 4 })
    expect(atCap).toMatchObject({ search: { budgetMs: 4 } })
    expect(await ask({ budgetMs: 1e9 })).toEqual(atCap)
    expect(await ask({})).toEqual(atCap)
    const won = await analyze('a1 b1 a2 b2 a3 b3 a4 b4 a5', { budgetMs: 60_000 })
    expect(won.search.budgetMs).toBe(2000)
  })

  test('a search that throws half-way leaves the next one unharmed', async () => {
    const moves = 'h8 i9 j8 i8 i7 g9'
    const expected = await analyze(moves)
    const other = game('g7 h8 h6 i5 f8 e9 g9')
    /** Overflows the stack, and searches with only this many frames of it given back. */
    function searchWithRoom(frames: number): Error | undefined {
      let thrown: Error | undefined
      const descend = (): number => {
        let height = 0
        try {
          height = descend() + 1
        } catch {}
        try {
          if (height === frames) think(other, { work: 300_000 })
        } catch (error) {
          thrown = error as Error
        }
        return height
      }
      descend()
      return thrown
    }
    const stacks: string[] = []
    for (let frames = 8; frames < 160; frames += 4) {
      stacks.push(searchWithRoom(frames)?.stack ?? '')
      expect(await analyze(moves)).toEqual(expected)
    }
    expect(stacks.some((stack) => /at search\w* /.test(stack))).toBe(true)
  })
})

describe.each([
  ['analyze', { budgetMs: 1 }],
  ['analyze', { budgetMs: 20 }],
  ...['easy', 'medium', 'hard', 'expert'].map((level) => ['move', { level, budgetMs: 1 }] as const),
] as const)('faults that people report of other engines: %s %j', (route, options) => {
  const ask = (input: object) => post(`/v1/${route}`, { ...input, ...options })
  const choice = async (moves: string) => {
    const answer = await ask({ moves })
    return (answer.bestMove ?? answer.move).point
  }

  test('it does not play on after a five', async () => {
    const answer = await ask({ moves: 'h8 a1 i8 a2 j8 a3 k8 a4 l8' })
    expect(answer).toMatchObject({ [route === 'move' ? 'move' : 'bestMove']: null, reason: null })
    expect(answer.position.status).toBe('black-won')
    expect(answer.position.winningLine).toEqual(['h8', 'i8', 'j8', 'k8', 'l8'])
  })

  test('it makes an overline, and blocks one', async () => {
    expect(await choice('d8 a1 e8 a3 f8 a5 h8 o1 i8 o3')).toBe('g8')
    expect(await choice('d8 a1 e8 a3 f8 a5 h8 o1 i8')).toBe('g8')
  })

  test('it wins rather than blocks', async () => {
    expect(await choice('h8 g8 i8 a2 j8 a3 k8 a4 o15 a5')).toBe('l8')
  })

  test('it sees a four that has stood for several moves', async () => {
    expect(await choice('h8 g8 i8 a1 j8 a15 k8 o1 c3 o15 m13')).toBe('l8')
  })

  test('it takes the last empty point, never an occupied one', async () => {
    const last = makeMoveList(DRAWN_GAME.slice(-1))
    expect(await choice(makeMoveList(DRAWN_GAME.slice(0, -1)))).toBe(last)
  })

  test('it answers at once on a full or a dead board', async () => {
    const full = await ask({ moves: makeMoveList(DRAWN_GAME) })
    expect(full.position.status).toBe('draw')
    expect(full.bestMove ?? full.move ?? null).toBeNull()
    const dead = { ...options, moves: makeMoveList(DRAWN_GAME.slice(0, -4)), budgetMs: 2000 }
    expect((await post(`/v1/${route}`, dead)).search.nodes).toBeLessThan(10_000)
  })
})

describe('faults that people report of other engines: the search', () => {
  test('a lost game is still resisted', async () => {
    // An open four cannot be stopped, but one end can.
    const lost = await analyze('h8 a1 i8 a15 j8 o1 k8')
    expect(lost.score).toEqual({ value: -10_000, winProbability: 0, winIn: -1 })
    expect(['g8', 'l8']).toContain(lost.bestMove.point)
    // Against two open threes, each of White's own fours puts the end off by a move.
    const { score, lines } = await analyze('h8 a1 i8 a2 j8 a3 h12 o15 i12 o1 j12', { lines: 10 })
    expect(score.winIn).toBeLessThan(-2)
    expect(score.winIn).toBe(Math.min(...lines.map((line: any) => line.score.winIn)))
  })

  test('a corner opening takes no longer than any other', async () => {
    const centre = await analyze('h8 h9')
    for (const moves of ['a1', 'o15', 'a1 a15 o1']) {
      expect((await analyze(moves)).search.nodes).toBeLessThan(3 * centre.search.nodes)
    }
  })

  test('a double three is not called a win when a four breaks it', async () => {
    // j8 makes two open threes, but White's four at j7 lands on one of them.
    const { score } = await analyze('h8 g7 i8 h7 j9 i7 j10 a1 f7 a15', { only: ['j8'] })
    expect(score.winIn).not.toBe(3)
  })

  test('a claimed win holds against the best defence, within the moves claimed', async () => {
    const start = 'h2 g4 m5 l7 h6 l6 i5 k5 i7 j4 m7 j9'.split(' ')
    const claim = await analyze(start, { budgetMs: 300 })
    expect(claim.score.winIn).toBeGreaterThan(0)
    expect(await statusAfter([...start, ...claim.pv])).toBe('black-won')
    const moves = [...start]
    for (let ply = 0; ply < 2 * claim.score.winIn - 1; ply++) {
      const { bestMove } = await analyze(moves, { budgetMs: 300 })
      if (bestMove) moves.push(bestMove.point)
    }
    expect(await statusAfter(moves)).toBe('black-won')
  })
})
