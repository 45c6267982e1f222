import * as z from 'zod'
import { makeCompactBoard } from '../formats/grid.ts'
import { makeMoveList } from '../formats/move-list.ts'
import { playOn, turnsOf } from '../formats/playthrough.ts'
import { findForbidden } from '../game/forbidden.ts'
import { findForks } from '../game/forks.ts'
import { type Position, playAll, rewind } from '../game/position.ts'
import { DEFAULT_VARIANT } from '../game/rules.ts'
import { findThreats } from '../game/threats.ts'
import type { Picture } from '../render/picture.ts'
import { makePng } from '../render/png.ts'
import { SIDE } from '../render/shape.ts'
import { makeSvg } from '../render/svg.ts'
import { makeText } from '../render/text.ts'
import { THEMES } from '../render/theme.ts'
import { defineOperation } from './operation.ts'
import { pointsInput, readMovesInput, readPointsInput, rewording } from './point-input.ts'
import { type PositionInput, positionFields, readPosition } from './position-input.ts'
import { validate } from './validate.ts'

const input = z.strictObject({
  ...positionFields,
  played: pointsInput
    .optional()
    .describe('Moves since the position, or `pass`. With `board`, this gives it a last move.'),
  theme: z.enum(THEMES).default('teal-magenta').describe("Black's and White's colours."),
  numbers: z.boolean().default(false).describe('Number the stones whose order is known.'),
  threats: z.boolean().default(false).describe('Show threats with their defences, and forks.'),
  forbidden: z.boolean().default(true).describe("Mark Black's forbidden points, under Renju."),
  marks: pointsInput.optional().describe('Points to ring, empty or not: `"h9,g7"`.'),
  pv: pointsInput
    .optional()
    .describe('A line to preview as hollow numbered stones, beginning with the side to move.'),
})
type Input = z.output<typeof input>

/** Names the option in any error that reading or using it throws. */
const naming = <Result>(option: keyof Input, use: () => Result): Result =>
  rewording(use, (message) => `${option}: ${message}`)

function readPlayed(input: PositionInput & Pick<Input, 'played'>): Position {
  const start = readPosition(input)
  return naming('played', () => playOn(start, readMovesInput(input.played ?? [], start.size)))
}

function readPicture(input: Input): Picture {
  const position = readPlayed(input)
  const points = (option: 'marks' | 'pv') =>
    readPointsInput(input[option] ?? [], 'point', position.size)
  return {
    position,
    theme: input.theme,
    numbers: input.numbers,
    threats: input.threats ? findThreats(position) : [],
    forks: input.threats ? findForks(position) : [],
    forbidden: input.forbidden && position.status === 'playing' ? findForbidden(position) : [],
    marks: naming('marks', () => [...new Set(points('marks'))]),
    pv: naming('pv', () => playAll({ ...position, played: [] }, points('pv')).played),
  }
}

/** The query by which a picture's URL names a position, its passes and last move included. */
export function positionQuery(position: Position): Record<string, string> {
  const { moves, first, rule, size } = position
  const variant = {
    ...(rule !== DEFAULT_VARIANT.rule && { rule }),
    ...(size !== DEFAULT_VARIANT.size && { size: String(size) }),
  }
  if (moves) return { moves: makeMoveList(moves), ...(first === 'white' && { first }), ...variant }
  const { cells, toMove } = rewind(position, 0)
  const played = makeMoveList(turnsOf(position))
  return { board: makeCompactBoard(cells), toMove, ...(played && { played }), ...variant }
}

/** The position that a picture's URL names, whatever else the picture shows. */
export function positionOfQuery(query: Record<string, string | undefined>): Position {
  const { moves, board, played, first, toMove, rule } = query
  const size = query.size === undefined ? undefined : Number(query.size)
  return readPlayed(validate(input, { moves, board, played, first, toMove, rule, size }))
}

const ALWAYS = 'Coordinates, the last move and the winning line always show.'

const shared = {
  searches: false,
  immutable: true,
  input,
  example: { moves: 'h8i9j8i8i7i10h6', numbers: true, threats: true, marks: 'g5', pv: 'i11i12' },
}

export const boardSvg = defineOperation({
  ...shared,
  summary: 'Draw the board as SVG',
  description: `A picture for pages and print, at any size. ${ALWAYS}`,
  routes: ['GET /v1/board.svg', 'POST /v1/board.svg'],
  mediaType: 'image/svg+xml',
  output: z.string().describe('An SVG document.'),
  run: (input) => makeSvg(readPicture(input)),
})

export const boardPng = defineOperation({
  ...shared,
  summary: 'Draw the board as PNG',
  description: `A picture for chats and phones, ${SIDE} pixels square. ${ALWAYS}`,
  routes: ['GET /v1/board.png', 'POST /v1/board.png'],
  mediaType: 'image/png',
  output: z.instanceof(Uint8Array).describe('A PNG file.'),
  run: (input) => makePng(readPicture(input)),
})

export const boardText = defineOperation({
  ...shared,
  summary: 'Draw the board as text',
  description: `A diagram of X (Black) and O (White) that reads back as a \`record\`. ${ALWAYS}`,
  routes: ['GET /v1/board.txt', 'POST /v1/board.txt'],
  mediaType: 'text/plain',
  output: z.string().describe('The diagram, with captions beneath it.'),
  run: (input) => makeText(readPicture(input)),
})

/** Both forms from one reading of the input, for an assistant that may not see images. */
export const boardPngAndText = defineOperation({
  ...boardPng,
  routes: [],
  output: z.object({ png: boardPng.output, text: boardText.output }),
  run(input) {
    const picture = readPicture(input)
    return { png: makePng(picture), text: makeText(picture) }
  },
})
