import { winProbability } from '../engine/score.ts'
import { type Annotation, makeSgf } from '../formats/sgf-writer.ts'
import type { Position } from '../game/position.ts'
import { PLAYERS } from '../game/stones.ts'
import { isFault } from './grades.ts'
import type { Review, ReviewedMove } from './review.ts'
import { nameOf } from './words.ts'

const MARKS = { inaccuracy: 'DO[]', mistake: 'BM[1]', blunder: 'BM[2]' } as const

/** The whole game as SGF, with a comment on each graded move and the best line beside each fault. */
export const makeReviewSgf = (game: Position, review: Review): string =>
  makeSgf(
    game,
    summarise(review),
    new Map(review.moves.map((move) => [move.number, annotate(move)])),
  )

function summarise({ moves, accuracy, turningPoint, next }: Review): string {
  const lines = PLAYERS.flatMap((player) => {
    const score = accuracy[player]
    return score === null ? [] : [`${nameOf(player)}'s accuracy: ${Math.round(score)}%.`]
  })
  if (moves.length > 0)
    lines.unshift(`Moves ${moves[0].number} to ${moves.at(-1)?.number} are graded.`)
  if (turningPoint !== null) lines.push(`Turning point: move ${turningPoint}.`)
  if (next !== null) lines.push(`The budget ran out: go on with from=${next}.`)
  return lines.join('\n')
}

function annotate({ grade, reason, player, best, played }: ReviewedMove): Annotation {
  const [before, after] = [best, played].map(({ value }) => Math.round(100 * winProbability(value)))
  const chance = before === after ? `${after}%` : `from ${before}% to ${after}%`
  const comment = `${grade}: ${reason.text}\n${nameOf(player)}'s win chance: ${chance}.`
  return isFault(grade) ? { comment, mark: MARKS[grade], variation: best.pv } : { comment }
}
