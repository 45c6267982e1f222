import { writeFileSync } from 'node:fs'
import type { Puzzle } from '../../src/coach/puzzles/catalogue.ts'
import { makeMoveList } from '../../src/formats/move-list.ts'

/** Writes one of the catalogue's files. Run `npm run format` afterwards. */
export const writeRows = (name: string, content: object): void =>
  writeFileSync(
    `${import.meta.dirname}/../../src/coach/puzzles/rows/${name}.json`,
    `${JSON.stringify(content, null, 2)}\n`,
  )

/** A puzzle as its rule's file holds it. */
export function makeRow(puzzle: Omit<Puzzle, 'isRetired' | 'losses'>): string {
  const { id, theme, difficulty, position, lines } = puzzle
  const moveLists = [position.played, ...lines].map((moves) => makeMoveList(moves))
  return [id, theme, difficulty, ...moveLists].join(' ')
}
