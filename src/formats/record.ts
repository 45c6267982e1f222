/** The one place that decides which reader applies to a saved file. */
import { InputError } from '../game/input-error.ts'
import type { Position } from '../game/position.ts'
import { DEFAULT_VARIANT } from '../game/rules.ts'
import { CONTEST_START, readContest } from './contest.ts'
import { isDiagram, readDiagrams } from './diagram.ts'
import { FEDERATION_START, readFederation } from './federation.ts'
import { pickGame } from './game-choice.ts'
import type { GameInfo, SavedGame } from './game-record.ts'
import { hasLinks, readLinks } from './links.ts'
import { readMoveSheets } from './move-sheet.ts'
import { PLAYOK_SIGN, readPlayOk } from './playok.ts'
import { isPsq, readPsq } from './psq.ts'
import { type ReplayOptions, replay } from './replay.ts'
import { readSgf } from './sgf.ts'
import { SGF_START } from './sgf-syntax.ts'
import { readLines, type TextLine } from './text-lines.ts'
import { checkIsText, checkNotBlankBoard, checkNotData, checkNotForm } from './unread.ts'
import { isYixin, readYixin } from './yixin.ts'

export interface RecordOptions extends ReplayOptions {
  /** Which game of the file to read, from 1. Required when there are several. */
  game?: number | undefined
}

export interface Game {
  position: Position
  info: GameInfo
}

/** A download of a thousand games fits. */
export const MAX_RECORD_LENGTH = 512 * 1024

/** The lines that open and close a block of code in a chat message. */
const FENCES = /^```(?:[a-z]*(?=\r?\n))?|```$/g

/** Formats with a mark of their own. The earliest mark decides, since a comment may hold another. */
const MARKED: [mark: RegExp, read: (text: string, start: number) => SavedGame[]][] = [
  [SGF_START, readSgf],
  [PLAYOK_SIGN, readPlayOk],
  [FEDERATION_START, readFederation],
  [CONTEST_START, readContest],
]

/** Formats that are told by their lines, in the order in which they are tried. */
const LINED: [is: (lines: TextLine[]) => boolean, read: (lines: TextLine[]) => SavedGame[]][] = [
  [isPsq, readPsq],
  [isYixin, readYixin],
  [isDiagram, readDiagrams],
  [hasLinks, readLinks],
]

/**
 * The game in a saved file. Whatever might change the position is read or named in an InputError.
 * @example readRecord('(;GM[4]SZ[19]RU[Renju]PB[Ann];B[jj])').info.black // 'Ann'
 */
export function readRecord(text: string, options: RecordOptions = {}): Game {
  const game = pickGame(findGames(text), options.game)
  const position = replay(game.read(options.size ?? DEFAULT_VARIANT.size), options)
  return { position, info: game.info() }
}

function findGames(file: string): SavedGame[] {
  if (file.length > MAX_RECORD_LENGTH) {
    throw new InputError(
      'invalid-record',
      `the record has more than ${MAX_RECORD_LENGTH} characters`,
    )
  }
  checkNotForm(file)
  const text = file.trimEnd().replace(FENCES, '')
  let [start, read] = [text.length, MARKED[0][1]]
  for (const [mark, reader] of MARKED) {
    const found = text.slice(0, start).search(mark)
    if (found >= 0) [start, read] = [found, reader]
  }
  if (start < text.length) return read(text, start)

  checkIsText(file)
  const lines = readLines(text)
  if (lines.length === 0) throw new InputError('empty-record', 'the record is empty')
  checkNotData(lines)
  const [, readLined] = LINED.find(([is]) => is(lines)) ?? []
  if (readLined) return readLined(lines)
  checkNotBlankBoard(lines)
  return readMoveSheets(lines)
}
