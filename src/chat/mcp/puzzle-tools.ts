import * as z from 'zod'
import { DIFFICULTIES, THEMES } from '../../coach/puzzles/themes.ts'
import { InputError } from '../../game/input-error.ts'
import { RULES } from '../../game/rules.ts'
import type { Run } from '../../operations/operation.ts'
import { today } from '../../operations/puzzles.ts'
import { operations } from '../../operations/registry.ts'
import { validate } from '../../operations/validate.ts'
import { choice, integer, STEP, text } from './fields.ts'
import { type Arguments, resultOf, type ToolDefinition } from './tool.ts'

const ID = text("The puzzle's id.")

const PLAYED = text('The played moves of the last check: "h8 i9". None before the first move.')

const numbered = z.looseObject({ number: z.int().min(1).default(1) })

/** One puzzle of those that fit a theme and a difficulty, and how many do. */
async function nthPuzzle(input: Arguments, run: Run) {
  const { number, ...filter } = validate(numbered, input)
  const page = { ...filter, offset: number - 1, limit: 1 }
  const { total, puzzles } = await run(operations.listPuzzles, page)
  if (puzzles.length > 0) return { ...puzzles[0], number, total }
  throw new InputError('out-of-range', `number is ${number}, but ${total} puzzles fit`)
}

/** The ways to choose a puzzle, each as the fields that it takes besides `rule`. */
const WAYS = [['id'], ['date'], ['theme', 'difficulty', 'number']]

/** An assistant may repeat the rule beside an id, which is no mistake if it is the puzzle's. */
async function puzzleById({ rule, ...input }: Arguments, run: Run) {
  const puzzle = await run(operations.puzzle, input)
  if (puzzle.rule === (rule ?? puzzle.rule)) return puzzle
  throw new InputError('conflicting-fields', `this puzzle's rule is ${puzzle.rule}; leave rule out`)
}

function findPuzzle(input: Arguments, run: Run) {
  const [given, other] = WAYS.flatMap((names) => names.find((name) => name in input) ?? [])
  if (other) throw new InputError('conflicting-fields', `give ${given} or ${other}, not both`)
  if (given === 'id') return puzzleById(input, run)
  if (given && given !== 'date') return nthPuzzle(input, run)
  return run(operations.dailyPuzzle, { date: today(), ...input })
}

export const puzzleTools: ToolDefinition[] = [
  {
    name: 'puzzle',
    operation: operations.puzzle,
    description:
      "Gives a puzzle without its solution: today's if asked for nothing else, or one by id, by " +
      'date, or by theme and difficulty. The themes are listed in the order in which to learn them.',
    fields: {
      id: ID,
      date: text('YYYY-MM-DD.'),
      theme: choice(THEMES),
      difficulty: choice(DIFFICULTIES),
      rule: choice(RULES, 'Default freestyle. The last three themes need renju.'),
      number: integer('Which of the puzzles that fit. The answer gives their total.', 1),
    },
    call: async (input, run) => resultOf(await findPuzzle(input, run)),
  },
  {
    name: 'check_puzzle',
    operation: operations.checkPuzzle,
    description:
      "Judges the student's move in a puzzle. After the verdict correct, the defence has replied and the puzzle goes on.",
    fields: {
      id: ID,
      move: text("The student's move."),
      played: PLAYED,
    },
    required: ['id', 'move'],
  },
  {
    name: 'puzzle_hint',
    operation: operations.puzzleHint,
    description:
      'Leads to a correct move in a puzzle, without giving away more than the step asked for.',
    fields: { id: ID, played: PLAYED, step: STEP },
    required: ['id'],
  },
  {
    name: 'puzzle_solution',
    operation: operations.puzzleSolution,
    description: "Shows a puzzle's correct first moves, and one line to its end.",
    fields: { id: ID },
    required: ['id'],
  },
]
