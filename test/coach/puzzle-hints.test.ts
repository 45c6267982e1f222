import { expect, test } from 'vitest'
import { solve } from '#engine'
import { findPuzzles, getPuzzle, type Puzzle } from '../../src/coach/puzzles/catalogue.ts'
import { checkMove } from '../../src/coach/puzzles/check.ts'
import { hintPuzzle } from '../../src/coach/puzzles/hint.ts'
import { TOPICS } from '../../src/coach/puzzles/themes.ts'
import { colOf, type Point, rowOf } from '../../src/game/point.ts'
import { playAll } from '../../src/game/position.ts'
import { RULES } from '../../src/game/rules.ts'
import { DEFAULT_LIMITS, grantBudget } from '../../src/operations/limits.ts'
import { FREE_WORK } from '../../tools/coach/games.ts'
import { legalMoves } from '../../tools/puzzles/find.ts'

const DEFAULT_WORK = grantBudget(100, DEFAULT_LIMITS).work
const puzzles = RULES.flatMap((rule) => findPuzzles({ rule }))

/** Whether two points could be in one five. */
function areInLine(a: Point, b: Point): boolean {
  const [near, far] = [rowOf(a, 15) - rowOf(b, 15), colOf(a) - colOf(b)]
    .map(Math.abs)
    .sort((x, y) => x - y)
  return far <= 5 && (near === 0 || near === far)
}

/** Plays each hint's move, and answers how the puzzle ended. */
function follow(puzzle: Puzzle, played: Point[], work: number): string {
  const { answer } = hintPuzzle(puzzle, played, work)
  if (!answer) return 'no hint'
  const { verdict, added } = checkMove(puzzle, { played, move: answer.move, work })
  return verdict === 'correct' ? follow(puzzle, [...played, ...added], work) : verdict
}

test('the hints alone solve a puzzle, with no work at all', () => {
  const named = ['280l8f', 'yccnio', '5f3l77'].map(getPuzzle)
  for (const puzzle of [...named, ...puzzles.filter((_, index) => index % 4 === 0)]) {
    expect(follow(puzzle, [], 0), puzzle.id).toBe('solved')
  }
})

test('the first step names no point, and the second points at stones in line with the move', () => {
  for (const puzzle of [getPuzzle('yccnio'), ...puzzles.filter((_, index) => index % 3 === 0)]) {
    const { idea, focus, answer } = hintPuzzle(puzzle, [], 0)
    expect(idea.text).not.toMatch(/\b[a-o]\d/)
    expect(
      focus!.stones.some((stone) => areInLine(stone, answer!.move)),
      puzzle.id,
    ).toBe(true)
  }
})

test("off the stored lines, a hint's move is accepted at the hint's budget", () => {
  const endings: string[] = []
  const wins = puzzles.filter(({ theme }) => TOPICS[theme].goal === 'win')
  for (const puzzle of wins.filter((_, index) => index % 25 === 0)) {
    const played = puzzle.lines[0].slice(0, 2)
    const position = playAll(puzzle.position, played)
    const move = legalMoves(position).find(
      (first) => first !== puzzle.lines[0][2] && solve(position, { work: 20_000, first }).win,
    )
    if (move === undefined) continue
    const { verdict, added } = checkMove(puzzle, { played, move, work: FREE_WORK })
    if (verdict !== 'correct') continue
    for (const work of [2000, FREE_WORK, DEFAULT_WORK])
      endings.push(follow(puzzle, [...played, ...added], work))
  }
  expect(endings).toContain('solved')
  expect(endings.filter((ending) => ending !== 'solved' && ending !== 'no hint')).toEqual([])
})
