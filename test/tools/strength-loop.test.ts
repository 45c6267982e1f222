import { execFileSync } from 'node:child_process'
import { mkdtempSync, readFileSync, rmSync, writeFileSync } from 'node:fs'
import { tmpdir } from 'node:os'
import { join } from 'node:path'
import { afterAll, expect, test } from 'vitest'
import { estimate, LLR_BOUND, logLikelihoodRatio } from '../../tools/arena/statistics.ts'
import { CERTAIN, lengthAt, WIN_CHANCE } from '../../tools/train/sample.ts'

const folder = mkdtempSync(join(tmpdir(), 'gomoku-'))
afterAll(() => rmSync(folder, { recursive: true }))

const run = (tool: string, ...args: string[]) =>
  execFileSync(process.execPath, [`tools/${tool}.ts`, ...args], { encoding: 'utf8' })

test('Elo and its interval follow the pairs', () => {
  const pairs = Array.from({ length: 200 }, (_, i) => (i % 2 ? 1 : 0.5))
  const { score, elo, low, high } = estimate(pairs)
  expect([score, ...[elo, low, high].map(Math.round)]).toEqual([0.75, 191, 160, 225])
  expect(logLikelihoodRatio(pairs, 20)).toBeGreaterThan(LLR_BOUND)
  expect(logLikelihoodRatio(Array(200).fill(0.5), 20)).toBeLessThan(-LLR_BOUND)
})

test('the loop plays, trains and judges, and a stopped run goes on to the same result', () => {
  const [whole, resumed] = ['whole', 'resumed'].map((name) => join(folder, name))
  const small = '--rules renju --openings 20 --work 3000 --pairs 2 --match-work 2000'.split(' ')
  const loop = (path: string, generations: string) =>
    run('loop', ...small, '--folder', path, '--generations', generations)
  expect(loop(whole, '2')).toMatch(/generation 1, renju, 4 games, (kept|dropped): /)
  for (const generations of ['1', '2']) loop(resumed, generations)
  for (const name of ['results.txt', 'games-1.txt', 'challenger.bin']) {
    expect(Buffer.compare(readFileSync(join(resumed, name)), readFileSync(join(whole, name)))).toBe(
      0,
    )
  }
  const weights = ['--weights', join(whole, 'challenger.bin')]
  const tuned = run('tune', '--out', whole, '--pairs', '1', '--work', '2000', ...weights)
  expect(tuned).toMatch(/futilitySlope: \d+/)
})

test("leaves go through a samples file, and the trainer learns a teacher's labels from it", () => {
  const [games, samples, out] = ['games.txt', 'leaves.samples', 'next.bin'].map((name) =>
    join(folder, name),
  )
  const labelled = (moves: string) => moves.replaceAll(/\w+/g, '$&:$&:0')
  const lines = ['h8 i9 j8 i8 i7 h6', 'h8 h9 j9 i8 g10 i10'].map((moves) => `${labelled(moves)}\n`)
  writeFileSync(games, lines.join(''))
  run('positions', '--out', samples, '--share', '1', '--work', '60000', games)
  const train = (passes: number) => {
    const recipe = JSON.stringify({ passes, batch: 32, rate: 0.003 })
    const report = run('train', '--out', out, '--recipe', recipe, samples)
    return [...report.matchAll(/held out value ([\d.]+)/g)].map(([, error]) => Number(error))
  }
  // The labels are the network's own, until the teacher calls every position won.
  expect(train(0.1)[0]).toBeLessThan(0.0001)
  const numbers = new Uint16Array(Uint8Array.from(readFileSync(samples)).buffer)
  for (let at = 0; at < numbers.length; at += lengthAt(numbers, at))
    numbers[at + WIN_CHANCE] = CERTAIN
  writeFileSync(samples, numbers)
  const errors = train(3)
  expect(errors.at(-1)).toBeLessThan(errors[0] / 3)
  writeFileSync(samples, numbers.subarray(0, -1))
  expect(() => train(1)).toThrow('ends in the middle of a sample')
  expect(() => run('train', '--from', games, games)).toThrow('a network of another shape')
})

test.runIf(process.platform === 'linux')(
  'the arena plays paired games between two commands',
  () => {
    const engine = `'${process.execPath}' tools/candidate.ts`
    const settings = ['--a', 'max_work 27000', '--b', 'max_work 27000', '--games', '2']
    const report = run('arena', ...settings, engine, engine)
    expect(report).toMatch(/^A scores 50.0%/)
    expect(report).toMatch(/B CPU ms a move: median \d/)
  },
)
