import { expect, test } from 'vitest'
import { type Memory, newMemory, solve, think } from '#engine'
import { fromCells, fromMoves, type Position, playAll, rewind } from '../../src/game/position.ts'
import { opponentOf } from '../../src/game/stones.ts'
import { game } from '../game/games.ts'
import { crowdedMoves, TACTICS } from './positions.ts'

const OPEN = game('h8 i9 j8 g8 h10 h9 g9 i7')

/** The last few positions of a game, the latest first, as a review meets them. */
const backwards = (position: Position, count: number): Position[] =>
  Array.from({ length: count }, (_, back) => rewind(position, position.played.length - back))

test('a second search goes on from the first', () => {
  const memory = newMemory(1_000_000)
  const first = think(OPEN, { work: 200_000, memory })
  const again = think(OPEN, { work: 200_000, memory, maxDepth: first.depth })
  expect(again.depth).toBe(first.depth)
  expect(again.work).toBeLessThan(first.work / 2)
})

test('what runs between the searches of a series changes none of its answers', () => {
  const series = (between: () => void) => {
    // It is small enough for its entries to age on the way.
    const memory = newMemory(50_000)
    return backwards(OPEN, 5).map((position) => {
      between()
      return think(position, { work: 30_000, memory })
    })
  }
  const rival = newMemory(1e9)
  const others = [
    () => think(OPEN, { work: 20_000 }),
    () => think(OPEN, { work: 20_000, memory: rival }),
    () => think(OPEN, { work: 1e9, maxDepth: 3 }),
    () => solve(TACTICS[0].position, { work: 50_000 }),
  ]
  const alone = series(() => {})
  for (const other of others) expect(series(other)).toEqual(alone)
})

test('a memory changes no search that is not given it, or that it cannot serve', () => {
  const searches = (memory?: Memory) => [
    think(fromCells(OPEN.cells, OPEN, opponentOf(OPEN.toMove)), { work: 20_000, memory }),
    think(fromMoves(OPEN.played, { rule: 'renju', size: 15 }), { work: 20_000, memory }),
    think(fromMoves(OPEN.played, { rule: 'freestyle', size: 20 }), { work: 20_000, memory }),
    think(OPEN, { work: 20_000, evaluator: 'windows', memory }),
    think(OPEN, { work: 150_000, memory }),
    think(OPEN, { work: 20_000 }),
  ]
  const before = searches()
  const memory = newMemory(50_000)
  think(OPEN, { work: 50_000, memory })
  expect(searches(memory)).toEqual(before)
})

test('a search of some moves says nothing of their position to the one before it', () => {
  const before = game('h8 h9 i8 i9')
  const position = game('h8 h9 i8 i9 j8')
  const [idle] = game('a1').played
  const memory = newMemory(200_000)
  expect(think(position, { work: 20_000, only: [idle], memory }).lines[0].winIn).toBe(-2)
  const [line] = think(before, { work: 20_000, only: position.played.slice(-1), memory }).lines
  expect(line.winIn).toBeNull()
})

test('proofs in a series have their lines, and agree with each other', () => {
  const crowded = Array.from({ length: 20 }, (_, seed) => fromMoves(crowdedMoves(seed, 30), OPEN))
  let proofs = 0
  for (const last of [...crowded, ...TACTICS.slice(0, 20).map(({ position }) => position)]) {
    const memory = newMemory(400_000)
    let isLaterLost = false
    for (const position of backwards(last, 4)) {
      const [{ winIn, pv }] = think(position, { work: 60_000, memory }).lines
      if (isLaterLost) expect(winIn ?? 0).toBeGreaterThanOrEqual(0)
      isLaterLost = (winIn ?? 0) < 0
      if (winIn === null) continue
      proofs++
      const winner = winIn > 0 ? position.toMove : opponentOf(position.toMove)
      expect(playAll(position, pv).status).toBe(`${winner}-won`)
    }
  }
  expect(proofs).toBeGreaterThan(40)
})
