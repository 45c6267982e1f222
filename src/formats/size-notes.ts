/** What the notes around a game say of the board's size. */
import { LARGEST_SIZE, SMALLEST_SIZE } from '../game/rules.ts'
import { checkSize, readSize } from './board-size.ts'
import { Claim } from './claim.ts'
import { anyOf, either, has, LETTER } from './patterns.ts'
import { lineError, readField, type TextLine } from './text-lines.ts'

/** These mean the size wherever they stand in a label. */
const SIZE_WORD = either(
  'size|größe|tamaño|tamanho|taille|dimensione|rozmiar|velikost|размер|розмір|kích thước|bàn cờ',
  '棋[盘盤]|盤面?|尺寸|大小|サイズ|크기',
)
const SIZE_KEY = anyOf(
  SIZE_WORD,
  '^(?:grid|goban|width|height|rows|col(?:umn)?s|dim|dimensions?|n|sz|(?:오목|바둑)?판|поле)$',
  '^(?:storlek|størrelse|grootte|koko|suurus|méret|boyut|ukuran|mărime|veľkosť|dydis|μέγεθος)$',
)
/** With a small number, these mean something else, such as the table in a team match. */
const BOARD_WORD = either(
  'board|field|lines|brett|spielfeld|plateau|tablero|tabuleiro',
  'plansza|deska|доска|дошка|보드',
)
const BOARD_KEY = new RegExp(`^${BOARD_WORD}$`)
const USUAL_SIZE = '(?:15|19|20)'

/** "19x19", but not "2x15 min". */
const WIDTH_BY_HEIGHT =
  /(?<![\d.]|\b[a-z])(\d{1,3}) ?(?:[x×*х✕]|by|на) ?(\d{1,3})(?!\d| ?(?:min|sec|clock))/
/** "Clock 20x20" gives each side's minutes. */
const CLOCK = anyOf(
  String.raw`(?<!${LETTER})(?:clock|time(?: ?control)?|tempo|uhr|zeit|часы|время|контроль)[ :=]{1,3}\d\d? ?[x×*х] ?\d\d?`,
  String.raw`(?:[用计計][时時]|時間|시간)[ :=]{0,3}\d\d? ?[x×*] ?\d\d?`,
)
const GAME_WORD = either(
  'gomoku|gomocup(?: \\d{4})?|renju|free-?style|standard|five|caro|game|partie|grid|goban',
  'гомоку|рэндзю|партия|五子棋|五目並べ|[连連]珠|오목|렌주',
)
/** Beside one of these, or by itself, "20x20" is the size. Elsewhere it may be a score or a clock. */
const SIZE_CONTEXT = anyOf(
  `${SIZE_WORD}|${BOARD_WORD}|доске`,
  String.raw`(?:${GAME_WORD}|(?<!${LETTER})(?:on(?: an?)?|auf|sur|на))[ ,:(-]{0,3}\d\d? ?\D{1,2} ?\d`,
  String.raw`\d[ ,)-]{0,3}${GAME_WORD}|^\W{0,4}\d\d? ?\D{1,2} ?\d\d?\W{0,4}$`,
)
/** One number that can only be the size: "19路", "19 lines", "size 19", "START 19". */
const ONE_SIDE = anyOf(
  String.raw`(?<!\d)(\d\d?)(?: ?[路줄]|[ -]lines? board)`,
  String.raw`(?<!\d)(${USUAL_SIZE})(?:道(?![题題])| lines\b)|\ba (${USUAL_SIZE}) board`,
  String.raw`(?:\b(?:size|goban)(?: is| of)? |^sz\[|^start (?=\d\d?$))(\d\d?)\b`,
  String.raw`(?<!${LETTER})(?:${SIZE_WORD}|${BOARD_WORD})(?: de)?[ 为是]?(${USUAL_SIZE})(?![:./-]?\d)`,
)
const SIZE_TALK = anyOf(
  String.raw`\b(?:board ?size|(?:go|large|big|small) board|\w{1,5}teen (?:by|x|lines))\b`,
  '棋[盘盤]大小|размер доски',
)
const NUMERALS: Record<string, string> = { 九: '9', 十三: '13', 十五: '15', 十七: '17', 十九: '19' }

/** A text in lower case, with digits for Chinese numerals, and without any clock. */
const forSizes = (text: string): string =>
  text
    .toLowerCase()
    .replace(CLOCK, ' ')
    .replace(/(?:十[三五七九]|九)(?=路(?!口))/, (numeral) => NUMERALS[numeral])

/** Whether a line would change the size, or be refused for speaking of it. */
export const speaksOfSize = (text: string): boolean =>
  [WIDTH_BY_HEIGHT, ONE_SIDE, SIZE_TALK].some((pattern) => has(forSizes(text), pattern))

/** A line that holds what may be a size, such as "Blitz 20x20". */
export interface SizeHint {
  line: TextLine
  size: number
}

export interface SizeNotes {
  size: number | undefined
  sizeHints: SizeHint[]
}

export const readSizeNotes = (lines: TextLine[]): SizeNotes => gatherSizes(lines, sizeIn)

/** The same for free comments, in which only a form such as "19x19" counts. */
export const readSizeComments = (lines: TextLine[]): SizeNotes =>
  gatherSizes(lines, ({ text }) => sureSquareIn(forSizes(text)))

function gatherSizes(lines: TextLine[], read: (line: TextLine) => number | undefined): SizeNotes {
  const claim = new Claim<number>('size')
  for (const line of lines) claim.hear(line, read(line))
  const sizeHints = lines.flatMap((line) => {
    const size = claim.value ? undefined : squareIn(forSizes(line.text))
    return size && size <= LARGEST_SIZE ? { line, size } : []
  })
  return { size: claim.value, sizeHints }
}

/** Refuses a hint that the board does not bear out. */
export function checkSizeHints(hints: SizeHint[], size: number): void {
  const doubted = hints.find((hint) => hint.size !== size)
  if (!doubted) return
  const advice = `if it does, give size as ${doubted.size}, and otherwise remove it`
  throw lineError(doubted.line, `may state the size of the board; ${advice}`)
}

function squareIn(text: string): number | undefined {
  const [, width, height] = (WIDTH_BY_HEIGHT.exec(text) ?? []).map(Number)
  return width === height && width >= SMALLEST_SIZE ? width : undefined
}

function sureSquareIn(text: string): number | undefined {
  const side = squareIn(text)
  if (!side) return undefined
  // Minutes and teams come in small, even or round numbers.
  const isOnlyASize = side >= 9 && side <= LARGEST_SIZE && side % 2 === 1
  return isOnlyASize || has(text, SIZE_CONTEXT) ? checkSize(side) : undefined
}

function sizeIn(line: TextLine): number | undefined {
  const text = forSizes(line.text)
  const { key = '', value = '' } = readField(line.text) ?? {}
  const isField = has(key, SIZE_KEY)
  const [, width, height] = WIDTH_BY_HEIGHT.exec(text) ?? []
  if (width && (isField || BOARD_KEY.test(key) || text.includes('board')))
    return checkSize(Number(width), Number(height))
  const [side] = [...text.matchAll(ONE_SIDE)].map((match) => match.slice(1).find(Boolean))
  const size = sureSquareIn(text) ?? (side ? checkSize(Number(side)) : undefined)
  if (size) return size
  if (BOARD_KEY.test(key)) {
    if (new RegExp(`^${USUAL_SIZE}$`).test(value)) return Number(value)
    if (/^[1-8]$/.test(value)) return undefined
    throw lineError(line, 'may give the size; write it as "Size: 15"')
  }
  if (isField) return readSize(value.replace(/\.$/, ''))
  if (has(text, SIZE_TALK)) throw lineError(line, 'speaks of the size; write it as "Size: 15"')
  return undefined
}
