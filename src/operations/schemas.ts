// The parts that several answers share: each schema beside the function that makes its value.
import * as z from 'zod'
import type { Line } from '#engine'
import { chanceOf } from '../coach/judgement.ts'
import { RESULTS } from '../formats/game-record.ts'
import { makeGrid } from '../formats/grid.ts'
import { BAN_REASONS, findForbidden } from '../game/forbidden.ts'
import { FORK_TYPES, type Fork } from '../game/forks.ts'
import { colOf, makePoint, type Point, rowOf } from '../game/point.ts'
import { type Position, STATUSES } from '../game/position.ts'
import { LARGEST_SIZE, RULES, SMALLEST_SIZE } from '../game/rules.ts'
import { PLAYERS } from '../game/stones.ts'
import { DIRECTIONS, THREAT_TYPES, type Threat } from '../game/threats.ts'

export const pointSchema = z.string().meta({
  id: 'Point',
  description: 'A column from `a`, `i` included, and a row from 1, counted from the bottom.',
  examples: ['h8'],
})
export const pointsSchema = z.array(pointSchema)

const indexSchema = z
  .int()
  .min(0)
  .max(LARGEST_SIZE - 1)
export const rowSchema = indexSchema.describe('Index of the row in `board`: 0 is the top one.')
export const colSchema = indexSchema.describe('Index of the column in `board`: 0 is column a.')

export const playerSchema = z.enum(PLAYERS).meta({ id: 'Player', description: 'A side.' })

export const ruleSchema = z.enum(RULES).meta({
  id: 'Rule',
  description:
    '`freestyle`: five or more wins. `standard`: exactly five wins. `renju`: Black needs exactly ' +
    'five, and may not make an overline, a double four or a double three.',
})

export const sizeSchema = z.int().min(SMALLEST_SIZE).max(LARGEST_SIZE)

export const positionSchema = z
  .strictObject({
    rule: ruleSchema.describe('The rule of the game.'),
    size: sizeSchema.describe('How many points the board has on each side.'),
    moves: pointsSchema
      .nullable()
      .describe('The moves in order; null when the order is unknown, or a side has passed.'),
    first: playerSchema.nullable().describe('Who made the first of `moves`; null along with them.'),
    played: pointsSchema
      .optional()
      .describe('Only where `moves` is null: the stones whose order is known, if there are any.'),
    board: z
      .array(z.string())
      .describe('The rows from the top, each of `.`, `X` (Black) and `O` (White).'),
    toMove: playerSchema.describe('Whose turn it is.'),
    status: z.enum(STATUSES).describe('Whether the game goes on, or how it ended.'),
    winningLine: pointsSchema
      .nullable()
      .describe('The row that won. Null too when Black has lost on a forbidden point.'),
    forbidden: z
      .array(
        z.strictObject({
          point: pointSchema.describe('The empty point.'),
          reason: z.enum(BAN_REASONS).describe('What a black stone there would make.'),
        }),
      )
      .describe("Black's forbidden points, whoever is to move. Empty unless the rule is `renju`."),
  })
  .meta({ id: 'Position', description: 'A position. Any route takes it back as `position`.' })

export const makePosition = (position: Position): z.output<typeof positionSchema> => ({
  rule: position.rule,
  size: position.size,
  moves: position.moves?.map(makePoint) ?? null,
  first: position.first,
  ...(!position.moves && position.played.length > 0 && { played: position.played.map(makePoint) }),
  board: makeGrid(position),
  toMove: position.toMove,
  status: position.status,
  winningLine: position.winningLine?.map(makePoint) ?? null,
  forbidden: findForbidden(position).map(({ point, reason }) => ({
    point: makePoint(point),
    reason,
  })),
})

export const gameInfoSchema = z
  .object({
    black: z.string().nullable().describe('Who had the black stones, after any swap.'),
    white: z.string().nullable().describe('Who had the white stones.'),
    result: z.enum(RESULTS).nullable().describe('The result that the record gives.'),
  })
  .meta({ id: 'GameInfo', description: 'What a record says of a game. Null where it is silent.' })

export const moveSchema = z
  .object({ point: pointSchema.describe('The point by name.'), row: rowSchema, col: colSchema })
  .meta({ id: 'Move', description: 'A move, by name and by its place in the grid.' })

export const makeMove = (point: Point, size: number): z.output<typeof moveSchema> => ({
  point: makePoint(point),
  row: rowOf(point, size),
  col: colOf(point),
})

export const scoreSchema = z
  .object({
    value: z
      .int()
      .min(-10_000)
      .max(10_000)
      .describe('200 times the log-odds of winning. At its bound for a forced result.'),
    winProbability: z.number().min(0).max(1).describe('The chance of winning.'),
    winIn: z
      .int()
      .nullable()
      .describe(
        '3: the side to move makes five by its third move at the latest, against any defence. ' +
          '-3: its opponent does. Null when neither is proved.',
      ),
  })
  .meta({ id: 'Score', description: 'How the position stands for the side to move.' })

export const makeScore = (line: Line): z.output<typeof scoreSchema> => ({
  value: line.value,
  winProbability: chanceOf(line),
  winIn: line.winIn,
})

export const threatsSchema = z
  .array(
    z
      .object({
        type: z.enum(THREAT_TYPES).describe('The shape.'),
        player: playerSchema.describe('Whose stones these are.'),
        direction: z.enum(DIRECTIONS).describe('How the line runs.'),
        stones: pointsSchema.describe('The stones that form it.'),
        gains: pointsSchema.describe('Where its owner takes it a step further.'),
        defenses: pointsSchema.describe('Where one enemy stone stops it.'),
      })
      .meta({ id: 'Threat', description: 'Three or more stones on a line that can become five.' }),
  )
  .describe("Both players' threats, the most urgent first.")

export const makeThreats = (threats: readonly Threat[]): z.output<typeof threatsSchema> =>
  threats.map(({ type, player, direction, stones, gains, defenses }) => ({
    type,
    player,
    direction,
    stones: stones.map(makePoint),
    gains: gains.map(makePoint),
    defenses: defenses.map(makePoint),
  }))

export const forksSchema = z
  .array(
    z
      .object({
        type: z.enum(FORK_TYPES).describe('The two threats that a stone here makes.'),
        player: playerSchema.describe('Who would make them.'),
        point: pointSchema.describe('The empty point.'),
      })
      .meta({
        id: 'Fork',
        description: 'A point where one stone makes two threats: a shape, not a promise of a win.',
      }),
  )
  .describe("Both players' forks, the most urgent first.")

export const makeForks = (forks: readonly Fork[]): z.output<typeof forksSchema> =>
  forks.map(({ type, player, point }) => ({ type, player, point: makePoint(point) }))

/** Operations that count other things extend this. */
export const budgetSchema = z.object({
  budgetMs: z.number().describe('The CPU time granted, in milliseconds.'),
})

export const searchSchema = budgetSchema
  .extend({
    depth: z.int().describe('The last iteration that the search completed.'),
    nodes: z.int().describe('How many positions it visited.'),
  })
  .meta({ id: 'Search', description: 'What the search was granted, and how far it got.' })
