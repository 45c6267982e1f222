/** The strengths that an opponent comes in. It imports nothing, so that a page can use it. */

/** Weakest first. */
export const LEVELS = ['easy', 'medium', 'hard', 'expert'] as const
export type Level = (typeof LEVELS)[number]

/** Skills run from 1 to this. */
export const MOST_SKILL = 20

/** The skill that each level plays evenly with. `tools/coach/levels.ts` measures it. */
export const SKILL_OF: Record<Level, number> = { easy: 4, medium: 8, hard: 10, expert: MOST_SKILL }
