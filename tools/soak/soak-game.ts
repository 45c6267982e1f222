// One game of the soak, in which every search's answer is held to the rules and to its work.

import assert from 'node:assert/strict'
import { type Line, solve, think } from '#engine'

import { makeGrid } from '../../src/formats/grid.ts'
import { isLegal } from '../../src/game/forbidden.ts'
import { boardPoints, type Point } from '../../src/game/point.ts'
import { fromMoves, type Position, play, playAll, withTurn } from '../../src/game/position.ts'
import { seededRandom } from '../../src/game/random.ts'
import { RULES, SMALLEST_SIZE } from '../../src/game/rules.ts'
import { EMPTY, opponentOf } from '../../src/game/stones.ts'
import { composedBoard } from '../boards.ts'

/** The most that a search may spend: a share more than its work, and what the least search costs. */
export const mostWork = (work: number, size: number): number =>
  1.15 * work + 6000 + 40 * size * size

function checkLine(position: Position, { pv, winIn }: Pick<Line, 'pv' | 'winIn'>): void {
  const { status } = playAll(position, pv)
  if (winIn === null) return
  assert.equal(status, `${winIn > 0 ? position.toMove : opponentOf(position.toMove)}-won`)
  assert.ok(Math.ceil(pv.length / 2) <= Math.abs(winIn), 'the line is longer than its claim')
}

/** Searches in some random way, checks the answer, and returns a move to go on with. */
function searchOnce(position: Position, random: () => number): Point {
  const work = Math.floor(200 * 400 ** (random() ** 2))
  const free = boardPoints(position.size).filter((point) => position.cells[point] === EMPTY)
  const anyFree = () => free[Math.floor(random() * free.length)]
  const kind = random()
  if (kind < 0.2) {
    const solution = solve(position, { work, first: kind < 0.04 ? anyFree() : undefined })
    assert.ok(solution.work <= mostWork(work, position.size), `${solution.work} work of ${work}`)
    if (solution.win) checkLine(position, { pv: solution.win.line, winIn: solution.win.winIn })
    return anyFree()
  }
  const only = kind < 0.3 ? [...new Set([anyFree(), anyFree()])] : undefined
  // A review asks for the best of the other moves, so the best is what gets left out.
  const except =
    kind > 0.9 && free.length > 1 ? [think(position, { work: 0 }).lines[0].move] : undefined
  const lines = random() < 0.7 ? 1 : 1 + Math.floor(random() * 10)
  const thought = think(position, {
    work,
    only,
    except,
    lines,
    evaluator: random() < 0.1 ? 'windows' : 'network',
  })
  assert.ok(thought.work <= mostWork(work, position.size), `${thought.work} work of ${work}`)
  for (const line of thought.lines) checkLine(position, line)
  if (except) return except[0]
  const [{ move }] = thought.lines
  assert.ok(only || isLegal(position, move) || !free.some((point) => isLegal(position, point)))
  return move
}

/** Plays a seeded game to its end, taking back some wins so that it lasts. Returns how many searches it made. */
export function soakGame(seed: number): number {
  const random = seededRandom(seed)
  const rule = RULES[Math.floor(random() * RULES.length)]
  const variant = { rule, size: random() < 0.5 ? 15 : SMALLEST_SIZE + Math.floor(random() * 18) }
  let position = random() < 0.5 ? fromMoves([], variant) : composedBoard(random, variant)
  let searches = 0
  for (; position.status === 'playing' && searches < 2 * variant.size ** 2; searches++) {
    try {
      const next = play(position, searchOnce(position, random))
      const isSpared = next.status !== 'playing' && next.status !== 'draw' && random() < 0.8
      position = isSpared ? withTurn(position, opponentOf(position.toMove)) : next
    } catch (cause) {
      const place = JSON.stringify({ rule, board: makeGrid(position), toMove: position.toMove })
      throw new Error(`Seed ${seed}, search ${searches}: ${place}`, { cause })
    }
  }
  return searches
}
