// The work can end at any instant, and no position may make a search run on past it.
import { readFileSync } from 'node:fs'
import { expect, test } from 'vitest'
import { solve, think } from '#engine'
import { readCompactBoard } from '../../src/formats/grid.ts'
import { isLegal } from '../../src/game/forbidden.ts'
import { fromCells, fromMoves, playAll } from '../../src/game/position.ts'
import { DEFAULT_VARIANT } from '../../src/game/rules.ts'
import { playOpenings } from '../../tools/bench/openings.ts'
import { Checker } from '../../tools/puzzles/checker.ts'
import { soakGame } from '../../tools/soak/soak-game.ts'
import { composed, game } from '../game/games.ts'
import { crowdedMoves, emptyPoints, variantOf } from './positions.ts'

test('the signature changes only with a change that is meant to alter play', () => {
  expect(playOpenings(DEFAULT_VARIANT).nodes).toBe(3_606_034)
})

// Found by tools/worst-case.ts, and last a lost, crowded board.
const DEAR_BOARDS = readFileSync('test/engine/dear-boards.jsonl', 'utf8')
  .trim()
  .split('\n')
  .map((line) => JSON.parse(line))

test.each(DEAR_BOARDS)('dear board %# stays within its work', ({ rule, board }) => {
  const { cells, size } = readCompactBoard(board)
  const position = fromCells(cells, { rule, size }, 'black')
  for (const work of [25_000, 114_750]) {
    for (const options of [{}, { lines: 10 }, { lines: 10, only: emptyPoints(cells) }]) {
      expect(think(position, { work, ...options }).work).toBeLessThan(1.3 * work)
    }
    expect(solve(position, { work }).work).toBeLessThan(1.3 * work)
  }
})

test('refuting every move by a double that must be tested for bans stops with the work', () => {
  const { cells, size } = readCompactBoard('93x103xx2x12o1oxxx1o13xx2x14x1ox1x13x1x2x14xxx15o49')
  const position = fromCells(cells, { rule: 'renju', size }, 'white')
  expect(think(position, { work: 5000 }).work).toBeLessThan(10_000)
})

const MOVE_63 = `c10 d11 d12 f10 c11 c9 e13 b10 f12 e12 f14 g15 g11 h10 g10 g13 h11 i11 f8 e8 d14 c15 e9 g7 f6 i12
  i10 j12 k13 k12 h12 f7 e7 i13 g5 h4 i14 k11 h14 g14 f13 g12 c14 l12 m12 j11 b14 e14 h13 h15 c13 c12 b12
  d10 f15 f11 a11 e15 b13 d13 b11 b15 a15`

test.each([
  [
    'm14 k12 o11 o12 m11 l11 m10 m12 l12 k10 j9 i9 k13 j14 j8 j10 i10 h11 k9 l10 m9 k8 j6 j7',
    114_750,
  ],
  [MOVE_63, 33_750],
])('position %#, which once crashed the engine, gets a move', (moves, work) => {
  const position = game(moves)
  expect(isLegal(position, think(position, { work }).lines[0].move)).toBe(true)
})

test.each([
  ['a double three', composed('h8 i8 j9 j10 a1', 'b1 c1 d1', 'black')],
  ['a long game', game(MOVE_63)],
  ['a trap', composed('i8 j8 h9 h10 a1', 'e5 f6 e7 f7', 'white', { rule: 'renju', size: 15 })],
])('%s: at every amount of work, each claim is true', (_, position) => {
  const checked = new Set<string>()
  const results = new Set<string>()
  const won = `${position.toMove}-won`
  for (let work = 0; work < 60_000; work += work < 2500 ? 1 : work >> 7) {
    const { result, win } = solve(position, { work })
    const [line] = think(position, { work }).lines
    results.add(result)
    if (win) expect(playAll(position, win.line).status).toBe(won)
    if (line.winIn !== null) expect(playAll(position, line.pv).status).toBe(won)
    const proof = JSON.stringify(win?.proof ?? null)
    if (win?.proof && !checked.has(proof))
      expect(new Checker(position).fault(win.proof, win.winIn)).toBeNull()
    checked.add(proof)
  }
  expect([...results]).toEqual(['unknown', 'win'])
  expect(checked.size).toBeGreaterThan(1)
})

test('a search sees every win by fours that the solver does, even one that stops after an iteration', () => {
  let longest = 0
  for (let seed = 0; seed < 600; seed++) {
    const position = fromMoves(crowdedMoves(seed, 24, variantOf(seed)), variantOf(seed))
    const { win } = solve(position, { work: 50_000, foursOnly: true })
    if (!win) continue
    expect(think(position, { work: 114_750, maxDepth: 1 }).lines[0].winIn).toBeGreaterThan(0)
    longest = Math.max(longest, win.winIn)
  }
  expect(longest).toBeGreaterThan(6)
})

test('a short soak', () => {
  let searches = 0
  for (let seed = 0; searches < 4000; seed++) searches += soakGame(seed)
  expect(searches).toBeGreaterThanOrEqual(4000)
})
