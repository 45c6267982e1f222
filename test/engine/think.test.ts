import { describe, expect, test } from 'vitest'
import { rankByWindows, think } from '#engine'
import { readMoveList } from '../../src/formats/move-list.ts'
import { makePoint } from '../../src/game/point.ts'
import { fromCells, fromMoves, playAll } from '../../src/game/position.ts'
import { DEFAULT_VARIANT } from '../../src/game/rules.ts'
import { opponentOf } from '../../src/game/stones.ts'
import { composed, DRAWN_GAME, game } from '../game/games.ts'
import { crowdedMoves, TACTICS } from './positions.ts'

const WORK = 150_000

describe.each(['network', 'windows'] as const)('with the %s evaluator', (evaluator) => {
  test.each([
    ['takes a five, not a block', composed('a1 a2 a3 a4', 'h8 i8 j8 k8', 'black'), 'a5', 1],
    ['takes an overline', composed('a1 b1 c1 e1 f1', 'h8 i9 o1', 'black'), 'd1', 1],
    ['blocks a far four', composed('h8 i8 j8', 'o15 o14 o12 o11', 'black'), 'o13', undefined],
    ['plays a double four', composed('a1 c1 e1 g1', 'h8 i9 m2', 'black'), 'd1', 2],
  ])('%s, on no work at all', (_, position, move, winIn) => {
    const [line] = think(position, { work: 0, evaluator }).lines
    expect(makePoint(line.move)).toBe(move)
    if (winIn) expect(line.winIn).toBe(winIn)
  })

  test('answers an open three', () => {
    const [line] = think(game('h8 h9 i8 a1 j8'), { work: WORK, evaluator }).lines
    expect(['g8', 'k8']).toContain(makePoint(line.move))
  })

  test('resists as long as it can', () => {
    const position = composed('h8 i8 j8 h5 i5 j5', 'a1 a2 a3', 'white')
    const [line] = think(position, { work: WORK, evaluator }).lines
    expect(['a4', 'a5']).toContain(makePoint(line.move))
    expect(line.winIn).toBe(-3)
  })

  test('any crowded position gets distinct legal lines, best first, within its work', () => {
    for (let seed = 0; seed < 150; seed++) {
      const position = fromMoves(crowdedMoves(seed, seed % 60), DEFAULT_VARIANT)
      const work = [0, 3000, 30_000][seed % 3]
      const thought = think(position, { work, evaluator, lines: 1 + (seed % 4) })
      const values = thought.lines.map((line) => line.value)
      expect(new Set(thought.lines.map((line) => line.move)).size).toBe(1 + (seed % 4))
      expect(values).toEqual(values.toSorted((a, b) => b - a))
      expect(thought.work).toBeLessThan(work * 1.125 + 25_000)
      for (const { pv, winIn } of thought.lines) {
        const { status } = playAll(position, pv)
        if (winIn === null) continue
        expect(status).toBe(`${winIn > 0 ? position.toMove : opponentOf(position.toMove)}-won`)
      }
    }
  })
})

test('an open shape outweighs a blocked one in the window evaluator', () => {
  const [best] = rankByWindows(composed('d4 e4 h12 i12', 'c4', 'black'))
  expect(['g12', 'j12']).toContain(makePoint(best.move))
})

test('the answer does not depend on earlier searches', () => {
  const ask = () => think(game('h8 i9 j8 i8 i7'), { work: WORK, lines: 2 })
  const first = ask()
  think(TACTICS[5].position, { work: 10 * WORK })
  expect(ask()).toEqual(first)
})

test('the first move is the centre', () => {
  expect(makePoint(think(game(''), { work: WORK }).lines[0].move)).toBe('h8')
})

test('a long win from the solver gives way to a quicker one', () => {
  const [line] = think(game('h8 i9 j8 i8 i7 i10'), { work: 2_600_000 }).lines
  expect(line.winIn).toBe(6)
})

test.each([
  ['a win that needs a quiet move', 'h8 i10 i7 g9 h7 h6 g7 f7', 1],
  ['a loss', 'f5 e6 f12 f7 g8 d6 g6 d5 h7', -1],
])('%s is proved on little work, also of its first move alone', (_, moves, sign) => {
  const position = game(moves)
  const [best] = think(position, { work: WORK }).lines
  const [alone] = think(position, { work: WORK, only: [best.move] }).lines
  const winner = sign > 0 ? position.toMove : opponentOf(position.toMove)
  for (const { winIn, pv } of [best, alone]) {
    expect(Math.sign(winIn ?? 0)).toBe(sign)
    expect(playAll(position, pv).status).toBe(`${winner}-won`)
  }
})

test('`only` scores just the given points', () => {
  const only = readMoveList('a15 g8')
  const { lines } = think(game('h8 h9 i8 g9 j8'), { work: WORK, only, lines: 2 })
  expect(lines.map(({ move }) => makePoint(move))).toEqual(['g8', 'a15'])
  expect(lines[1].winIn).toBe(-2)
})

test('a dead board is even, and takes almost no work', () => {
  const cells = fromMoves(DRAWN_GAME, DEFAULT_VARIANT).cells.map((cell, point) =>
    point % 37 === 0 ? 0 : cell,
  )
  const thought = think(fromCells(cells, DEFAULT_VARIANT, 'black'), { work: 60_000_000 })
  expect(thought.lines[0]).toMatchObject({ value: 0, winIn: null })
  expect(thought.nodes).toBeLessThan(100)
})

test('tactics: most wins are found, no winner is wrong, and each line runs to its five', () => {
  let found = 0
  for (const { position, isWon, moves } of TACTICS) {
    const [{ winIn, pv }] = think(position, { work: WORK }).lines
    if (winIn === null) continue
    const winner = isWon ? position.toMove : opponentOf(position.toMove)
    expect(winIn > 0, moves).toBe(isWon)
    expect(playAll(position, pv).status, moves).toBe(`${winner}-won`)
    expect(Math.ceil(pv.length / 2), moves).toBeLessThanOrEqual(Math.abs(winIn))
    if (isWon) found++
  }
  expect(found).toBeGreaterThan(240)
})

test('a search for several lines proves nearly as much as a search for one', () => {
  const proved = { one: 0, several: 0 }
  for (const { position, isWon, moves } of TACTICS.filter((_, index) => index % 5 === 0)) {
    if (think(position, { work: WORK }).lines[0].winIn !== null) proved.one++
    const { lines } = think(position, { work: WORK, lines: 3 })
    expect(new Set(lines.map(({ move }) => move)).size, moves).toBe(3)
    if (lines[0].winIn === null) continue
    expect(lines[0].winIn > 0, moves).toBe(isWon)
    proved.several++
    for (const { winIn, pv } of lines.filter(({ winIn }) => winIn !== null)) {
      const winner = winIn > 0 ? position.toMove : opponentOf(position.toMove)
      expect(playAll(position, pv).status, moves).toBe(`${winner}-won`)
    }
  }
  expect(proved.several).toBeGreaterThan(0.85 * proved.one)
})

test('`except` leaves points out, even the only defences', () => {
  const except = readMoveList('k8')
  const [line] = think(game('h8 g8 i8 a1 j8 a3 l8'), { work: WORK, except }).lines
  expect(line.winIn).toBe(-1)
  expect(except).not.toContain(line.move)
})

test('a five that `only` or `except` leaves aside is not taken for a four', () => {
  const position = composed('h8 i8 j8 k8 c3 d3 e3', 'g8 b3 a15 o1', 'black')
  for (const choice of [{ only: readMoveList('a1 o15') }, { except: readMoveList('l8') }]) {
    const [{ move, pv }] = think(position, { work: WORK, ...choice }).lines
    expect(makePoint(move)).not.toBe('l8')
    expect(() => playAll(position, pv)).not.toThrow()
  }
})

test('watching a search does not change it, and interrupting it ends it soon', () => {
  const position = game('h8 i9 j8 i8 i7')
  const depths: number[] = []
  const watched = think(position, {
    work: WORK,
    onDepth: ({ depth }) => depths.push(depth),
    interrupt: () => false,
  })
  expect(watched).toEqual(think(position, { work: WORK }))
  expect(depths).toEqual(Array.from({ length: watched.depth }, (_, i) => i + 1))
  const stopped = think(game('h8 h9'), { work: 1e12, interrupt: (nodes) => nodes > 5000 })
  expect(stopped.nodes).toBeLessThan(8000)
  expect(stopped.depth).toBeGreaterThan(2)
})
