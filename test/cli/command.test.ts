import { mkdtempSync, readFileSync, rmSync, writeFileSync } from 'node:fs'
import { tmpdir } from 'node:os'
import { join } from 'node:path'
import { afterAll, describe, expect, test } from 'vitest'
import { readGame } from '../../src/cli/game-source.ts'
import { app } from '../../src/http/app.ts'
import { MAX_BODY_BYTES } from '../../src/http/body.ts'
import { operations } from '../../src/operations/registry.ts'
import { run, serve } from './command.ts'

const folder = mkdtempSync(join(tmpdir(), 'gomoku-cli-'))
afterAll(() => rmSync(folder, { recursive: true }))

function file(name: string, content: string): string {
  writeFileSync(join(folder, name), content)
  return join(folder, name)
}

const SGF = '\uFEFF(;GM[4]SZ[15];B[hh];W[ao];B[ih];W[am];B[jh];W[ak];B[kh];W[oa];B[lh])\r\n'

test('--json prints the body of the route', async () => {
  const response = await app.request('/v1/analyze?moves=h8i9&budgetMs=5&lines=2')
  const { stdout, status } = run(['analyze', 'h8 i9', '--json', '--budget-ms', '5', '--lines=2'])
  expect(stdout).toBe(`${await response.text()}\n`)
  expect(status).toBe(0)
})

test('analyze shows a board and words, for a move of a file', () => {
  const { stdout } = run(['analyze', file('game.sgf', SGF), '--at-move', '8', '--budget-ms', '5'])
  expect(stdout).toContain(' 8 . . . . . . . X X X X . . . . 8')
  expect(stdout).toMatch(/Best move: [gl]8/)
  expect(stdout).toContain("Black's open four h8 i8 j8 k8")
})

test('review reads standard input', () => {
  const { stdout } = run(['review', '--budget-ms', '30'], SGF)
  expect(stdout).toMatch(/ 6\. +White +a5 .*open three/)
  expect(stdout).toMatch(/Accuracy: Black [\d.]+%, White [\d.]+%/)
})

test('solve gives a win, or says that there is none', () => {
  const won = run(['solve', 'h8', 'a1', 'i8', 'a3', 'j8', 'o1']).stdout
  expect(won).toMatch(/Black wins by continuous fours.*\nLine: [gk]8/)
  expect(run(['solve', '']).stdout).toContain('has no win by continuous threats')
})

test('every operation is a command', () => {
  const { stdout } = run(['--help'])
  for (const name of Object.keys(operations)) {
    expect(stdout).toContain(`\n  ${name.replace(/[A-Z]/g, '-$&').toLowerCase()} `)
  }
})

test('a hint goes as far as the step asked for', () => {
  const { stdout } = run(['hint', 'h8 a1 i8 a3 j8 g8 k8', '--step', '3', '--budget-ms', '5'])
  expect(stdout).toContain('Line: l8')
})

test('a puzzle is shown, and its solution is accepted', () => {
  const [, id] = /check-puzzle (\w+)/.exec(run(['daily-puzzle']).stdout)!
  const [, answer] = /Answers: (\w+)/.exec(run(['puzzle-solution', id]).stdout)!
  expect(run(['check-puzzle', id, answer]).stdout).toMatch(/Verdict: (correct|solved)/)
})

test('an empty list of puzzles says where to look', () => {
  const { stdout } = run(['list-puzzles', '--rule', 'renju', '--theme', 'double-three'])
  expect(stdout).toMatch(/^No puzzle fits.*puzzle-themes/)
})

test('files are written as the routes send them', async () => {
  const output = join(folder, 'board.png')
  run(['board-png', 'h8 i9', '--numbers', '-o', output])
  const response = await app.request('/v1/board.png?moves=h8i9&numbers=true')
  expect(readFileSync(output)).toEqual(Buffer.from(await response.arrayBuffer()))
  expect(run(['review-sgf', '--budget-ms', '30'], SGF).stdout).toMatch(/^\(;.*;W\[ak\].*C\[/s)
})

test('a rule, a size and a skill come from the schema', () => {
  const args = ['move', 'k11 t20', '--rule', 'renju', '--size', '20', '--skill', '3', '--json']
  expect(JSON.parse(run(args).stdout).position).toMatchObject({ rule: 'renju', size: 20 })
})

test('the game that a move prints can be given back', () => {
  const { stdout } = run(['move', 'e5', '--size', '9', '--first', 'white', '--skill', '1'])
  expect(stdout).toMatch(/\nGame: e5 [a-i]\d --size 9 --first white\n$/)
})

test('a script must say which game of several it means', () => {
  const games = '(;PB[Ann]PW[Bo];B[hh])(;PB[Cy]PW[Di];B[aa])'
  expect(run(['threats'], games).stderr).toMatch(/with --game, from 1 to 2.*"Cy" vs "Di"/)
  expect(
    JSON.parse(run(['threats', '--game', '2', '--json'], games).stdout).position.moves,
  ).toEqual(['a15'])
})

test('gomocup prints the protocol and nothing else', () => {
  const { stdout } = run(['gomocup'], 'START 15\nINFO timeout_turn 5\nTURN 7,7\nEND\n')
  expect(stdout).toMatch(/^OK\n\d+,\d+\n$/)
})

test.each([
  [['--help'], 'Questions:'],
  [['review', '--help'], '--from <n>'],
  [['serve', '-h'], '--port <number>'],
  [['gomocup', '--help'], 'timeout_turn'],
])('%j explains itself', (args, text) => {
  expect(run(args)).toMatchObject({ status: 0, stdout: expect.stringContaining(text) })
})

test.each([
  [[], 2, 'no command'],
  [['analyse'], 2, "unknown command 'analyse' (Did you mean analyze?)"],
  [['help', 'analyse'], 2, "unknown command 'analyse' (Did you mean analyze?)"],
  [['move', 'h8', '--rule', 'caro'], 1, '--rule must be "freestyle", "standard" or "renju"'],
  [['analyze', 'h8', '--budget', '5'], 2, 'Did you mean --budget-ms?'],
  [['analyze', 'h8', '--lines', '--json'], 2, 'needs a value'],
  [['analyze', 'h8', '--lines', '11'], 1, ' --lines must be at most 10'],
  [['threats', '(;AB[aa][bb]C[toMove])'], 1, 'so --to-move must say'],
  [['move', 'h8', '--level', 'easy', '--skill', '3'], 1, 'give --level or --skill'],
  [['threats', 'h8 s19'], 1, 'give --size'],
  [['analyze', 'h8', '--only', 'h9', 'i9'], 2, 'i9 may belong to --only or to the game'],
  [['review', file('one.sgf', SGF), 'h8'], 2, 'one file at a time'],
  [['analyze', 'h8 i9 h8'], 1, 'move 3: h8 is already taken'],
  [['analyze', 'h8', '--lines', '2', '--lines', '3'], 1, 'lines is given twice'],
  [['puzzle'], 2, "missing required argument 'id'"],
  [['review'], 1, 'cannot read standard input: it is empty'],
  [['serve', '--port', 'http'], 2, 'must be a number'],
])('%j is a mistake, told in one line', (args, status, text) => {
  const result = run(args)
  expect(result).toMatchObject({ status, stdout: '' })
  expect(result.stderr).toMatch(/^gomoku-api: [^\n]+\n$/)
  expect(result.stderr).toContain(text)
})

test.each([
  ['missing.sgf', 'no such file'],
  ['games/missing', 'no such file'],
  [folder, 'directory'],
  [file('huge.txt', ' '.repeat(MAX_BODY_BYTES + 1)), `larger than ${MAX_BODY_BYTES} bytes`],
])('%s cannot be read', async (name, text) => {
  await expect(readGame([name])).rejects.toThrow(text)
})

test.each([
  '1.h8 2.i9',
  'h8 i9 1/2-1/2',
  'https://www.gomocalc.com/#/h8i9',
  'gomocalc.com/#/h8i9',
  'renjuportal.com/board?mvs=7786',
  '(;B[hh]C[a/b.txt])',
])('%s is a game, not the name of a file', async (text) => {
  expect(String(await readGame([text]))).toBe(text)
})

describe('serve', () => {
  test('listens on loopback, reads its settings, and says when its port is taken', async () => {
    const { url, stop } = await serve({ MAX_BUDGET_MS: '3' })
    try {
      expect(url).toMatch(/^http:\/\/127\.0\.0\.1:/)
      const response = await fetch(`${url}/v1/analyze`, { method: 'POST', body: 'h8 i9' })
      expect((await response.json()).search.budgetMs).toBe(3)
      expect((await (await fetch(`${url}/assets/none.js`)).json()).code).toBe('not-found')
      const second = run(['serve', '--port', new URL(url).port])
      expect(second).toMatchObject({ status: 1, stderr: expect.stringContaining('in use') })
    } finally {
      stop()
    }
  })

  test('does not start with a bad setting', () => {
    expect(run(['serve', '--port', '0'], '', { API_KEYS: ' ' })).toMatchObject({
      status: 1,
      stderr: expect.stringContaining('the setting API_KEYS'),
    })
  })
})
