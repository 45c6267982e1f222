/** A game's moves as links, made from the last to the first as a review reaches them. */
import { type Position, rewind } from '../game/position.ts'
import { opponentOf, type Player } from '../game/stones.ts'
import { comparisonOf, endLink, type Link, linkOf } from './chain.ts'
import { critique, type GradedMove } from './critique.ts'
import { chanceOf, outcomeOf } from './judgement.ts'
import { type Step, stepFrom, survey } from './step.ts'
import type { Mark } from './summary.ts'

export interface ReviewedMove extends GradedMove {
  number: number
  player: Player
}

/**
 * The links of move `number`, the latest first. The position after it needs one of its own unless
 * the game ends there or `later` is that position, which it is not after a pass.
 */
export function linksOf(game: Position, number: number, later: Link | undefined): Link[] {
  const before = survey(rewind(game, number - 1))
  const move = game.played[number - 1]
  if (later && later.survey.position.toMove !== before.position.toMove) {
    return [linkOf({ move, before, after: later.survey }, later)]
  }
  const step = stepFrom(before, move)
  if (step.after.position.status !== 'playing') return [linkOf(step, undefined)]
  const end = endLink(step.after)
  return [end, linkOf(step, end)]
}

export type MoveLink = Link & { step: Step }

export const hasMove = (link: Link): link is MoveLink => link.step !== undefined

export const reviewMove = (link: MoveLink): ReviewedMove => ({
  ...critique(link.step, comparisonOf(link), true),
  number: link.step.after.position.played.length,
  player: link.survey.position.toMove,
})

export const markOf = ({ number, player, before, played, grade, lapse }: ReviewedMove): Mark => ({
  number,
  player,
  move: played.move,
  before: chanceOf(before),
  after: chanceOf(played),
  grade,
  lapse,
})

/** Who has lost after a move, or is proved to lose. */
export function loserAfter({ player, played }: ReviewedMove): Player | null {
  const outcome = outcomeOf(played)
  if (outcome === 'open') return null
  return outcome === 'lost' ? player : opponentOf(player)
}
