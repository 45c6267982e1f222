/** The lines of a drawn board: its rows, and the frame and column labels around them. */
import { InputError, quote } from '../game/input-error.ts'
import { checkSize } from './board-size.ts'
import { lineError, type TextLine } from './text-lines.ts'

export interface Row {
  line: TextLine
  /** `.`, `X` or `O` for each point. */
  marks: string
  labels: number[]
  /** The columns of stones in brackets, which mark a last move. */
  bracketed: number[]
}

/** A quotation's mark, spaces, the sides of a frame, and the lines between points. */
const PADDING = /^>|[\s,;|│║─]+/g
const BRACKETS = /[()[\]]/g
/** The last of each is Cyrillic. */
const BLACK_MARKS = 'x×✕●⚫х'
const WHITE_MARKS = 'o○◯〇⚪о'
/** `!` is a forbidden point, as our own diagrams draw it. */
const EMPTY_MARKS = '._+·∙•・➕十╋□⬜!┼├┤┬┴┌┐└┘-'
const STONE = `[${BLACK_MARKS}${WHITE_MARKS}]`
const MARK = `[${BLACK_MARKS}${WHITE_MARKS}${EMPTY_MARKS}]`
const BRACKETED_STONE = new RegExp(String.raw`[([]${STONE}[)\]]`, 'gi')
const STONE_BY_DASH = new RegExp(`${STONE}-|-${STONE}`, 'i')
const ROW = new RegExp(String.raw`^(\d{0,2}):?(${MARK}{5,})(\d{0,2})$`, 'i')
const DASHES = /^[-+]*-[-+]{0,2}$/
const FRAME = /^[-+=:═┌┐└┘╔╗╚╝]*$/
const NUMBERED_COLUMNS = /^(?:0?1234|(?:00)?010203)\d*$/
const LETTERS = 'abcdefghijklmnopqrstuvw'

const bare = (text: string): string => text.replace(PADDING, '').replace(BRACKETS, '')

/** The rows among the lines. */
export function findRows(lines: TextLine[]): Map<TextLine, Row> {
  const rows = lines.flatMap((line) => readRow(line) ?? [])
  // Bare dashes are a frame, unless all rows are spaced or a row as long mixes them with stones.
  const isSpaced = rows.every(({ line }) => line.text.includes('- - -'))
  const mixed = rows.find(({ line }) => STONE_BY_DASH.test(bare(line.text)))
  const isFrame = ({ line, marks }: Row) =>
    DASHES.test(bare(line.text).slice(0, 80)) &&
    !isSpaced &&
    (marks.length !== mixed?.marks.length || line.text.startsWith('+'))
  return new Map(rows.filter((row) => !isFrame(row)).map((row) => [row.line, row]))
}

function readRow(line: TextLine): Row | undefined {
  const [, left, marks, right] = ROW.exec(bare(line.text)) ?? []
  if (marks === undefined) return undefined
  const drawn = line.text.replace(PADDING, '').replace(/^\d{0,2}:?/, '')
  const bracketed = [...drawn.slice(0, 80).matchAll(BRACKETED_STONE)].map(
    ({ index }) => bare(drawn.slice(0, index)).length,
  )
  const plain = marks.toLowerCase().replace(/./g, plainMark)
  return { line, marks: plain, labels: [left, right].filter(Boolean).map(Number), bracketed }
}

function plainMark(mark: string): string {
  if (BLACK_MARKS.includes(mark)) return 'X'
  return WHITE_MARKS.includes(mark) ? 'O' : '.'
}

/** Whether a line is a frame or the column labels. Labels that are not ours are refused. */
export function isDecoration(line: TextLine): boolean {
  const text = bare(line.text).toLowerCase()
  if (FRAME.test(text) || NUMBERED_COLUMNS.test(text)) return true
  if (/^[a-z]{5,23}$/.test(text) && LETTERS.includes([...text].reverse().join(''))) {
    throw lineError(line, 'labels the columns from the right; turn the diagram round')
  }
  if (!/^abcde[a-z]*$/.test(text)) return false
  const missing = [...LETTERS].find((letter, col) => col < text.length && text[col] !== letter)
  if (!missing) return true
  const advice = `ours include ${missing}, so later points would change names; remove the labels to accept that`
  throw lineError(line, `labels the columns without ${missing}: ${advice}`)
}

/** Refuses a line that is mostly marks, and so was meant as a row. */
export function checkNotRow(line: TextLine): void {
  const text = bare(line.text)
  const others = text.replace(new RegExp(MARK, 'gi'), '')
  if (text.length < 5 || others.length * 2 > text.length) return
  const [stray] = /\D/.exec(others) ?? []
  throw lineError(
    line,
    `is not a row of the diagram${stray ? `: ${quote(stray)} is not X, O or a dot` : ''}`,
  )
}

/**
 * The rows of a square board from the top. Labels may count down as ours do, or up from 1, and are
 * then believed; from 0 they are indices of the printed rows.
 */
export function inPrintedOrder(rows: Row[]): Row[] {
  const widths = rows.map(({ marks }) => marks.length)
  const size = widths.toSorted((a, b) => a - b)[widths.length >> 1]
  const odd = rows.find(({ marks }) => marks.length !== size)
  if (odd) throw lineError(odd.line, `has ${odd.marks.length} points, not ${size}`)
  checkSize(size)
  if (rows.length !== size) {
    const code = rows.length < size ? 'truncated-record' : 'invalid-record'
    throw new InputError(code, `the diagram has ${rows.length} rows, not ${size}`)
  }
  const top = rows[0].labels[0] <= 1 ? rows[0].labels[0] : size
  const step = top <= 1 ? 1 : -1
  const wrong = rows.find(({ labels }, index) =>
    labels.some((label) => label !== top + step * index),
  )
  if (wrong) throw lineError(wrong.line, 'has a row label that is out of order')
  return top === 1 ? rows.toReversed() : rows
}
