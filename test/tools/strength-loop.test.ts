import { execFileSync } from 'node:child_process'
import { mkdtempSync, readFileSync, rmSync } from 'node:fs'
import { tmpdir } from 'node:os'
import { join } from 'node:path'
import { afterAll, expect, test } from 'vitest'
import { estimate, LLR_BOUND, logLikelihoodRatio } from '../../tools/arena/statistics.ts'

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
