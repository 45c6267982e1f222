// Saved games in and out, by the same readers and writers as the API has.
import type { GameInfo } from '../../formats/game-record.ts'
import { MAX_RECORD_LENGTH, type RecordOptions, readRecord } from '../../formats/record.ts'
import { SGF_START } from '../../formats/sgf-syntax.ts'
import { makeSgf, makeSgfRoot } from '../../formats/sgf-writer.ts'
import { InputError } from '../../game/input-error.ts'
import type { Position } from '../../game/position.ts'
import { flawIn, type Game, judge, upTo } from '../game.ts'
import { gameOf } from '../standing.ts'
import type { Line } from '../views/study/tree.ts'
import { type Obstacle, obstacleOf } from './obstacles.ts'
import { leavesOf, makeSgfMoves } from './variations.ts'

export type { Obstacle, RecordOptions }

/** The address holds the tree, so it cannot be a whole library of openings. */
const MOST_LINES = 200

const TOO_LARGE: Obstacle = {
  message: `This is too large to open: over ${MAX_RECORD_LENGTH / 1024} KB. Save the one game by itself, and open that.`,
}

export interface Saved {
  position: Position
  info: GameInfo
  /** The main line and its variations, and whether some of those had to be left out. */
  toTree(): { lines: Line[]; isWhole: boolean }
}

export const readFile = async (file: File): Promise<string | Obstacle> =>
  file.size > MAX_RECORD_LENGTH
    ? TOO_LARGE
    : file.text().catch(() => ({ message: 'That is not a file that can be read. Choose another.' }))

/** A variation belongs to the tree if it is legal, and starts from the same stones. */
function treeIn(text: string, options: RecordOptions, main: Game): ReturnType<Saved['toTree']> {
  const start = text.search(SGF_START)
  const rootOf = (game: Game) => JSON.stringify(upTo(game, 0))
  const lines = [main.moves]
  let count = 0
  for (const leaf of start < 0 ? [] : leavesOf(text.slice(start), options.game ?? 1)) {
    if (++count > MOST_LINES) break
    if (count === 1) continue
    flawIn(() => {
      const game = gameOf(readRecord(leaf, { rule: main.rule, size: main.size }).position)
      if (rootOf(game) === rootOf(main)) lines.push(game.moves)
    })
  }
  return { lines, isWhole: count <= lines.length }
}

/** The game in a text, or what stands in the way of reading it. */
export function readSaved(text: string, options: RecordOptions): Saved | Obstacle {
  if (text.length > MAX_RECORD_LENGTH) return TOO_LARGE
  try {
    const { position, info } = readRecord(text, options)
    return {
      position,
      info,
      toTree: () => treeIn(text, options, gameOf(position)),
    }
  } catch (error) {
    if (error instanceof InputError) return obstacleOf(error, options)
    throw error
  }
}

export const sgfOf = (position: Position, info?: GameInfo): string =>
  makeSgf(position, '', new Map(), info)

/** Has the browser save a position and its tree of variations. */
export function saveSgf(game: Game, tree: Line[]): void {
  const root = makeSgfRoot(judge({ ...game, moves: tree[0] }))
  const file = new Blob([`(${root}\n${makeSgfMoves(game, tree)})\n`], {
    type: 'application/x-go-sgf',
  })
  const link = document.createElement('a')
  link.href = URL.createObjectURL(file)
  link.download = 'study.sgf'
  link.click()
  URL.revokeObjectURL(link.href)
}
