// The seeded games between mixed levels on which the tutor is measured and tested.
import type { Level } from '../../src/coach/scale.ts'
import { type Position, rewind } from '../../src/game/position.ts'
import { DEFAULT_VARIANT, type Variant } from '../../src/game/rules.ts'
import { DEFAULT_LIMITS, grantBudget, type Limits } from '../../src/operations/limits.ts'
import { playGame } from './play-game.ts'

export const FREE_LIMITS: Limits = { ...DEFAULT_LIMITS, maxBudgetMs: 6, maxReviewBudgetMs: 6 }
export const FREE_WORK = grantBudget(6, FREE_LIMITS).work
/** What a bot has left for a review on that plan, after its own part of a turn. */
export const BOT_WORK = grantBudget(4, FREE_LIMITS).work

/** A longer game is cut here. The default budget of a review is meant for one of this length. */
export const MOST_MOVES = 60

const PAIRINGS: [Level, Level][] = [
  ['easy', 'medium'],
  ['medium', 'hard'],
  ['hard', 'expert'],
  ['medium', 'easy'],
  ['hard', 'medium'],
  ['easy', 'hard'],
]

export function mixedGame(seed: number, variant: Variant = DEFAULT_VARIANT): Position {
  const [black, white] = PAIRINGS[seed % PAIRINGS.length]
  return rewind(playGame({ black, white }, seed, FREE_WORK, variant), MOST_MOVES)
}
