import { takeTurn } from '../../src/coach/levels.ts'
import type { Level } from '../../src/coach/scale.ts'
import { fromMoves, type Position } from '../../src/game/position.ts'
import { DEFAULT_VARIANT, type Variant } from '../../src/game/rules.ts'
import type { Player } from '../../src/game/stones.ts'

/** A level, or a skill. */
export type Contender = Level | number

/** A whole game between two contenders, from the empty board. */
export function playGame(
  sides: Record<Player, Contender>,
  seed: number,
  work: number,
  variant: Variant = DEFAULT_VARIANT,
): Position {
  let position = fromMoves([], variant)
  while (position.status === 'playing') {
    const side = sides[position.toMove]
    const strength = typeof side === 'number' ? { skill: side } : { level: side }
    position = takeTurn(position, { ...strength, seed, work }).position
  }
  return position
}
