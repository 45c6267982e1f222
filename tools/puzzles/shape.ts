import { type Stones, stoneOf } from '../../src/game/stones.ts'
import { SYMMETRIES, transformCells } from '../../src/game/symmetry.ts'

/** The same text for a position in all eight orientations, and with its colours swapped. */
export function shapeOf({ cells, toMove }: Stones): string {
  const relative = cells.map((cell) => cell && (cell === stoneOf(toMove) ? 1 : 2))
  return SYMMETRIES.map((symmetry) => transformCells(relative, symmetry).join('')).sort()[0]
}
