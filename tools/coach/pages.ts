// A whole review as a client gets it, page by page.
import type { Position } from '../../src/game/position.ts'
import type { Limits } from '../../src/operations/limits.ts'
import { execute, type OutputOf } from '../../src/operations/operation.ts'
import { review } from '../../src/operations/review.ts'
import { makePosition } from '../../src/operations/schemas.ts'

type Page = OutputOf<typeof review>

/** The last page of a `cursor`, with the moves of all of them. */
export async function pageBackwards(game: Position, limits: Limits, budgetMs?: number) {
  const input = { position: makePosition(game), budgetMs }
  const pages: Page[] = []
  for (let cursor: string | null = 'end'; cursor !== null; cursor = pages[0].cursor) {
    pages.unshift(await execute(review, { ...input, cursor }, limits))
  }
  return { ...pages[0], moves: pages.flatMap(({ moves }) => moves), pages: pages.length }
}

/** The moves of every page, by `from` and `next`. */
export async function pageForwards(game: Position, limits: Limits): Promise<Page['moves']> {
  const moves: Page['moves'] = []
  for (let from: number | null = 1; from !== null;) {
    const page: Page = await execute(review, { position: makePosition(game), from }, limits)
    moves.push(...page.moves)
    from = page.next
  }
  return moves
}
