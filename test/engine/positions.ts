import { readFileSync } from 'node:fs'
import { RULES } from '../../src/game/rules.ts'
import { game } from '../game/games.ts'

export { crowdedMoves } from '../../tools/boards.ts'

export const TACTICS = readFileSync('tools/data/tactics.jsonl', 'utf8')
  .trim()
  .split('\n')
  .map((line) => JSON.parse(line))
  .map(({ moves, result }) => ({ moves, isWon: result === 'win', position: game(moves) }))

export const emptyPoints = (cells: Uint8Array) => [...cells.keys()].filter((p) => !cells[p])

/** Each rule in turn, on each of a few sizes. */
export const variantOf = (seed: number) => ({
  rule: RULES[seed % 3],
  size: [15, 22, 9, 20, 6][Math.floor(seed / 3) % 5],
})
