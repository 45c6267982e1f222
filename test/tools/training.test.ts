import { expect, test } from 'vitest'
import { readMoveList } from '../../src/formats/move-list.ts'
import { seededRandom } from '../../src/game/random.ts'
import { DEFAULT_VARIANT } from '../../src/game/rules.ts'
import { openEngine } from '../../tools/train/engines.ts'
import { samplesOf } from '../../tools/train/game-samples.ts'
import { leavesOf } from '../../tools/train/leaves.ts'
import { orthogonalised } from '../../tools/train/muon.ts'
import {
  CERTAIN,
  IN_GAME,
  LOSS_SOON_CHANCE,
  SEARCHED_CHANCE,
  STONE_COUNT,
  UNKNOWN,
  WIN_CHANCE,
} from '../../tools/train/sample.ts'

const moves = readMoveList('h8 i9 j8 i8 i7 h6', 15)
const gameWith = (scores: number[]) => ({
  variant: DEFAULT_VARIANT,
  turns: moves.map((played, i) => ({ played, label: { best: played, score: scores[i] } })),
})

test("Muon's step keeps a gradient's directions and evens out their lengths", () => {
  const step = orthogonalised(Float32Array.of(0, 50, 0, 0, -1, 0, 0, 0), 4)
  expect([...step].map((number) => Math.sign(number) + 0)).toEqual([0, 1, 0, 0, -1, 0, 0, 0])
  for (const length of [step[1], -step[4]]) expect(Math.abs(length - 1)).toBeLessThan(0.35)
})

test("a game's value targets lean on how it went on, and its searched values do not", () => {
  const [last, ...earlier] = samplesOf(gameWith([0, 0, 0, 0, 0, -29990]), 1)
  expect([last[LOSS_SOON_CHANCE], last[IN_GAME]]).toEqual([CERTAIN, 1])
  expect(earlier.map((sample) => Math.round(sample[WIN_CHANCE] / CERTAIN))).toEqual([1, 0, 1, 0, 1])
  expect(earlier.map((sample) => sample[SEARCHED_CHANCE] / CERTAIN)).toEqual(Array(5).fill(0.5))
})

test("a search's leaves become samples with one label each", async () => {
  const engine = await openEngine('leaves')
  const random = seededRandom(1)
  const game = gameWith(Array(6).fill(0))
  const leaves = Array.from({ length: 30 }, () => leavesOf(engine, game, 10_000, random)).flat()
  const samples = leaves.map((leaf) => samplesOf(leaf, 1))
  expect(leaves.length).toBeGreaterThan(10)
  expect(new Set(leaves.map(({ turns }) => turns.length)).size).toBeGreaterThan(3)
  for (const [i, { turns }] of leaves.entries()) {
    const fields = samples[i].map((each) => [each[IN_GAME], each[WIN_CHANCE], each[STONE_COUNT]])
    expect(fields).toEqual([[0, UNKNOWN, turns.length - 1]])
  }
})
