// What must hold of every review and hint, whatever the network thinks.
import { describe, expect, test } from 'vitest'
import { FAULT_CODES } from '../../src/coach/faults.ts'
import { isFault } from '../../src/coach/grades.ts'
import { judgeMove, judgePosition, refuteMove } from '../../src/coach/judgement.ts'
import { findLosingMove } from '../../src/coach/losing-move.ts'
import { WORK_PER_MS } from '../../src/engine/budget.ts'
import { isLegal } from '../../src/game/forbidden.ts'
import { makePoint, parsePoint } from '../../src/game/point.ts'
import { rewind } from '../../src/game/position.ts'
import { stoneOf } from '../../src/game/stones.ts'
import { analyze } from '../../src/operations/analyze.ts'
import { hint } from '../../src/operations/hint.ts'
import { DEFAULT_LIMITS } from '../../src/operations/limits.ts'
import { execute } from '../../src/operations/operation.ts'
import { readPosition } from '../../src/operations/position-input.ts'
import { review } from '../../src/operations/review.ts'
import { makePosition } from '../../src/operations/schemas.ts'
import { BOT_WORK, FREE_LIMITS, mixedGame } from '../../tools/coach/games.ts'
import { pageBackwards, pageForwards } from '../../tools/coach/pages.ts'

const DEEPER = 20 * WORK_PER_MS
const fallOf = ({ winProbability: { before, after } }) => Math.round(1000 * (before - after))

describe.each([
  ['freestyle', 15, 1, 'default'],
  ['renju', 15, 2, 'default'],
  ['freestyle', 15, 3, 'Free'],
  ['freestyle', 20, 4, 'Free'],
  ['standard', 15, 5, 'Free'],
  ['standard', 7, 6, 'Free'],
  ['renju', 15, 7, 'Free'],
  ['renju', 22, 8, 'Free'],
  ['renju', 9, 9, 'Free'],
])('%s on %d, seed %d, at the %s budget', async (rule, size, seed, plan) => {
  const game = mixedGame(seed, { rule, size })
  const limits = plan === 'Free' ? FREE_LIMITS : DEFAULT_LIMITS
  const answer = await pageBackwards(game, limits)
  const { moves } = answer
  const positionBefore = ({ number }) => rewind(game, number - 1)

  test('every move is graded once, and its chance after is the next chance before', () => {
    expect(moves.map(({ move }) => move)).toEqual(game.played.map(makePoint))
    for (const [index, { winProbability, winIn }] of moves.slice(1).entries()) {
      const previous = moves[index]
      expect(winProbability.before).toBeCloseTo(1 - previous.winProbability.after, 2)
      expect(Math.sign(winIn.before ?? 0) + Math.sign(previous.winIn.after ?? 0)).toBe(0)
    }
  })

  test('the turning point is the largest fall, and a lost game names the move that lost it', () => {
    const largest = Math.max(...moves.map(fallOf))
    expect(answer.turningPoint && fallOf(moves[answer.turningPoint - 1])).toBe(
      largest >= 50 ? largest : null,
    )
    if (!game.status.endsWith('won')) return
    expect(game.status).not.toBe(`${moves[answer.losingMove - 1].player}-won`)
    expect(answer.lesson.decisive).toContain(answer.losingMove)
    expect(findLosingMove(game, BOT_WORK)?.player).toBe(moves[answer.losingMove - 1].player)
  })

  test("a side's accuracy is the mean of all its moves, however many pages they took", () => {
    for (const side of ['black', 'white']) {
      const own = moves.filter(({ player }) => player === side)
      const mean = own.reduce((sum, { accuracy }) => sum + accuracy, 0) / own.length
      expect(Math.abs(answer.accuracy[side] - mean)).toBeLessThanOrEqual(0.1)
    }
  })

  test('a sentence promises five only where that is proved', () => {
    for (const { reason, winIn } of moves) {
      if (/forces five/.test(reason.text)) expect(winIn.before, reason.text).toBeGreaterThan(0)
      if (/force five|loses/.test(reason.text))
        expect(winIn.after ?? winIn.before, reason.text).toBeLessThan(0)
    }
  })

  test('advice does not lose to threats, while there is hope', () => {
    const refuted = moves
      .filter(({ grade, winProbability }) => isFault(grade) && winProbability.before >= 0.1)
      .filter((graded) => refuteMove(positionBefore(graded), parsePoint(graded.best), DEEPER).line)
    expect(refuted).toEqual([])
  })

  test('grade and sentence agree, and a lost game is called lost', () => {
    for (const { grade, reason, winIn, move, best } of moves) {
      expect(FAULT_CODES.includes(reason.code), reason.text).toBe(isFault(grade))
      if (isFault(grade)) expect(best).not.toBe(move)
      if (winIn.before < 0) expect(reason.text).toContain('already lost')
      if (/already lost/.test(reason.text)) expect(winIn.before).toBeLessThan(0)
      if (/forced win/.test(reason.text)) expect(winIn.before).toBeGreaterThan(0)
      if (/passes over/.test(reason.text)) expect(winIn.after).toBeLessThan(0)
      if (reason.code === 'missed-win') expect(winIn.after ?? 0).toBeLessThanOrEqual(0)
    }
  })

  test('a deeper search contradicts no proof, and finds the advice legal', () => {
    for (const graded of moves) {
      const position = positionBefore(graded)
      expect(isLegal(position, parsePoint(graded.best))).toBe(true)
      if (graded.winIn.before === null) continue
      const [deeper] = judgePosition(position, { work: DEEPER }).lines
      expect((deeper.winIn ?? 0) * graded.winIn.before).toBeGreaterThanOrEqual(0)
      if (graded.winIn.before < 0 || !isFault(graded.grade)) continue
      expect(judgeMove(position, parsePoint(graded.best), DEEPER).line.value).toBeGreaterThan(0)
    }
  })

  test("a sentence's stones are on the board, in their player's colour", () => {
    for (const graded of moves) {
      const { cells } = positionBefore(graded)
      const added = [graded.move, graded.best, graded.refutation[0]]
      for (const { player, stones } of graded.reason.shapes) {
        expect(stones.length).toBeGreaterThan(0)
        for (const stone of stones.filter((stone) => !added.includes(stone))) {
          expect(cells[parsePoint(stone)]).toBe(stoneOf(player))
        }
      }
    }
  })

  test('a hint knows what an analysis knows, and grades a move as a review of it does', async () => {
    const position = makePosition(game)
    for (const { number, move } of moves.filter(
      ({ number }) => number % (plan === 'Free' ? 5 : 11) === 0,
    )) {
      const at = { position: makePosition(rewind(game, number - 1)) }
      const analysis = await execute(analyze, at, limits)
      const hinted = await execute(hint, { ...at, step: 3, move }, limits)
      expect(hinted).toMatchObject({ move: analysis.bestMove, reason: analysis.reason })
      expect(hinted.idea.text).not.toMatch(/\b[a-v]\d/)
      expect(hinted.focus.stones.length).toBeGreaterThan(0)
      expect(hinted.idea.code === 'resist').toBe(analysis.score.winIn < 0)
      expect(/\bwin\b/.test(hinted.idea.text)).toBe(analysis.score.winIn > 0)
      const oneMove = { position, from: number, to: number, budgetMs: analysis.search.budgetMs }
      const reviewed = await execute(review, oneMove, limits)
      expect(reviewed.moves[0]).toMatchObject(hinted.attempt)
    }
  })
})

test('pages by `from` meet without a jump', async () => {
  for (const seed of [1, 2, 3, 3007, 3015]) {
    const moves = await pageForwards(mixedGame(seed), FREE_LIMITS)
    for (const [index, { winProbability }] of moves.slice(1).entries()) {
      expect(winProbability.before).toBeCloseTo(1 - moves[index].winProbability.after, 2)
    }
  }
})

describe('positions that were once judged wrongly', () => {
  const P = 'j10 i11 i10 h10 j12 j11 k11 l12 l10 i13'
  const lastOf = async (moves: string, limits = DEFAULT_LIMITS) => {
    const answer = await execute(review, { moves, cursor: 'end', budgetMs: 200 }, limits)
    return answer.moves.at(-1)
  }

  test('a move that wins is not said to lead nowhere', async () => {
    expect((await lastOf(`${P} k10`, FREE_LIMITS)).reason.text).not.toMatch(/nowhere|passes over/)
    expect((await lastOf(`${P} k10`)).winIn.after).toBeGreaterThan(0)
  })

  test('a move that wins slowly is no mistake on any kind of page of the Free plan', async () => {
    const moves = `${P} k10 m10 m9 n8`
    for (const answer of [
      await pageBackwards(readPosition({ moves }), FREE_LIMITS),
      await execute(review, { moves, from: 13 }, FREE_LIMITS),
      await execute(review, { moves, from: 13, to: 13 }, FREE_LIMITS),
    ]) {
      const { grade } = answer.moves.find(({ number }) => number === 13)
      expect(['best', 'good', 'inaccuracy']).toContain(grade)
    }
  })

  test('a win is as quick as an analysis makes it, though the game took a longer way', async () => {
    const { moves } = await execute(review, { moves: `${P} k10 m10 m9 n8` }, DEFAULT_LIMITS)
    const { score } = await execute(analyze, { moves: P, only: 'k10' }, DEFAULT_LIMITS)
    expect(moves[10].winIn.after).toBeGreaterThan(0)
    expect(moves[10].winIn.after).toBeLessThanOrEqual(score.winIn)
  })

  test('the blocks that lose are not advised', async () => {
    const { reason } = await lastOf('g9 i11 g8 g11 j11 i9 i10 h9 h10 g10 f11 j10 g13 g7 h8 k9 f10')
    expect(reason.text).toContain('l8')
    expect(reason.text).not.toMatch(/h12|m7/)
  })

  test.each(['h8 a1 i8 o1 j8 a15', 'h8 a1 i8 o1 h9 a15'])(
    '%s ends in a fault, in a lost game',
    async (moves) => {
      const { grade, reason } = await lastOf(moves)
      expect(isFault(grade)).toBe(true)
      expect(reason.text).toContain('lost')
    },
  )

  test.each([
    ['f9 g8 e9 g7 g9 d9 f10', -1],
    ['f9 i6 e9 d9 f8 f7', 1],
  ])('a hint on %s gives the result whenever an analysis proves it', async (moves, sign) => {
    for (const limits of [DEFAULT_LIMITS, FREE_LIMITS]) {
      const { winIn } = (await execute(analyze, { moves }, limits)).score
      const { idea } = await execute(hint, { moves }, limits)
      expect([0, sign]).toContain(Math.sign(winIn ?? 0))
      expect(/force a win|is lost/.test(idea.text)).toBe(winIn !== null)
      if (sign < 0) expect(idea.text).toContain('lost')
    }
  })
})
