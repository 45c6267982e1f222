// The operations that hand out puzzles. None of them searches.
import * as z from 'zod'
import {
  countPuzzles,
  findPuzzles,
  getPuzzle,
  type Puzzle,
  puzzleOfDay,
} from '../coach/puzzles/catalogue.ts'
import { explainSolution } from '../coach/puzzles/check.ts'
import { DIFFICULTIES, THEMES, TOPICS, taskOf } from '../coach/puzzles/themes.ts'
import { makePoint } from '../game/point.ts'
import { defineOperation } from './operation.ts'
import { makePosition, pointsSchema, positionSchema } from './schemas.ts'

const EXAMPLE_ID = '88e1q1'

export const puzzleIdSchema = z.string().describe("The puzzle's id, which never changes.")

const themeSchema = z
  .enum(THEMES)
  .meta({ id: 'PuzzleTheme', description: 'What a puzzle teaches.' })
const difficultySchema = z
  .enum(DIFFICULTIES)
  .meta({ id: 'Difficulty', description: 'How hard a puzzle is, among those of its theme.' })

const puzzleSchema = z
  .object({
    id: puzzleIdSchema,
    theme: themeSchema,
    difficulty: difficultySchema,
    task: z.string().describe('What to do, in one sentence.'),
    position: positionSchema.describe('The student plays the side to move.'),
  })
  .meta({ id: 'Puzzle', description: 'A puzzle, without its solution.' })

const makePuzzle = ({
  id,
  theme,
  difficulty,
  position,
}: Puzzle): z.output<typeof puzzleSchema> => ({
  id,
  theme,
  difficulty,
  task: taskOf(theme, position.toMove),
  position: makePosition(position),
})

const countSchema = (difficulty: string) => z.int().describe(`How many are ${difficulty}.`)

export const puzzleThemes = defineOperation({
  summary: 'List the puzzle themes',
  description: 'The themes in the order in which the game is learnt, each with its lesson.',
  routes: ['GET /v1/puzzles/themes'],
  searches: false,
  input: z.strictObject({}),
  output: z.object({
    themes: z
      .array(
        z.object({
          theme: themeSchema,
          title: z.string().describe('Its name, for people.'),
          lesson: z.string().describe('The idea, in a sentence or two.'),
          counts: z
            .object({
              easy: countSchema('easy'),
              medium: countSchema('medium'),
              hard: countSchema('hard'),
            })
            .describe('Its puzzles, by difficulty.'),
        }),
      )
      .describe('The first to learn comes first.'),
  }),
  example: {},
  run: () => ({
    themes: THEMES.map((theme) => {
      const { title, lesson } = TOPICS[theme]
      const [easy, medium, hard] = DIFFICULTIES.map((difficulty) =>
        countPuzzles({ theme, difficulty }),
      )
      return { theme, title, lesson, counts: { easy, medium, hard } }
    }),
  }),
})

export const listPuzzles = defineOperation({
  summary: 'Find puzzles',
  description: 'A page of the puzzles of a theme and a difficulty. Their order never changes.',
  routes: ['GET /v1/puzzles'],
  searches: false,
  input: z.strictObject({
    theme: themeSchema.optional().describe('Only this theme.'),
    difficulty: difficultySchema.optional().describe('Only this difficulty.'),
    offset: z.int().min(0).default(0).describe('How many puzzles to skip.'),
    limit: z.int().min(1).max(50).default(10).describe('The most puzzles to answer.'),
  }),
  output: z.object({
    total: z.int().describe('How many puzzles fit, on all pages.'),
    next: z.int().nullable().describe('The `offset` of the next page; null on the last.'),
    puzzles: z.array(puzzleSchema).describe('This page.'),
  }),
  example: { theme: 'four-three', difficulty: 'easy', limit: 2 },
  run({ offset, limit, ...filter }) {
    const total = countPuzzles(filter)
    const end = offset + limit
    const puzzles = findPuzzles(filter, offset, end).map(makePuzzle)
    return { total, next: end < total ? end : null, puzzles }
  },
})

export const dailyPuzzle = defineOperation({
  summary: 'Get the puzzle of a day',
  description:
    'Everyone gets the same puzzle for a date, from the five later themes. The caller names the ' +
    'date, since only it knows its time zone.',
  routes: ['GET /v1/puzzles/daily'],
  searches: false,
  input: z.strictObject({
    date: z.iso.date('give a real day as YYYY-MM-DD').describe('The day, as `YYYY-MM-DD`.'),
  }),
  output: puzzleSchema,
  example: { date: '2027-01-02' },
  run: ({ date }) => makePuzzle(puzzleOfDay(date)),
})

export const puzzle = defineOperation({
  summary: 'Get a puzzle',
  description: 'One puzzle by its id. An id always means the same position.',
  routes: ['GET /v1/puzzles/:id'],
  searches: false,
  input: z.strictObject({ id: puzzleIdSchema }),
  output: puzzleSchema,
  example: { id: EXAMPLE_ID },
  run: ({ id }) => makePuzzle(getPuzzle(id)),
})

export const puzzleSolution = defineOperation({
  summary: "Show a puzzle's solution",
  description: 'Every correct first move, and one line to the end against the best defence.',
  routes: ['GET /v1/puzzles/:id/solution'],
  searches: false,
  input: z.strictObject({ id: puzzleIdSchema }),
  output: z.object({
    id: puzzleIdSchema,
    answers: pointsSchema.describe('Every correct first move, the quickest first.'),
    line: pointsSchema.describe("Both sides' moves, from the first answer to the puzzle's end."),
    text: z.string().describe('What the first answer does, in one sentence.'),
  }),
  example: { id: EXAMPLE_ID },
  run({ id }) {
    const found = getPuzzle(id)
    return {
      id,
      answers: found.lines.map(([move]) => makePoint(move)),
      line: found.lines[0].map(makePoint),
      text: explainSolution(found),
    }
  },
})
