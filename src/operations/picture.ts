import * as z from 'zod'
import { makeCompactBoard } from '../formats/grid.ts'
import { makeMoveList } from '../formats/move-list.ts'
import { findForks } from '../game/forks.ts'
import { InputError } from '../game/input-error.ts'
import { type Position, playAll, rewind } from '../game/position.ts'
import { findThreats } from '../game/threats.ts'
import type { Picture } from '../render/picture.ts'
import { makePng } from '../render/png.ts'
import { SIDE } from '../render/shape.ts'
import { makeSvg } from '../render/svg.ts'
import { makeText } from '../render/text.ts'
import { THEMES } from '../render/theme.ts'
import { defineOperation } from './operation.ts'
import { pointsInput, positionFields, readPointsInput, readPosition } from './position-input.ts'

const input = z.strictObject({
  ...positionFields,
  played: pointsInput
    .optional()
    .describe('Moves made since the position. With `board`, this gives the picture a last move.'),
  theme: z.enum(THEMES).default('teal-magenta').describe("Black's and White's colours."),
  numbers: z.boolean().default(false).describe('Number the stones whose order is known.'),
  threats: z.boolean().default(false).describe('Show threats with their defences, and forks.'),
  marks: pointsInput.optional().describe('Points to ring, empty or not: `"h9,g7"`.'),
  pv: pointsInput
    .optional()
    .describe('A line to preview as hollow numbered stones, beginning with the side to move.'),
})
type Input = z.output<typeof input>

/** Reads an option's points and uses them. An error in either step names the option. */
function using<Result>(
  input: Input,
  option: 'played' | 'marks' | 'pv',
  use: (points: number[]) => Result,
): Result {
  try {
    return use(readPointsInput(input[option] ?? [], 'point'))
  } catch (error) {
    if (!(error instanceof InputError)) throw error
    throw new InputError(error.code, `${option}: ${error.message}`)
  }
}

function readPicture(input: Input): Picture {
  const start = readPosition(input)
  const position = using(input, 'played', (moves) => playAll(start, moves))
  return {
    position,
    theme: input.theme,
    numbers: input.numbers,
    threats: input.threats ? findThreats(position) : [],
    forks: input.threats ? findForks(position) : [],
    marks: using(input, 'marks', (points) => [...new Set(points)]),
    pv: using(input, 'pv', (moves) => playAll({ ...position, played: [] }, moves).played),
  }
}

/** The query by which a picture's URL names a position, its last move included. */
export function positionQuery(position: Position): Record<string, string> {
  const { moves, first, played } = position
  if (moves) return { moves: makeMoveList(moves), ...(first === 'white' && { first }) }
  const { cells, toMove } = rewind(position, 0)
  const since = played.length > 0 && { played: makeMoveList(played) }
  return { board: makeCompactBoard(cells), toMove, ...since }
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
