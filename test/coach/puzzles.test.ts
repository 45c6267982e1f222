import { expect, test } from 'vitest'
import {
  countPuzzles,
  entriesOf,
  findPuzzles,
  getPuzzle,
  RETIRED,
} from '../../src/coach/puzzles/catalogue.ts'
import { puzzleOfDay } from '../../src/coach/puzzles/daily.ts'
import { DIFFICULTIES, THEMES } from '../../src/coach/puzzles/themes.ts'
import { playAll } from '../../src/game/position.ts'
import { RULES, type Rule } from '../../src/game/rules.ts'
import { shapeOf } from '../../tools/puzzles/shape.ts'
import { faultsOf } from '../../tools/puzzles/soundness.ts'

const days = (from: string, count: number) =>
  Array.from({ length: count }, (_, day) =>
    new Date(Date.parse(from) + day * 86_400_000).toISOString().slice(0, 10),
  )

test('no id comes twice, nor any position under one rule', () => {
  const ids = RULES.flatMap(entriesOf).map(({ id }) => id)
  expect(new Set(ids).size).toBe(ids.length)
  expect(new Set(ids.map((id) => shapeOf(getPuzzle(id).position))).size).toBe(ids.length)
})

test.each<[Rule, number]>([
  ['freestyle', 10],
  ['standard', 10],
  ['renju', 11],
])('%s lists at least 20 puzzles at each difficulty of its %i themes', (rule, count) => {
  const themes = THEMES.filter((theme) => countPuzzles({ rule, theme }) > 0)
  expect(themes).toHaveLength(count)
  for (const theme of themes) {
    for (const difficulty of DIFFICULTIES) {
      expect(countPuzzles({ rule, theme, difficulty }), theme).toBeGreaterThanOrEqual(20)
    }
  }
})

test('a date before 1970 has a puzzle too', () => {
  expect(puzzleOfDay('1969-07-20', 'freestyle').id).toBe('be5vra')
})

test.each<[number, Rule]>([
  [365, 'freestyle'],
  [300, 'standard'],
  [365, 'renju'],
])('the coming %i days have no %s puzzle twice, and none retired', (count, rule) => {
  const puzzles = days('2027-01-06', count).map((date) => puzzleOfDay(date, rule))
  expect(new Set(puzzles.map(({ id }) => id)).size).toBe(count)
  expect(puzzles.filter(({ isRetired, position }) => isRetired || position.rule !== rule)).toEqual(
    [],
  )
})

test('a retired puzzle opens by its id, is in no list, and holds the play that beats a lost answer', () => {
  const listed = RULES.flatMap((rule) => findPuzzles({ rule }))
  expect(listed.filter(({ isRetired }) => isRetired)).toEqual([])
  expect(RETIRED.has('5f3l77')).toBe(true)
  for (const id of RETIRED.keys()) {
    const { position, losses } = getPuzzle(id)
    for (const { moves, line } of losses) {
      const { status } = playAll(position, line)
      expect(status, id).toBe(position.toMove === 'black' ? 'white-won' : 'black-won')
      expect(line.length, id).toBeLessThanOrEqual(2 * moves)
    }
  }
})

// `npm run puzzles:recheck` does this for all of them.
test.each(RULES)('a sample of %s puzzles has every answer right, and none missing', (rule) => {
  for (const puzzle of findPuzzles({ rule }).filter((_, index) => index % 15 === 0)) {
    expect(faultsOf(puzzle, 2_000_000), puzzle.id).toEqual([])
  }
})
