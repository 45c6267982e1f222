import { useEffect } from 'preact/hooks'
import type { Answer, Input, Player, ReviewedMove } from '../api/types.ts'
import { useAnswer, useStateFor } from '../api/use-answer.ts'

const PAGE_MOVES = 12
const PAGE_BUDGET_MS = 300

type Page = Answer<'POST /v1/review'>

const dropOf = ({ winProbability }: ReviewedMove) => winProbability.before - winProbability.after

/**
 * A game's review, fetched a page at a time so that it fills in as it goes. A deployment with a
 * small cap grades fewer moves than a page asks for, and the next page starts where it stopped.
 * @param length The number of moves. Without it, each page asks for all that are left.
 */
export function useReview(game: Input<'POST /v1/review'>, length?: number) {
  const [pages = [], setPages] = useStateFor<Page[]>(game)
  const moves = pages.flatMap((page) => page.moves)
  const from = (moves.at(-1)?.number ?? 0) + 1
  const isDone = length ? from > length : pages.at(-1)?.next === null
  const range = length && { to: Math.min(from + PAGE_MOVES - 1, length), budgetMs: PAGE_BUDGET_MS }
  const asked = useAnswer('POST /v1/review', !isDone && { ...game, from, ...range })
  useEffect(() => {
    if (asked.answer) setPages([...pages, asked.answer])
  }, [asked.answer])

  const turningPoint = moves
    .filter(({ number }) => pages.some((page) => page.turningPoint === number))
    .sort((a, b) => dropOf(a) - dropOf(b))
    .at(-1)
  const accuracyOf = (side: Player): number | undefined => {
    const own = moves.filter(({ player }) => player === side)
    return own.length ? own.reduce((sum, move) => sum + move.accuracy, 0) / own.length : undefined
  }
  return { asked, isDone, moves, position: pages.at(0)?.position, turningPoint, accuracyOf }
}
