// The tutor under exactly five and Renju, and on boards of every size.
import { describe, expect, test } from 'vitest'
import { takeTurn } from '../../src/coach/levels.ts'
import { LEVELS } from '../../src/coach/scale.ts'
import { makeGrid } from '../../src/formats/grid.ts'
import { isLegal } from '../../src/game/forbidden.ts'
import { boardPoints, makePoint } from '../../src/game/point.ts'
import { rewind } from '../../src/game/position.ts'
import { RULES } from '../../src/game/rules.ts'
import { analyze } from '../../src/operations/analyze.ts'
import { hint } from '../../src/operations/hint.ts'
import { DEFAULT_LIMITS } from '../../src/operations/limits.ts'
import { execute } from '../../src/operations/operation.ts'
import { review } from '../../src/operations/review.ts'
import { playGame } from '../../tools/coach/play-game.ts'
import { composed } from '../game/games.ts'

const RENJU = { rule: 'renju', size: 15 } as const
const run = (operation, input: object) =>
  execute(operation, { budgetMs: 20, ...input }, DEFAULT_LIMITS)
const board = (position) => ({
  board: makeGrid(position),
  toMove: position.toMove,
  rule: position.rule,
})

/** Black's double three at f4 looks like the best point on the board. */
const TEMPTED = composed('d4 e4 f5 f6', 'k10 m13 b13 n2', 'black', RENJU)
/** White's four g8–j8 can be blocked only at k8, a double four. */
const TRAPPED = composed('f8 k9 k10 k11 l9 m10 n11', 'g8 h8 i8 j8 k12 o12', 'black', RENJU)
const STRENGTHS = [
  ...LEVELS.map((level) => ({ level })),
  ...[1, 4, 9, 15, 20].map((skill) => ({ skill })),
]

test.each(STRENGTHS)('%j never plays a forbidden point', (strength) => {
  for (const position of [TEMPTED, TRAPPED]) {
    for (let seed = 0; seed < 8; seed++) {
      expect(takeTurn(position, { ...strength, seed, work: 5000 }).position.foul).toBeNull()
    }
  }
})

test.each(RULES)('%s: games on every size are legal to the end', (rule) => {
  const contenders = [...LEVELS, 1, 6, 12]
  for (let size = 5; size <= 22; size++) {
    const [black, white] = [size, size + 3].map((index) => contenders[index % contenders.length])
    const game = playGame({ black, white }, size, 2000, { rule, size })
    if (!game.foul) continue
    const last = rewind(game, game.played.length - 1)
    expect(
      boardPoints(size)
        .filter((point) => isLegal(last, point))
        .map(makePoint),
    ).toEqual([])
  }
})

describe('in Renju', () => {
  test('a review grades a forbidden move as the blunder that lost, and says why', async () => {
    const moves = 'h8 h9 i8 g10 j9 i7 j10 k11 j8'
    const answer = await run(review, { moves, rule: 'renju', budgetMs: 60 })
    expect(answer.moves.at(-1)).toMatchObject({
      grade: 'blunder',
      winProbability: { after: 0 },
      reason: {
        code: 'forbidden',
        text: expect.stringContaining('j8 is forbidden for Black: it makes two threes'),
      },
    })
    expect(answer.losingMove).toBe(answer.moves.length)
    expect(answer.lesson.black).toMatchObject({ kind: 'forbidden-point', theme: 'forbidden-point' })
  })

  test('an analysis names the forbidden point, and scores it as a loss if asked', async () => {
    const { reason, score } = await run(analyze, { ...board(TEMPTED), only: 'f4' })
    expect([reason.code, score.winIn]).toEqual(['forbidden', -1])
    expect(reason.shapes).toMatchObject([{ type: 'forbidden', point: 'f4' }])
    expect(reason.shapes[0].stones.sort()).toEqual(['d4', 'e4', 'f5', 'f6'])
  })

  test('a four whose block is forbidden is a lost game, and not a four ignored', async () => {
    const { idea, reason, attempt } = await run(hint, { ...board(TRAPPED), step: 3, move: 'a1' })
    expect(idea.code).toBe('resist')
    expect(reason.text).toContain('Black cannot block at k8, a double four')
    expect(attempt.reason.text).toContain('Black cannot block at k8, a double four')
    expect(attempt.reason.code).not.toBe('ignored-four')
  })
})

test('under exactly five, six is no win and need not be blocked', async () => {
  const position = composed('e9 f9 g9 i9 j9', 'c3 e4 h2 k5 m3', 'black', {
    rule: 'standard',
    size: 15,
  })
  const { attempt } = await run(hint, { ...board(position), move: 'h9' })
  expect(attempt.reason.text).toContain('h9 makes six, which does not win here')
  const white = await run(hint, { ...board(position), toMove: 'white', move: 'd3' })
  expect(white.attempt.reason.code).not.toBe('ignored-four')
})
