/** A move list as a file: perhaps with a header above it, a result below, and more games after. */
import { InputError, quote } from '../game/input-error.ts'
import { playerNamedBy, readInfo } from './game-info.ts'
import type { SavedGame } from './game-record.ts'
import { opensWithMove, readMoves } from './move-list.ts'
import { isNote, isRemark, readNotes, withNotes } from './notes.ts'
import { isResult, startOfResult } from './results.ts'
import { isComment, readField, type TextLine } from './text-lines.ts'

interface Sheet {
  notes: TextLine[]
  moves: string[]
  /** A result or a header has followed the moves, so any more moves are another game. */
  closed: boolean
}

/** Labels of a whole game, and of a part of one. Any other label may hold moves never played. */
const GAME_KEY =
  /^(?:moves?|move ?list|game(?: \d+)?|record|position|sequence|züge|coups|jugadas|棋[谱譜]|着法|落子|手順|기보|수순|ходы|партия)$/
const PART_KEY = /^(?:opening|middle ?game|开局|дебют)$/
/** Whatever follows one of these is meant as moves. */
const SEQUEL_KEY = /^(?:then|reply|continuation|далее)$/
/** This may name one of Renju's openings, so it is a note, and is checked as one. */
const OPENING_NAME = /^[di]\d\d?(?:$| \(?[^\s\d]{3})/i
/** A player's name that only starts like a point. */
const HANDLE = /^(?:[a-z]\d+[a-z]{2}|[a-z]\d{3}|[w-z]\d|[q-v]\d[a-z]\d$)/i

/** An age group or a player's seat: `U18 championship`, `P1: Ann`. */
const TITLE = /^(?:U\d\d|P[12]:) (?!pass)[a-z]{3}/i

/** The games in a file of moves. */
export function readMoveSheets(lines: TextLine[]): SavedGame[] {
  const sheets = splitSheets(withListHeadings(lines))
  return sheets.map((sheet) => ({
    info: () => readInfo(sheet.notes),
    read(defaultSize) {
      const notes = readNotes(sheet.notes, sheets[0].notes)
      const size = notes.size ?? defaultSize
      const steps = readMoves(sheet.moves.join('\n'), size, notes.isSwapped)
      const record = withNotes({ steps }, notes, size)
      if (steps.length > 0) return record
      const cause = /^https?:/i.test(lines[0].text)
        ? 'is a link with no moves in it, and links are not fetched; send the saved game'
        : 'is not a saved game, a move list or a diagram'
      throw new InputError(
        'empty-record',
        `the record holds no position: ${quote(lines[0].text)} ${cause}`,
      )
    },
  }))
}

/** `Black:` and `White:` may each stand on the line above that side's moves. */
function withListHeadings(lines: TextLine[]): TextLine[] {
  const headings = lines.flatMap(({ text }, index) => {
    const isHeading = text.endsWith(':') && playerNamedBy(text.slice(0, -1))
    return isHeading && opensWithMove(lines[index + 1]?.text ?? '') ? [index] : []
  })
  if (headings.length !== 2) return lines
  return lines.flatMap((line, index) => {
    if (headings.includes(index)) return []
    if (!headings.includes(index - 1)) return line
    return { ...line, text: `${lines[index - 1].text} ${line.text}` }
  })
}

function splitSheets(lines: TextLine[]): Sheet[] {
  const sheets: Sheet[] = []
  let sheet: Sheet = { notes: [], moves: [], closed: false }
  let header: TextLine[] = []
  for (const [index, line] of lines.entries()) {
    const inGame = sheet.moves.length > 0 && !sheet.closed
    const found = movesIn(line.text, inGame && line.number === lines[index - 1].number + 1)
    if (!found) {
      const endsGame = header.length === 0 && !line.text.startsWith('[') && isResult(line.text)
      if (endsGame && sheet.moves.length > 0) sheet.notes.push(line)
      else header.push(line)
      sheet.closed ||= inGame && !isComment(line.text)
      continue
    }
    const moves = found.text.slice(0, startOfResult(found.text))
    if (moves !== '') {
      if (sheet.closed || (found.isWhole && inGame)) {
        sheets.push(sheet)
        sheet = { notes: [], moves: [], closed: false }
      }
      sheet.notes.push(...header)
      sheet.moves.push(moves)
      header = []
    }
    if (moves !== found.text) {
      sheet.notes.push({ ...line, text: found.text.slice(moves.length).trim() })
      sheet.closed = sheet.moves.length > 0
    }
  }
  sheet.notes.push(...header)
  return [...sheets, sheet]
}

/** The part of a line that is meant as moves, well written or not. A note has none. */
function movesIn(
  text: string,
  adjoinsMoves: boolean,
): { text: string; isWhole: boolean } | undefined {
  if (isComment(text) || (!adjoinsMoves && TITLE.test(text))) return undefined
  if (/^#?\//.test(text)) return { text: text.replace(/^\/?#/, ''), isWhole: true }
  const field = readField(text)
  if (!field) {
    const isMoves = opensWithMove(text) || !isNote(text) || (adjoinsMoves && !isRemark(text))
    return isMoves ? { text, isWhole: false } : undefined
  }
  const { key, value } = field
  if (SEQUEL_KEY.test(key)) return { text: value, isWhole: false }
  const isWhole = GAME_KEY.test(key)
  const isPart = PART_KEY.test(key) && !(key === 'opening' && OPENING_NAME.test(value))
  if ((isWhole || isPart) && opensWithMove(value)) return { text: value, isWhole }
  const isName = text.startsWith('[') || (playerNamedBy(key) && HANDLE.test(value))
  return !isName && opensWithMove(text) ? { text, isWhole: false } : undefined
}
