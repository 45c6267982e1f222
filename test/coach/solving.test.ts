// What the solver and an analysis must agree on, at the same budget.
import { describe, expect, test } from 'vitest'
import { solve as solvePosition } from '#engine'
import { rewind } from '../../src/game/position.ts'
import { analyze } from '../../src/operations/analyze.ts'
import { DEFAULT_LIMITS } from '../../src/operations/limits.ts'
import { execute } from '../../src/operations/operation.ts'
import { makePosition } from '../../src/operations/schemas.ts'
import { solve } from '../../src/operations/solve.ts'
import { FREE_LIMITS, FREE_WORK, mixedGame } from '../../tools/coach/games.ts'
import { Checker } from '../../tools/puzzles/checker.ts'
import { composed } from '../game/games.ts'

/** The winner's positions in the last moves of each game. */
const endings = (seeds: number[]) =>
  seeds.flatMap((seed) => {
    const game = mixedGame(seed)
    const { length } = game.played
    return [3, 5, 7, 9, 11]
      .filter((back) => back < length)
      .map((back) => rewind(game, length - back))
  })

describe.each([
  ['default', DEFAULT_LIMITS, [1, 2, 3, 4]],
  ['Free', FREE_LIMITS, [1, 2, 3, 4, 5, 6, 7, 8, 9, 10, 11, 12]],
])('at the %s budget', async (_, limits, seeds) => {
  const pairs = []
  for (const position of endings(seeds).map(makePosition)) {
    const { score } = await execute(analyze, { position }, limits)
    pairs.push({ winIn: score.winIn ?? 0, solved: await execute(solve, { position }, limits) })
  }
  const wins = pairs.filter(({ solved }) => solved.result === 'win')

  test('an analysis sees every win by fours, and calls no solved win a loss', () => {
    expect(wins.length).toBeGreaterThan(5)
    for (const { winIn, solved } of wins) {
      expect(winIn).toBeGreaterThanOrEqual(solved.kind === 'vcf' ? 1 : 0)
    }
  })

  test("the solver settles nearly all of an analysis's wins, about as quickly, with a proof", () => {
    const proved = pairs.filter(({ winIn }) => winIn > 0)
    const lacking = proved.filter(({ winIn, solved }) =>
      solved.result === 'win'
        ? !solved.proof || solved.winIn > winIn + 2
        : solved.result !== 'none',
    )
    // An analysis may win by a quiet move, and some proofs are too large to send.
    expect(lacking.length).toBeLessThanOrEqual(Math.ceil(0.05 * proved.length))
  })

  test('where it finds none, it says for whom, and that a slower win may exist', () => {
    for (const { solved } of pairs.filter(({ solved }) => solved.result === 'none')) {
      expect(solved.text).toMatch(/^(Black|White), who is to move, .* a slower win may still exist/)
    }
  })
})

test("a small budget sends a whole proof, though the defender's fours can come in any order", () => {
  const position = composed('h8 i8 j9 j10 a1 a15 o3', 'b1 c1 d1 b15 c15 d15 n3 m3 l3', 'black')
  const { win } = solvePosition(position, { work: FREE_WORK / 2 })
  expect(new Checker(position).fault(win.proof, win.winIn)).toBeNull()
})
