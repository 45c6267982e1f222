// Lets a series of searches in one game, such as a review, share a table. The last series to search
// has the table's top quarter, and any other holds a copy of its entries until its turn comes again.
// So whatever runs between the searches of a series, their answers are the same.

import type { Point } from '../game/point.ts'
import type { Stones } from '../game/stones.ts'
import { countOf, MAKES_FIVE, stoneCount } from './board.ts'
import type { Side } from './packing.ts'
import type { RootMove } from './root.ts'
import { clamp, FOUL, LIKELY_WIN, MOST_EVALUATION } from './score.ts'
import { progress } from './search.ts'
import {
  clearTable,
  entriesFor,
  halveDepths,
  LOWER,
  MOST_DEPTH,
  MOST_ENTRIES,
  moveOf,
  NO_ENTRY,
  probe,
  reclaim,
  store,
  UPPER,
  useEntries,
  WORK_PER_ENTRY,
} from './table.ts'
import { tuning } from './tuning.ts'

/** What one series of searches has learnt. Only the engine reads or changes it. */
export interface Memory {
  readonly entries: number
  /** What its entries are true of, once it has any. */
  game?: string
  /** The work granted since its entries last aged. */
  granted: number
  copy?: Int32Array
}

/** A series that waits for its turn holds at most 2 MB. */
const MOST_REMEMBERED = MOST_ENTRIES / 4
const FIRST_REMEMBERED = MOST_ENTRIES - MOST_REMEMBERED

const resident: { memory?: Memory } = {}

/**
 * A memory for searches that will have this much work in all.
 *
 * @example think(position, { work: 100_000, memory: newMemory(1_000_000) })
 */
export const newMemory = (work: number): Memory => ({
  entries: Math.min(MOST_REMEMBERED, entriesFor(work)),
  granted: 0,
})

/** Gives the top of the table to a memory, or to none. No work is charged, as that would show in answers. */
function handOver(next?: Memory): void {
  const last = resident.memory
  if (last === next) return
  if (last) {
    const words = useEntries(FIRST_REMEMBERED, last.entries)
    last.copy ??= new Int32Array(words.length)
    last.copy.set(words)
  }
  if (next?.copy) useEntries(FIRST_REMEMBERED, next.entries).set(next.copy)
  resident.memory = next
}

/** Opens an empty table for one search. */
export function openTable(work: number): void {
  const count = entriesFor(work)
  if (count > FIRST_REMEMBERED) handOver()
  useEntries(0, count)
  clearTable()
}

/**
 * Opens a memory's table for a search of the position on the board, and says if it did. It does not
 * for a search that needs a larger one, or that is of another game than the memory's first search.
 */
export function recall(memory: Memory, stones: Stones, evaluator: string, work: number): boolean {
  // A hash does not say whose turn it is, so a position after a pass is of another game.
  const isBlackEven = (stoneCount() % 2 === 0) === (stones.toMove === 'black')
  const game = `${stones.rule} ${stones.size} ${isBlackEven} ${evaluator}`
  if (entriesFor(work) > memory.entries || (memory.game ?? game) !== game) return false
  handOver(memory)
  useEntries(FIRST_REMEMBERED, memory.entries)
  if (memory.game === undefined) clearTable()
  memory.game = game
  if (memory.granted > memory.entries * WORK_PER_ENTRY) {
    halveDepths()
    memory.granted = 0
  }
  memory.granted += work
  return true
}

/** Puts first the root's move that an earlier search found best. */
export function leadWithKnownMove(moves: RootMove[]): void {
  const entry = probe()
  const index = entry === NO_ENTRY ? -1 : moves.findIndex(({ move }) => move === moveOf(entry))
  if (index > 0 && !moves[0].isSearched) moves.unshift(...moves.splice(index, 1))
}

/** Gives the root an entry, for a search of an earlier position to meet. `value` is of all its moves. */
export function remember(side: Side, move: Point, value: number, iterations: number): void {
  // Where there is a four, a search plays on without a look at the table.
  if (countOf(0, MAKES_FIVE) + countOf(1, MAKES_FIVE) > 0 || value === FOUL) return
  const { evaluator } = progress
  const entry = reclaim(clamp(evaluator.value(side), MOST_EVALUATION), evaluator.doubts())
  if (Math.abs(value) >= LIKELY_WIN)
    store(entry, value, value > 0 ? LOWER : UPPER, move, MOST_DEPTH, 0)
  else store(entry, value, LOWER | UPPER, move, iterations * tuning.iterationStep, 0)
}
