import { describe, expect, test } from 'vitest'
import { critique } from '../../src/coach/critique.ts'
import { isFault } from '../../src/coach/grades.ts'
import { lessonOf } from '../../src/coach/lesson.ts'
import { findLosingMove } from '../../src/coach/losing-move.ts'
import { getPuzzle } from '../../src/coach/puzzles/catalogue.ts'
import { stepFrom, survey } from '../../src/coach/step.ts'
import { findLoss } from '../../src/coach/summary.ts'
import { readRecord } from '../../src/formats/record.ts'
import { makePoint, parsePoint } from '../../src/game/point.ts'
import { analyze } from '../../src/operations/analyze.ts'
import { DEFAULT_LIMITS } from '../../src/operations/limits.ts'
import { execute } from '../../src/operations/operation.ts'
import { review, reviewSgf } from '../../src/operations/review.ts'
import { DRAWN_GAME, game } from '../game/games.ts'

const GAME = 'h8 i9 i8 j10 j8 a1 k8 g8 l8'
const run = (input: object, limits = DEFAULT_LIMITS) =>
  execute(review, { budgetMs: 30, ...input }, limits)

/** The review of one move from a composed position, given as SGF set-up. */
async function gradeOf(black: string, white: string, move: string) {
  const sgf = (points: string) =>
    points
      .split(' ')
      .map((point) => `[${point[0]}${'onmlkjihgfedcba'[Number(point.slice(1)) - 1]}]`)
      .join('')
  const { moves } = await run({
    record: `(;AB${sgf(black)}AW${sgf(white)};B${sgf(move)})`,
    budgetMs: 10,
  })
  return moves[0]
}

describe('a move', () => {
  test.each([
    ['h8 i8 j8 k8', 'a1 a2 a3 a4', 'l8', 'best', 'win', 'l8 completes h8–l8 and wins.'],
    [
      'h8 i8 j8 k8',
      'a1',
      'c3',
      'blunder',
      'missed-five',
      'c3 misses a five, though it still wins; g8 or l8 would have won at once.',
    ],
    ['h8', 'a1 a2 a3 a4', 'a5', 'forced', 'block-four', "a5 blocks White's four a1–a4"],
    [
      'h8',
      'a1 a2 a3 a4',
      'h9',
      'blunder',
      'ignored-four',
      "h9 ignores White's four a1–a4; a5 was needed.",
    ],
    ['o15', 'a1 a2 a3 a4 h8 i8 j8', 'h9', 'blunder', 'ignored-four', 'lost, but a5 blocks it'],
    [
      'o15',
      'a1 a2 a3 a4 h8 i8 j8',
      'a5',
      'forced',
      'block-four',
      "White's open three h8–j8 still stands",
    ],
    [
      'h8 i9 i7',
      'c3 d3 e3',
      'a1',
      'blunder',
      'ignored-three',
      "a1 ignores White's open three c3–e3; ",
    ],
    ['h8 i9 i7', 'c3 d3 f3', 'a1', 'blunder', 'ignored-three', "White's broken three c3–f3"],
    ['h8 i8 j8', 'c3 d3 e3', 'a15', 'blunder', 'ignored-three', 'makes the open four'],
    ['o15', 'c3 d3 e3 h8 i8 j8', 'a15', 'inaccuracy', 'ignored-three', 'the game was already lost'],
    ['o15', 'h8 i8 j8 k8', 'g8', 'best', 'block-four', 'l8 still makes five'],
    ['h8 i8 j8', 'c3 d3 e4 e5 c5', 'a15', 'blunder', 'missed-win', 'a forced win'],
    ['h8 i8 j8 a1 a2 a3', 'o15', 'a4', 'good', 'forced-win', 'a4 makes the four a1–a4'],
  ])('%s against %s, playing %s, is %s', async (black, white, move, grade, code, text) => {
    expect(await gradeOf(black, white, move)).toMatchObject({
      grade,
      reason: { code, text: expect.stringContaining(text) },
    })
  })

  test('that is a fault comes with the better line and its refutation', async () => {
    const { best, bestLine, refutation, winProbability } = await gradeOf(
      'h8 i9 i7',
      'c3 d3 e3',
      'a1',
    )
    expect(['b3', 'f3']).toContain(best)
    expect(bestLine[0]).toBe(best)
    expect(refutation).toHaveLength(3)
    expect(winProbability.after).toBe(0)
  })

  test('that is the only one left is no fault', async () => {
    const { moves } = await run({ moves: DRAWN_GAME.map(makePoint), from: 225 })
    expect(moves).toMatchObject([{ number: 225, player: 'black', grade: 'best' }])
  })
})

describe('given the scores', () => {
  /** The critique of the first move of `played`, beside that of `best`. Each is a value and its line. */
  function critiqueOf(moves: string, best, played, isRough = false) {
    const [better, own] = [best, played].map(([value, line, winIn = null]) => {
      const pv = line.split(' ').map((point) => parsePoint(point))
      return { move: pv[0], value, winIn, pv }
    })
    const comparison = { best: better, played: own, before: better, isRough }
    return critique(stepFrom(survey(game(moves)), own.move), comparison, true)
  }

  test.each([
    [300, true, 'inaccuracy'],
    [300, false, 'blunder'],
    [200, true, 'blunder'],
  ])('a fall from a large lead to %d, if rough is %s, is graded %s', (value, isRough, grade) => {
    expect(critiqueOf('h8 a1', [1200, 'i9'], [value, 'h9'], isRough).grade).toBe(grade)
  })

  test('a poor first move is not said to be far from the stones', () => {
    const { reason, lapse } = critiqueOf('', [300, 'h8'], [100, 'c3 d4'])
    expect(reason.text).toMatch(/^c3 lets White play d4/)
    expect(lapse).toBe('slow-move')
  })

  test('a better move that does the same is told apart by the stones that it reaches', () => {
    expect(critiqueOf('h8 l9', [300, 'i9'], [100, 'g7 i9']).reason.text).toContain(
      "i9 looks stronger: it makes an open two with h8, as g7 does, but also takes room from White's l9.",
    )
    expect(critiqueOf('h8', [-400, 'i9'], [-900, 'd4 h7']).reason.text).toContain(
      "i9 looks stronger: it takes room from Black's h8, as d4 does, but from closer.",
    )
  })

  test.each([
    ['stays close', 'good', 'h8', [-480, 'h9']],
    ['loses half of it', 'inaccuracy', 'h8', [-620, 'h9']],
    ['loses most of it', 'mistake', 'h8', [-900, 'h10']],
    ['loses by a long win', 'mistake', 'h8 h9 i8', [-10_000, 'i9', -12]],
    ['goes to a corner', 'blunder', 'h8', [-900, 'a1']],
    ['ignores a three', 'blunder', 'h8 h9 i8 i9 j8', [-10_000, 'j9', -2]],
  ])('with a chance of 10%, a move that %s is graded %s', (_, grade, moves, played) => {
    expect(critiqueOf(moves, [-440, 'g8'], played).grade).toBe(grade)
  })

  test('a move that is not proved to lose only seems to let a win slip', () => {
    const won = [10_000, 'j8', 9]
    expect(critiqueOf('h8 a1 i8 o1', won, [0, 'h9']).reason.text).toMatch(/^h9 seems to let/)
    expect(critiqueOf('h8 a1 i8 o1', won, [-10_000, 'h9', -9]).reason.text).toMatch(
      /^h9 passes over/,
    )
  })

  test('a move that is proved to lose is not also said to look lost', () => {
    const { reason } = critiqueOf('h8 i9 h7', [-900, 'h9'], [-10_000, 'h6 i7', -9])
    expect(reason.text).toMatch(/but loses: .*; the game looked lost already\.$/)
  })

  test.each([
    ['blunder', 0.6, 0.1, "Black's loss began at move 1"],
    ['good', 0.06, 0.03, "Black's loss began at move 1"],
    ['blunder', 0.6, 0, 'Black lost the game at move 1'],
  ])('the lesson of a losing move, %s, from %d to %d, says "%s"', (grade, before, after, text) => {
    const marks = [{ number: 1, player: 'black', move: 0, before, after, grade }]
    const summary = { losingMove: 1, turningPoint: 1 }
    expect(lessonOf(marks, summary, 'freestyle').text).toContain(text)
  })
})

describe('a game', () => {
  test('has accuracies that are the means of its moves, and turns at its largest drop', async () => {
    const { moves, accuracy, turningPoint, next } = await run({
      moves: 'h8 h9 i8 i9 j8 g8 a1 j9 a3 k9',
    })
    const black = moves.filter(({ player }) => player === 'black')
    const drops = moves.map(({ winProbability }) => winProbability.before - winProbability.after)
    expect(accuracy.black).toBeCloseTo(black.reduce((sum, move) => sum + move.accuracy, 0) / 5, 0)
    expect(drops[turningPoint - 1]).toBe(Math.max(...drops))
    expect(Math.min(...drops)).toBeGreaterThanOrEqual(0)
    expect(next).toBeNull()
  })

  test('is graded in pages under a small cap, each move once', async () => {
    const free = { ...DEFAULT_LIMITS, maxBudgetMs: 6, maxReviewBudgetMs: 6 }
    const pages = []
    for (let from = 1; from; from = pages.at(-1).next)
      pages.push(await run({ moves: GAME, from }, free))
    expect(pages.length).toBeGreaterThan(1)
    expect(pages[0].search.budgetMs).toBe(6)
    expect(pages.flatMap(({ moves }) => moves.map(({ move }) => move)).join(' ')).toBe(GAME)
  })

  test('pages backwards by cursor, and the last page sums up every move', async () => {
    const free = { ...DEFAULT_LIMITS, maxBudgetMs: 6, maxReviewBudgetMs: 6 }
    const moves = 'h8 h9 i8 i9 j8 g8 a1 j9 a3 k9 g9 l9'
    const pages = [await run({ moves, cursor: 'end' }, free)]
    while (pages[0].cursor) pages.unshift(await run({ moves, cursor: pages[0].cursor }, free))
    const black = pages.flatMap((page) => page.moves).filter(({ player }) => player === 'black')
    expect(pages.length).toBeGreaterThan(1)
    expect(pages[0].accuracy.black).toBeCloseTo(
      black.reduce((sum, move) => sum + move.accuracy, 0) / 6,
      0,
    )
    expect(pages[0].losingMove % 2).toBe(1)
    await expect(run({ moves: GAME, cursor: pages[1].cursor })).rejects.toThrow('cursor must be')
    await expect(run({ moves, cursor: pages[1].cursor.slice(4) })).rejects.toThrow('cursor must be')
  })

  test('ends with a lesson whose puzzles train the mistake', async () => {
    const { lesson } = await run({ moves: 'h8 i9 i8 j10 j8 k11 g8 l12 f8', from: 6, to: 7 })
    expect(lesson.white).toMatchObject({
      kind: 'ignored-open-three',
      moves: [6],
      theme: 'open-three',
    })
    expect(lesson.white.puzzles.map((id) => getPuzzle(id).theme)).toEqual(
      Array(3).fill('open-three'),
    )
  })

  test('can list its faults alone, and still sums up every move', async () => {
    const [all, faults] = [await run({ moves: GAME }), await run({ moves: GAME, faultsOnly: true })]
    const listed = all.moves.filter(
      ({ grade, number }) => isFault(grade) || number === all.losingMove,
    )
    expect(listed.length).toBeLessThan(all.moves.length)
    expect(faults).toEqual({ ...all, moves: listed })
  })

  test("gives the record's names and result", async () => {
    expect(await run({ record: '(;PB[Ann]PW[Bo]RE[W+R];B[hh];W[ii])' })).toMatchObject({
      players: { black: 'Ann', white: 'Bo' },
      result: 'white-won',
    })
  })

  test.each([
    ['resigned', '(;RE[W+R];B[hh];W[ii];B[aa];W[jh];B[oo])', 1],
    ['lost on time from an even position', '(;RE[W+T];B[hh];W[ii])', null],
  ])('that was %s names a losing move only if it had one', async (_, record, parity) => {
    const { losingMove } = await run({ record })
    expect(losingMove && losingMove % 2).toBe(parity)
  })

  test('was lost where hope ended, though an earlier fall was larger', () => {
    const swings = [
      [1, 'black', 1, 0.4],
      [2, 'white', 0.6, 0.6],
      [3, 'black', 0.4, 0.1],
      [4, 'white', 0.9, 0.9],
      [5, 'black', 0.1, 0],
    ].map(([number, player, before, after]) => ({ number, player, before, after }))
    expect(findLoss(swings, 'black')).toEqual({ number: 3, isFinal: true })
  })

  test('that was lost has its losing move found in one small search', () => {
    expect(findLosingMove(game('h8 i9'), 100_000)).toBeNull()
    expect(findLosingMove(game(GAME), 100_000)).toMatchObject({ player: 'white' })
  })

  test('gets one move graded on the least budget', async () => {
    expect(await run({ moves: GAME, from: 6, budgetMs: 1 })).toMatchObject({
      moves: [{ number: 6, reason: { code: 'ignored-three' } }],
      accuracy: { black: null },
      next: 7,
    })
  })

  test('is graded from and to the moves asked for', async () => {
    const { moves, next } = await run({ moves: GAME, from: 3, to: 4 })
    expect([moves.map(({ number }) => number), next]).toEqual([[3, 4], null])
    expect((await run({ moves: '' })).moves).toEqual([])
    expect((await run({ moves: '', to: 1 })).moves).toEqual([])
  })

  test('with a pass keeps each move with its player', async () => {
    const { moves } = await run({ record: '(;B[hh];W[];B[ih];W[jh])' })
    expect(moves.map(({ player }) => player)).toEqual(['black', 'black', 'white'])
  })

  test.each([
    [{ moves: GAME, from: 10 }, 'the game ends at move 9'],
    [{ moves: GAME, from: 4, to: 3 }, 'before from'],
    [{ board: '112x112' }, 'a review needs moves'],
  ])('%j is refused', (input, detail) => expect(run(input)).rejects.toThrow(detail))

  test('lets other work run meanwhile, and is not changed by it', async () => {
    const input = { moves: 'h8 i9 j8 i8 i7 g9 h9', budgetMs: 100 }
    const alone = await run(input)
    let turns = 0
    const timer = setInterval(() => {
      turns++
      execute(analyze, { moves: 'g7 h7', budgetMs: 2 }, DEFAULT_LIMITS)
    }, 0)
    const overlapped = await run(input).finally(() => clearInterval(timer))
    expect(turns).toBeGreaterThan(0)
    expect(overlapped).toEqual(alone)
  })

  test('as SGF carries the sentences and variations, and reads back', async () => {
    const sgf = await execute(
      reviewSgf,
      { moves: 'h8 h9 i8 i9 j8 g8 a1 j9 a3 k9', budgetMs: 30 },
      DEFAULT_LIMITS,
    )
    expect(sgf).toContain("a3 ignores White's open three h9–j9")
    expect(sgf).toMatch(/\(;B\[\w\w\]BM\[2\]C\[blunder: /)
    expect(readRecord(sgf).position).toEqual(game('h8 h9 i8 i9 j8 g8 a1 j9 a3 k9'))
  })
})
