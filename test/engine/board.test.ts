import { expect, test } from 'vitest'
import * as board from '../../src/engine/board.ts'
import { listDefences } from '../../src/engine/moves.ts'
import { isForbidden } from '../../src/engine/rules.ts'
import { findVcf, newFours } from '../../src/engine/vcf.ts'
import { fromMoves } from '../../src/game/position.ts'
import { seededRandom } from '../../src/game/random.ts'
import { RULES } from '../../src/game/rules.ts'
import { isStone, PLAYERS } from '../../src/game/stones.ts'
import { findThreats, isFour } from '../../src/game/threats.ts'
import { composedBoard } from '../../tools/boards.ts'
import { along, DIRECTIONS, isBanned, isFive, withStone } from '../game/slow-rules.ts'
import { crowdedMoves, emptyPoints, variantOf } from './positions.ts'

const fivesAmong = ({ cells, rule }, side: number, points: number[]) =>
  points.filter((point) => withStone(cells, side + 1, point, () => isFive(cells, rule, point)))

const emptyInSight = (cells: Uint8Array, point: number) =>
  Object.values(DIRECTIONS)
    .flatMap((step) => [-4, -3, -2, -1, 1, 2, 3, 4].map((n) => along(point, step, n)))
    .filter((p) => cells[p] === 0)

/** Puts a board's stones down in a random order, with others played and taken back between them. */
function build(stones, random: () => number) {
  board.setUp(fromMoves([], stones))
  const free = emptyPoints(stones.cells)
  const points = [...stones.cells.keys()].filter((point) => isStone(stones.cells[point]))
  for (const [point] of points.map((p) => [p, random()]).sort((a, b) => a[1] - b[1])) {
    board.play(Number(random() < 0.5), free[Math.floor(random() * free.length)])
    board.undo()
    board.play(stones.cells[point] - 1, point)
  }
}

test('after moves and take-backs, classes and bans match a trial of every point, and the threats', () => {
  const seen = new Set()
  for (let seed = 0; seed < 90; seed++) {
    const random = seededRandom(seed)
    const stones = composedBoard(random, variantOf(seed))
    const { cells, rule } = stones
    const free = emptyPoints(cells)
    if (free.length === 0) continue
    build(stones, random)
    for (const [side, player] of PLAYERS.entries()) {
      const fives = fivesAmong(stones, side, free)
      const classByTrial = (point: number) => {
        if (fives.includes(point)) return board.MAKES_FIVE
        const made = withStone(cells, side + 1, point, () =>
          fivesAmong(stones, side, emptyInSight(cells, point)),
        )
        return Math.min(board.MAKES_DOUBLE, made.length)
      }
      // With a five to make, no lesser class is ever asked for.
      const asked = fives.length > 0 ? fives : free
      expect(asked.map((point) => board.classOf(side, point))).toEqual(asked.map(classByTrial))
      expect(board.countOf(side, board.MAKES_FIVE)).toBe(fives.length)
      const fours = findThreats(stones).filter(
        (threat) => threat.player === player && isFour(threat),
      )
      expect(new Set(fours.flatMap(({ gains }) => gains))).toEqual(new Set(fives))
      const banned = free.filter((point) => isBanned(cells, rule, player, point))
      expect(free.filter((point) => isForbidden(side, point))).toEqual(banned)
      for (const point of asked) seen.add(board.classOf(side, point))
      if (banned.length > 0) seen.add('ban')
    }
  }
  expect(seen.size).toBe(5)
})

/** Plays the fours out by the rules alone, and says whether they still end in five. */
function foursWin(stones, side: number, [four, ...rest]: number[]): boolean {
  const { cells, rule } = stones
  if (four === undefined || cells[four] || isBanned(cells, rule, PLAYERS[side], four)) return false
  return withStone(cells, side + 1, four, () => {
    const fives = fivesAmong(stones, side, emptyInSight(cells, four))
    if (fives.length === 0 || fivesAmong(stones, side ^ 1, emptyPoints(cells)).length > 0)
      return false
    if (fives.length > 1 || isBanned(cells, rule, PLAYERS[side ^ 1], fives[0])) return true
    return withStone(cells, 2 - side, fives[0], () => foursWin(stones, side, rest))
  })
}

test.each(RULES)(
  'under %s, a win by fours still wins after any move that is not a listed defence',
  (rule) => {
    const lengths: number[] = []
    const line = newFours()
    const variant = { rule, size: 11 }
    for (let seed = 0; seed < 300 && lengths.length < 25; seed++) {
      const position = fromMoves(crowdedMoves(seed, 30 + (seed % 2), variant), variant)
      const side = board.setUp(position)
      if (board.countOf(0, board.MAKES_FIVE) + board.countOf(1, board.MAKES_FIVE) > 0) continue
      const plies = findVcf(side ^ 1, line)
      if (plies === 0 || (plies === 3 && seed % 3 !== 0)) continue
      lengths.push(plies)
      const listed = new Int32Array(484)
      const defences = [...listed.subarray(0, listDefences(side, line, plies, listed))]
      const { cells } = position
      const fourPoints = emptyPoints(cells).filter((p) => board.classOf(side ^ 1, p) > 0)
      const wins =
        plies === 3 ? fourPoints.map((point) => [point]) : [[...line.subarray(0, plies >> 1)]]
      const isLost = () => wins.some((fours) => foursWin(position, side ^ 1, fours))
      expect(isLost()).toBe(true)
      const others = emptyPoints(cells).filter((point) => !defences.includes(point))
      expect(others.filter((point) => !withStone(cells, side + 1, point, isLost))).toEqual([])
    }
    expect(lengths).toContain(3)
    expect(Math.max(...lengths)).toBeGreaterThan(5)
  },
)
