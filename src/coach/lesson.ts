/** What to take away from a game: the moves that decided it, and each player's commonest mistake. */
import { makePoint } from '../game/point.ts'
import type { Rule } from '../game/rules.ts'
import type { Player } from '../game/stones.ts'
import { FAULTS, isFault } from './grades.ts'
import { CURES, LAPSES, type Lapse } from './lapses.ts'
import { listed } from './puzzles/catalogue.ts'
import type { Theme } from './puzzles/themes.ts'
import { fallIn, type Mark, type Summary } from './summary.ts'
import { listWords, nameOf, percent } from './words.ts'

export interface Advice {
  kind: Lapse
  text: string
  /** The numbers of the moves of this kind. */
  moves: number[]
  theme: Theme
  puzzles: string[]
}

export interface Lesson extends Record<Player, Advice | null> {
  text: string
  /** The numbers of the few moves that decided the game, in order. */
  decisive: number[]
}

const MOST_DECISIVE = 3
const MOST_PUZZLES = 3
const MOST_NUMBERS_NAMED = 5

export function lessonOf(marks: readonly Mark[], summary: Summary, rule: Rule): Lesson {
  const { losingMove, turningPoint } = summary
  const largest = marks
    .filter((mark) => isFault(mark.grade) && fallIn(mark) >= FAULTS.mistake)
    .sort((a, b) => fallIn(b) - fallIn(a))
    .map(({ number }) => number)
  const ranked = [...new Set([losingMove, turningPoint, ...largest])]
    .filter((number) => number !== null)
    .slice(0, MOST_DECISIVE)
  const [main, ...others] = ranked.flatMap((chosen) =>
    marks.filter(({ number }) => number === chosen),
  )
  const calm = marks.length > 0 ? 'No move here changed the game much.' : 'There are no moves yet.'
  return {
    text: main ? story(main, main.number === losingMove, others) : calm,
    decisive: ranked.toSorted((a, b) => a - b),
    black: adviceFor(marks, 'black', rule),
    white: adviceFor(marks, 'white', rule),
  }
}

function story(mark: Mark, isLoss: boolean, others: Mark[]) {
  const { number, player, move, before, after, grade } = mark
  const name = nameOf(player)
  const where = `move ${number}, ${makePoint(move)}`
  const fall = `from ${percent(before)} to ${percent(after)}`
  const isFatal = isFault(grade) && after === 0
  const loss = isFatal ? `${name} lost the game` : `${name}'s loss began`
  const first = `${isLoss ? loss : 'The game turned'} at ${where}, which took ${name}'s chance ${fall}.`
  if (others.length === 0) return first
  const numbers = others.map((other) => other.number).sort((a, b) => a - b)
  return `${first} It also swung at ${movesNamed(numbers)}.`
}

function movesNamed(numbers: number[]): string {
  const rest = numbers.length - MOST_NUMBERS_NAMED
  const named = numbers.slice(0, MOST_NUMBERS_NAMED).map(String)
  const list = listWords(rest > 0 ? [...named, `${rest} more`] : named, 'and')
  return `move${numbers.length > 1 ? 's' : ''} ${list}`
}

/** The kind of mistake that cost a player the most. Each repeat adds to it, however small. */
function adviceFor(marks: readonly Mark[], side: Player, rule: Rule): Advice | null {
  const cost = (own: Mark[]) => own.reduce((sum, mark) => sum + fallIn(mark) + FAULTS.inaccuracy, 0)
  const [{ kind, own }] = LAPSES.map((kind) => ({
    kind,
    own: marks.filter(({ player, lapse }) => player === side && lapse === kind),
  })).sort((a, b) => cost(b.own) - cost(a.own))
  if (own.length === 0) return null
  const { habit, advice, theme } = CURES[kind]
  const moves = own.map(({ number }) => number)
  const ofRule = listed({ theme, rule })
  const puzzles = (ofRule.length > 0 ? ofRule : listed({ theme })).slice(0, MOST_PUZZLES)
  const text = `${nameOf(side)} ${habit} at ${movesNamed(moves)}. ${advice}`
  return { kind, text, moves, theme, puzzles: puzzles.map(({ id }) => id) }
}
