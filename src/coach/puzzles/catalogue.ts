// The puzzles, from one file of rows for each rule. A row is never changed or removed, so an id keeps
// its position; retired.json takes one out of the lists. Moves are read only when they are asked for.

import { readMoveList } from '../../formats/move-list.ts'
import { InputError, quote } from '../../game/input-error.ts'
import type { Point } from '../../game/point.ts'
import { fromMoves, type Position } from '../../game/position.ts'
import { DEFAULT_VARIANT, RULES, type Rule } from '../../game/rules.ts'
import freestyle from './rows/freestyle.json' with { type: 'json' }
import renju from './rows/renju.json' with { type: 'json' }
import retired from './rows/retired.json' with { type: 'json' }
import standard from './rows/standard.json' with { type: 'json' }
import { type Difficulty, needsBans, type Theme } from './themes.ts'

export const PUZZLE_SIZE = 15
export const ID_LENGTH = 6

/** A defence that meets the threat on the board, yet is proved to lose. */
export interface Loss {
  /** The opponent makes five by this move of theirs at the latest. */
  moves: number
  /** From the defence to the five. */
  line: Point[]
}

export interface Puzzle {
  id: string
  theme: Theme
  difficulty: Difficulty
  /** The student is to move. */
  position: Position
  /** For each correct first move, the play from it to the puzzle's end; the shortest first. */
  lines: Point[][]
  /** Whether it has left the lists, because a defence that it taught loses or is likely to. */
  isRetired: boolean
  /** They are left out of `lines`, unless every defence loses. */
  losses: Loss[]
}

/** A row, split at its spaces. */
type Row = [id: string, theme: Theme, difficulty: Difficulty, moves: string, ...lines: string[]]

const ROWS: Record<Rule, string[]> = { freestyle, standard, renju }

export interface Retirement {
  /** The last date that it is the daily puzzle for. */
  until: string
  /** The id of the puzzle that later dates get in its place, if it is among the daily ones. */
  standIn?: string
  /** Each as `moves:line`, the slowest first. */
  losses: string[]
}

export const RETIRED: ReadonlyMap<string, Retirement> = new Map(Object.entries(retired))

function readLoss(text: string): Loss {
  const [moves, line] = text.split(':')
  return { moves: Number(moves), line: readMoveList(line) }
}

function readRow(row: string, rule: Rule): Puzzle {
  const [id, theme, difficulty, moves, ...texts] = row.split(' ') as Row
  const losses = RETIRED.get(id)?.losses.map(readLoss) ?? []
  const holding = texts
    .map((text) => readMoveList(text))
    .filter(([move]) => !losses.some(({ line }) => line[0] === move))
  return {
    id,
    theme,
    difficulty,
    position: fromMoves(readMoveList(moves), { rule, size: PUZZLE_SIZE }),
    lines: holding.length > 0 ? holding : losses.map(({ line }) => [line[0]]),
    isRetired: RETIRED.has(id),
    losses,
  }
}

/** The puzzle with this id, retired or not, or an InputError. */
export function getPuzzle(id: string): Puzzle {
  for (const rule of RULES) {
    const row = id.length === ID_LENGTH && ROWS[rule].find((row) => row.startsWith(id))
    if (row) return readRow(row, rule)
  }
  throw new InputError('not-found', `no puzzle has the id ${quote(id)}`)
}

/** What is known of a puzzle without reading its moves. */
export type Entry = Pick<Puzzle, 'id' | 'theme' | 'difficulty'> & { row: string }

const indexes: Partial<Record<Rule, Entry[]>> = {}

/** A rule's puzzles in the order of its file, the retired ones too. */
export function entriesOf(rule: Rule): Entry[] {
  indexes[rule] ??= ROWS[rule].map((row) => {
    const [id, theme, difficulty] = row.split(' ', 3) as Row
    return { id, theme, difficulty, row }
  })
  return indexes[rule]
}

export interface PuzzleFilter {
  /** By default free-style, or Renju for a theme that only Renju has. */
  rule?: Rule
  theme?: Theme
  difficulty?: Difficulty
}

const ruleOf = ({ rule, theme }: PuzzleFilter): Rule =>
  rule ?? (theme && needsBans(theme) ? 'renju' : DEFAULT_VARIANT.rule)

/** The entries of the listed puzzles that fit the filter. */
export const listed = ({ rule, theme, difficulty }: PuzzleFilter): Entry[] =>
  entriesOf(ruleOf({ rule, theme })).filter(
    (entry) =>
      entry.theme === (theme ?? entry.theme) &&
      entry.difficulty === (difficulty ?? entry.difficulty) &&
      !RETIRED.has(entry.id),
  )

/** @example countPuzzles({ rule: 'renju', theme: 'vcf', difficulty: 'hard' }) */
export const countPuzzles = (filter: PuzzleFilter): number => listed(filter).length

/** The listed puzzles that fit the filter, from index `from` up to `to`. */
export const findPuzzles = (filter: PuzzleFilter, from = 0, to?: number): Puzzle[] =>
  listed(filter)
    .slice(from, to)
    .map(({ row }) => readRow(row, ruleOf(filter)))
