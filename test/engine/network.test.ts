import { afterAll, expect, test } from 'vitest'
import { hashLow, play, setUp, stoneCount, undo } from '../../src/engine/board.ts'
import { NAT } from '../../src/engine/evaluator.ts'
import { loadWeights, network } from '../../src/engine/network/network.ts'
import { situationOf } from '../../src/engine/network/situation.ts'
import { pointOf, rankOf } from '../../src/engine/packing.ts'
import { boardPoints, centreOf } from '../../src/game/point.ts'
import { fromMoves } from '../../src/game/position.ts'
import { DEFAULT_VARIANT, RULES } from '../../src/game/rules.ts'
import { SYMMETRIES, transformPoint } from '../../src/game/symmetry.ts'
import { readWeights, SHIPPED_WEIGHTS } from '../../tools/train/engines.ts'
import {
  AS_IN_SEARCH,
  learn,
  loadModel,
  predict,
  saveModel,
  step,
} from '../../tools/train/model.ts'
import { makeSample, SITUATION } from '../../tools/train/sample.ts'
import { crowdedMoves, emptyPoints, TACTICS, variantOf } from './positions.ts'

const shipped = readWeights(SHIPPED_WEIGHTS)
afterAll(() => loadWeights(shipped.buffer))

function startAt(moves: readonly number[], variant) {
  setUp(fromMoves(moves, variant))
  network.start(variant)
}

/** The kernel's view of a position, whose last two moves are played as a search plays them. */
function ask(moves: readonly number[], variant = DEFAULT_VARIANT) {
  startAt(moves.slice(0, -2), variant)
  for (const ply of [moves.length - 2, moves.length - 1]) play(ply % 2, moves[ply])
  return answer(moves, variant)
}

function answer(moves: readonly number[], variant) {
  const points = emptyPoints(fromMoves(moves, variant).cells)
  const value = network.value(moves.length % 2)
  network.candidates.set(points)
  const likeliest = [...network.policy(moves.length % 2, points.length)]
  return { value, likeliest, packed: [...network.candidates.subarray(0, points.length)] }
}

test('the incremental state equals a fresh one, after moves, take-backs and other games', () => {
  for (let seed = 0; seed < 15; seed++) {
    const variant = variantOf(seed)
    const moves = crowdedMoves(seed, 24, variant)
    startAt([], variant)
    for (const [ply, move] of moves.entries()) {
      play(ply % 2, moves.at(-1)!)
      if (ply % 3 === 0) network.value(0)
      undo()
      play(ply % 2, move)
      if (ply % 4 === 0) network.value(1)
    }
    const incremental = answer(moves, variant)
    ask(crowdedMoves(seed, 24, variantOf(seed + 4)), variantOf(seed + 4))
    expect(incremental).toEqual(ask(moves, variant))
  }
})

test('two positions whose hashes share their low half are told apart', () => {
  const points = boardPoints(15)
  const met = new Map<number, number[]>()
  const put = (stones: number[]) => stones.map((point, ply) => play(ply % 2, point))
  const takeBack = (stones: number[]) => stones.map(() => undo())
  startAt([], DEFAULT_VARIANT)
  for (let n = 0; ; n++) {
    const stones = [0, 1, 2].map((i) => points[3 * (Math.floor(n / 75 ** i) % 75) + i])
    put(stones)
    const hash = hashLow[stoneCount()]
    const twin = met.get(hash)
    if (twin) network.value(1)
    takeBack(stones)
    met.set(hash, stones)
    if (!twin) continue
    put(twin)
    expect(answer(twin, DEFAULT_VARIANT)).toEqual(ask(twin))
    return
  }
})

test('all eight orientations have one value', () => {
  const moves = TACTICS[0].position.moves!
  const values = SYMMETRIES.map((s) => ask(moves.map((move) => transformPoint(move, s, 15))).value)
  expect(new Set(values).size).toBe(1)
})

test('stones far from every edge have one value on all sizes', () => {
  const valueOn = (size: number) =>
    ask(
      [0, 1, 22].map((step) => centreOf(size) + step),
      { rule: 'freestyle', size },
    ).value
  expect(valueOn(22)).toBe(valueOn(21))
})

test('the shortlist is the top of the policy, in order', () => {
  const { position } = TACTICS[1]
  const { likeliest, packed } = ask(position.moves!)
  expect(packed.map(pointOf)).toEqual(emptyPoints(position.cells))
  expect(likeliest).toEqual(packed.sort((a, b) => b - a).slice(0, 8))
})

test.each(RULES)(
  'the weights are a checkpoint for %s: it learns, and the kernel then agrees with it',
  (rule) => {
    loadModel(shipped, rule)
    expect(Buffer.compare(saveModel(shipped, rule), shipped)).toBe(0)
    const samples = Array.from({ length: 32 }, (_, seed) => {
      const { size } = variantOf(seed)
      const variant = { rule, size }
      const moves = crowdedMoves(seed, 9 + (seed % 16), variant)
      const best = moves.pop()
      const facts = { situation: situationOf(setUp(fromMoves(moves, variant))), defences: [] }
      const labels = {
        likeliest: [best],
        winChance: seed % 3 ? 0.2 : 0.8,
        searchedChance: seed % 3 ? 0.3 : 0.7,
        winSoon: 0,
        lossSoon: 0,
      }
      const [leaf, inGame] = [false, true].map((isInGame) =>
        makeSample(variant, moves, facts, { ...labels, isInGame }),
      )
      return { variant, moves, leaf, taught: seed % 2 ? inGame : leaf }
    })
    const losses = Array.from({ length: 25 }, () => {
      const each = samples.map(({ taught }) => learn(taught, AS_IN_SEARCH, 0.2))
      step(0.0005, 0)
      return each.reduce((sum, loss) => sum + loss.value + loss.policy, 0)
    })
    expect(losses.at(-1)).toBeLessThan(losses[0] / 2)

    loadWeights(saveModel(shipped, rule).buffer)
    expect(new Set(samples.map(({ leaf }) => leaf[SITUATION])).size).toBeGreaterThan(3)
    for (const { variant, moves, leaf } of samples) {
      const floats = predict(leaf)
      const kernel = ask(moves, variant)
      expect(Math.abs(kernel.value / 200 - floats.value)).toBeLessThan(0.06)
      const errors = kernel.packed.map((packed, i) => rankOf(packed) / NAT - floats.policy[i])
      const span = Math.max(...floats.policy) - Math.min(...floats.policy)
      expect(Math.max(...errors) - Math.min(...errors)).toBeLessThan(0.05 + span / 100)
    }
  },
)
