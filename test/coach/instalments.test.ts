import { expect, test } from 'vitest'
import { InputError } from '../../src/game/input-error.ts'
import { fromMoves } from '../../src/game/position.ts'
import { seededRandom } from '../../src/game/random.ts'
import { DEFAULT_VARIANT } from '../../src/game/rules.ts'
import { DEFAULT_LIMITS } from '../../src/operations/limits.ts'
import { execute } from '../../src/operations/operation.ts'
import { readPosition } from '../../src/operations/position-input.ts'
import { review } from '../../src/operations/review.ts'
import { makeCursor, readCursor } from '../../src/operations/review-cursor.ts'
import { makePosition } from '../../src/operations/schemas.ts'
import { FREE_LIMITS, mixedGame } from '../../tools/coach/games.ts'
import { pageBackwards } from '../../tools/coach/pages.ts'
import { DRAWN_GAME } from '../game/games.ts'

/** White passes twice, which breaks the chain of positions. */
const WITH_PASSES = '(;B[hh];W[ii];B[ih];W[];B[gi];W[jh];B[gg];W[];B[fj];W[ig];B[gh];W[fh];B[aa])'

test.each([1, 2])('the size of its pages does not change the review of game %d', async (seed) => {
  const game = mixedGame(seed)
  const small = await pageBackwards(game, FREE_LIMITS)
  const large = await pageBackwards(game, DEFAULT_LIMITS, 15)
  expect(large.pages).toBeLessThan(small.pages / 2)
  expect(large.pages).toBeGreaterThan(1)
  expect({ ...large, pages: 0, search: null }).toEqual({ ...small, pages: 0, search: null })
})

test('a full board takes fewer pages than the rate limit allows in a minute', async () => {
  const { pages, moves } = await pageBackwards(fromMoves(DRAWN_GAME, DEFAULT_VARIANT), FREE_LIMITS)
  expect(moves).toHaveLength(225)
  expect(pages).toBeLessThan(120)
})

test.each([1, 3, 6])('at %d ms every page has a move, and passes lose none', async (budgetMs) => {
  const numbers = []
  for (let cursor = 'end'; cursor !== null;) {
    const page = await execute(review, { record: WITH_PASSES, cursor, budgetMs }, FREE_LIMITS)
    expect(page.moves).not.toEqual([])
    numbers.unshift(...page.moves.map(({ number }) => number))
    cursor = page.cursor
  }
  expect(numbers).toEqual([1, 2, 3, 4, 5, 6, 7, 8, 9, 10, 11])
})

test('a live page reports its own moves, and none that it only looked at', async () => {
  const reported = []
  const input = { position: makePosition(mixedGame(1)), cursor: 'end', budgetMs: 15 }
  const onProgress = (move) => reported.push(move)
  const { moves } = await execute(review, input, DEFAULT_LIMITS, { onProgress })
  expect(reported).toEqual(moves)
})

test('a cursor with one character changed is refused', async () => {
  const input = { record: WITH_PASSES }
  const { cursor } = await execute(review, { ...input, cursor: 'end' }, FREE_LIMITS)
  for (let at = 0; at < cursor.length - 4; at += 7) {
    const changed = cursor.slice(0, at) + (cursor[at] === 'M' ? 'N' : 'M') + cursor.slice(at + 1)
    await expect(execute(review, { ...input, cursor: changed }, FREE_LIMITS)).rejects.toThrow(
      'cursor must be',
    )
  }
})

test('a cursor that was written by hand gets an answer or an input error', async () => {
  const game = readPosition({ record: WITH_PASSES })
  const run = (cursor) => execute(review, { record: WITH_PASSES, cursor }, FREE_LIMITS)
  const bookmark = readCursor(game, (await run('end')).cursor)
  const random = seededRandom(1)
  const pick = (items) => items[Math.floor(random() * items.length)]
  const points = [0, ...game.played, ...game.played.map((point) => point + 2)]
  const line = () => ({
    value: pick([-10_000, 0, 10_000]),
    winIn: pick([null, null, -3, 0, 1]),
    pv: [pick(points), pick(points), pick(points)].slice(pick([0, 2])),
  })
  const work = () => pick([0, 20_000, 2 ** 31])
  const note = () => ({
    granted: work(),
    ownGranted: work(),
    solverGranted: work(),
    found: pick([undefined, line()]),
    rival: pick([undefined, line()]),
    own: pick([undefined, line()]),
    refuted: pick([[], [line()]]),
  })
  for (let count = 0; count < 100; count++) {
    const notes = Array.from({ length: pick([1, 5, 20]) }, note)
    await run(makeCursor(game, { ...bookmark, line: line(), notes })).then(
      ({ moves }) => expect(moves).not.toEqual([]),
      (error) => expect(error).toBeInstanceOf(InputError),
    )
  }
})
