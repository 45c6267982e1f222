import { readFileSync } from 'node:fs'
import { describe, expect, test } from 'vitest'
import { type Proof, solve, think } from '#engine'
import { makeMoveList } from '../../../src/formats/move-list.ts'
import { readPoint } from '../../../src/formats/points.ts'
import { pointAt } from '../../../src/game/point.ts'
import { fromCells, fromMoves, type Position, playAll } from '../../../src/game/position.ts'
import { seededRandom } from '../../../src/game/random.ts'
import { DEFAULT_VARIANT } from '../../../src/game/rules.ts'
import { emptyCells } from '../../../src/game/stones.ts'
import { SYMMETRIES, transformCells } from '../../../src/game/symmetry.ts'
import { Checker } from '../../../tools/puzzles/checker.ts'
import { composed, DRAWN_GAME, game } from '../../game/games.ts'

const SIZE = DEFAULT_VARIANT.size

const work = 400_000
const at = (name: string) => readPoint(name, 'test', 22)
const sizeOf = (proof: Proof): number =>
  proof.replies.reduce((sum, { answer }) => sum + sizeOf(answer), 1)

/** Solves a won position, and holds the proof and the line to the rules. */
function proved(position: Position) {
  const win = solve(position, { work }).win!
  expect(new Checker(position).fault(win.proof!)).toBeNull()
  expect(playAll(position, win.line).status).toBe(`${position.toMove}-won`)
  expect(win.line.length).toBeLessThanOrEqual(2 * win.winIn - 1)
  expect(win.line[0]).toBe(win.proof!.move)
  return win
}

const holds = (position: Position) =>
  new Checker(position).holds((stones, first) => solve(stones, { work: 1e7, first }).escape)

const tactics = readFileSync('tools/data/tactics.jsonl', 'utf8')
  .trim()
  .split('\n')
  .map((line) => JSON.parse(line))

describe('wins', () => {
  test.each([
    ['a five, rather than a block', 'h8 i8 j8 k8', 'g8 a1 a2 a3 a4', 'vcf', 1, 'l8'],
    ['an overline', 'e8 f8 g8 i8 j8', 'd8 k8', 'vcf', 1, 'h8'],
    ['an open four', 'h8 i8 k8', 'a1', 'vcf', 2, 'j8'],
    ['a double four on one line', 'e8 g8 i8 k8', 'd8 l8', 'vcf', 2, 'h8'],
    ['a four-three', 'h8 i8 j8 k9 k10', 'g8 b2 c2 d2', 'vcf', 3, 'k8'],
  ])('%s', (_, black, white, kind, winIn, move) => {
    const win = proved(composed(black, white, 'black'))
    expect([win.kind, win.winIn, win.line[0]]).toEqual([kind, winIn, at(move)])
  })

  test('a double three, in every orientation', () => {
    const { cells } = composed('h8 i8 j9 j10', 'a1 a3', 'black')
    for (const symmetry of SYMMETRIES) {
      const win = proved(fromCells(transformCells(cells, symmetry, SIZE), DEFAULT_VARIANT, 'black'))
      expect([win.kind, win.winIn]).toEqual(['vct', 3])
      expect(win.proof!.replies).toHaveLength(4)
    }
  })

  test('a forced block can be the first threat', () => {
    const win = proved(composed('h8 i8 j9 j10 o3', 'n4 m5 l6 k7', 'black'))
    expect([win.kind, win.line[0]]).toEqual(['vct', at('j8')])
  })

  test('counter-fours are answered', () => {
    const { proof } = proved(composed('h8 i8 j9 j10 a1', 'b1 c1 d1', 'black'))
    expect(proof!.replies.map(({ reply }) => reply)).toEqual(
      expect.arrayContaining([at('e1'), at('f1')]),
    )
  })

  test('most tactics are proved, and no lost one', () => {
    const sample = tactics.filter((_, index) => index % 4 === 0)
    const solved = sample.map(({ moves, result }) => ({
      moves,
      result,
      win: solve(game(moves), { work }).win,
    }))
    const won = solved.filter(({ result }) => result === 'win')
    expect(solved.filter(({ result, win }) => result === 'loss' && win)).toEqual([])
    expect(won.filter(({ win }) => win).length / won.length).toBeGreaterThan(0.75)
    const small = won.filter(({ win }) => win?.proof && sizeOf(win.proof) < 100)
    expect(small.length).toBeGreaterThan(10)
    for (const { moves } of small) proved(game(moves))
  })
})

describe('none', () => {
  test.each([
    ['the empty board', game('')],
    ['a lone open two', composed('h8 i8', 'a1 a3', 'black')],
    ['a double three against an open three', composed('h8 i8 j9 j10', 'c2 d2 e2', 'black')],
    ['an open three against an open four', composed('h8 i8 j8', 'c2 d2 e2 f2', 'black')],
    ['one empty point', fromMoves(DRAWN_GAME.slice(0, -1), DEFAULT_VARIANT)],
  ])('%s', (_, position) => {
    expect(solve(position, { work }).result).toBe('none')
    expect(holds(position)).toBe(true)
  })

  test('a four-three whose block makes a four is no win by fours', () => {
    const options = { work, first: at('k8'), foursOnly: true }
    const black = 'h8 i8 j8 k9 k10 l4'
    expect(solve(composed(black, 'g8 l5 l6', 'black'), options).result).toBe('win')
    expect(solve(composed(black, 'g8 l5 l6 l7', 'black'), options).result).toBe('none')
  })

  test('is never said of a win because the work ran out', () => {
    const position = game(tactics[0].moves)
    const results = new Set<string>()
    for (let units = 0; units < work; units += 50 + (units >> 3)) {
      results.add(solve(position, { work: units }).result)
    }
    expect([...results]).toEqual(['unknown', 'win'])
  })
})

test('on random boards, the checker agrees with every win and every none', () => {
  const random = seededRandom(1)
  const counts = { win: 0, none: 0, unknown: 0 }
  while (counts.win < 30 || counts.none < 30) {
    // Stones fill a corner, so that the edges come into it.
    const cells = emptyCells(SIZE)
    for (let stone = 0; stone < 18; stone++) {
      cells[pointAt(Math.floor(random() * 8), Math.floor(random() * 8), SIZE)] = 1 + (stone % 2)
    }
    const position = fromCells(cells, DEFAULT_VARIANT, 'black')
    const { result, win, nodes } = solve(position, { work })
    if (position.status !== 'playing' || nodes > 300 || (win && sizeOf(win.proof!) > 100)) continue
    if (result === 'win') proved(position)
    if (result === 'none') expect(holds(position)).toBe(true)
    counts[result]++
  }
})

test('a win is about as quick as the one that the main search finds', () => {
  const position = game('j10 i11 i10 h10 j12 j11 k11 l12 l10 i13')
  const { winIn } = think(position, { work: 2_600_000 }).lines[0]
  expect(solve(position, { work: 2_600_000 }).win!.winIn).toBeLessThanOrEqual((winIn ?? 7) + 1)
})

test('`first` asks about one move', () => {
  const position = composed('h8 i8 j8', 'a1 a3', 'black')
  expect(makeMoveList(solve(position, { work, first: at('g8') }).win!.line)).toMatch(/^g8/)
  const idle = solve(position, { work, first: at('o15') })
  expect(idle.result).toBe('none')
  expect([at('g8'), at('k8')]).toContain(idle.escape)
})

test('`first` is soon refuted by a counter-four, though other replies leave a long attack', () => {
  const position = game(
    'j12e11m14i11j10j11k11i9i10h10k10j8l10m10k7i13g11k9m9n8l8n10i5j6l11l9j9k8j7',
  )
  expect(solve(position, { work, first: at('i8') }).result).toBe('none')
})

test('an answer does not depend on earlier searches', () => {
  const position = game(tactics[2].moves)
  const before = solve(position, { work })
  think(game('h8 i9'), { work })
  solve(game(tactics[0].moves), { work: 5000 })
  expect(solve(position, { work })).toEqual(before)
})

test('a board full of closed threes stays within its work', () => {
  const black = 'b1 c1 d1 l3 m3 n3 b5 c5 d5 l7 m7 n7 b9 c9 d9 l11 m11 n11 b13 c13 d13 l15 m15 n15'
  const position = composed(black, 'a1 a5 a9 a13 o3 o7 o11 o15 b3 c7 d11 l5 m9 n13', 'white')
  for (const toMove of ['black', 'white'] as const) {
    expect(solve({ ...position, toMove }, { work: 100_000 }).work).toBeLessThan(110_000)
  }
})

test('the checker finds a defence that a proof leaves out', () => {
  const position = composed('h8 i8 j9 j10 a1', 'b1 c1 d1', 'black')
  const proof = solve(position, { work }).win!.proof!
  const replies = proof.replies.filter(({ reply }) => reply !== at('e1'))
  expect(new Checker(position).fault({ ...proof, replies })).toMatch('is not answered')
  expect(holds(position)).toBe(false)
})
