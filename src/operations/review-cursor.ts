// A review's bookmark as text. The server keeps nothing, so the client carries it between pages.
import * as z from 'zod'
import type { Line } from '#engine'
import { ENOUGH, type Notes } from '../coach/chain.ts'
import { GRADES } from '../coach/grades.ts'
import { LAPSES } from '../coach/lapses.ts'
import type { Bookmark } from '../coach/review.ts'
import { FORCED_VALUE } from '../engine/score.ts'
import { InputError } from '../game/input-error.ts'
import { FRAME_POINTS } from '../game/point.ts'
import type { Position } from '../game/position.ts'
import { scramble } from '../game/random.ts'
import { RULES } from '../game/rules.ts'
import { PLAYERS, playerOf } from '../game/stones.ts'

export const cursorField = z
  .string()
  .max(65_536)
  .optional()
  .describe(
    '`"end"`, and then the `cursor` of each answer, to page from the last move back to the ' +
      'first. The last page then sums up the whole game.',
  )

const below = (count: number) =>
  z
    .int()
    .min(0)
    .max(count - 1)
const thousandths = below(1001)
const point = below(FRAME_POINTS)
const work = z.number().min(0).max(ENOUGH)

const lineRow = z.tuple([
  z.int().min(-FORCED_VALUE).max(FORCED_VALUE),
  z.int().nullable(),
  z.array(point).min(1).max(FRAME_POINTS),
])
type LineRow = z.infer<typeof lineRow>

const rowOfLine = ({ value, winIn, pv }: Line): LineRow => [value, winIn, pv]
const lineOf = ([value, winIn, pv]: LineRow): Line => ({ move: pv[0], value, winIn, pv })

const notesRow = z.tuple([
  z.tuple([work, work, work]),
  z.tuple([z.number(), z.number(), z.number()]).nullable(),
  z.array(lineRow.nullable()).length(3),
  z.array(lineRow),
  z.tuple([point, work]).nullable(),
])
type NotesRow = z.infer<typeof notesRow>

const rowOfNotes = ({ outlook, vetted, ...notes }: Notes): NotesRow => [
  [notes.granted, notes.ownGranted, notes.solverGranted],
  outlook ? [outlook.doubt, outlook.win, outlook.loss] : null,
  [notes.found, notes.rival, notes.own].map((line) => (line ? rowOfLine(line) : null)),
  notes.refuted.map(rowOfLine),
  vetted ? [vetted.move, vetted.work] : null,
]

function notesOf([grants, outlook, lines, refuted, vetted]: NotesRow): Notes {
  const [granted, ownGranted, solverGranted] = grants
  const [found, rival, own] = lines.map((row) => (row ? lineOf(row) : undefined))
  return {
    granted,
    ownGranted,
    solverGranted,
    outlook: outlook ? { doubt: outlook[0], win: outlook[1], loss: outlook[2] } : undefined,
    found,
    rival,
    own,
    refuted: refuted.map(lineOf),
    vetted: vetted ? { move: vetted[0], work: vetted[1] } : undefined,
  }
}

const fieldsSchema = z.tuple([
  z.int().min(2),
  z.enum(PLAYERS).nullable(),
  lineRow,
  z.array(notesRow),
  z
    .array(z.tuple([thousandths, thousandths, below(GRADES.length), below(LAPSES.length + 1)]))
    .min(1),
])

/** Tells a cursor from a damaged one, and from that of another game. */
function digestOf({ cells, played, rule }: Position, text: string): number {
  let hash = RULES.indexOf(rule)
  for (const each of [...cells, ...played]) hash = scramble(hash + each)
  for (let index = 0; index < text.length; index++) hash = scramble(hash + text.charCodeAt(index))
  return hash
}

export function makeCursor(game: Position, { marks, line, notes, loser }: Bookmark): string {
  const fields: z.input<typeof fieldsSchema> = [
    marks[0].number,
    loser,
    rowOfLine(line),
    notes.map(rowOfNotes),
    marks.map(({ before, after, grade, lapse }) => [
      Math.round(1000 * before),
      Math.round(1000 * after),
      GRADES.indexOf(grade),
      lapse ? LAPSES.indexOf(lapse) + 1 : 0,
    ]),
  ]
  const text = JSON.stringify(fields)
  return btoa(`${digestOf(game, text)} ${text}`)
}

/** Throws an InputError unless the cursor came from a review of this game that goes on before it. */
export function readCursor(game: Position, cursor: string, from = 1): Bookmark | 'end' {
  if (cursor === 'end') return cursor
  const bookmark = parse(game, cursor)
  if (bookmark && bookmark.marks[0].number > from) return bookmark
  const expected = '"end", or the cursor of an answer to the same request'
  throw new InputError('invalid-option', `cursor must be ${expected}`)
}

function parse(game: Position, cursor: string): Bookmark | undefined {
  try {
    const [digest, text] = atob(cursor).split(' ')
    if (Number(digest) !== digestOf(game, text)) return undefined
    const [first, loser, line, notes, rows] = fieldsSchema.parse(JSON.parse(text))
    if (first + rows.length - 1 > game.played.length) return undefined
    const marks = rows.map(([before, after, grade, lapse], index) => {
      const move = game.played[first + index - 1]
      return {
        number: first + index,
        player: playerOf(game.cells[move]),
        move,
        before: before / 1000,
        after: after / 1000,
        grade: GRADES[grade],
        lapse: lapse > 0 ? LAPSES[lapse - 1] : null,
      }
    })
    return { marks, line: lineOf(line), notes: notes.map(notesOf), loser }
  } catch {
    return undefined
  }
}
