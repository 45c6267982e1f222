/**
 * The move that lost a game, for a budget far too small to review it. It glances at the loser's
 * positions alone, from the last one back, and searches properly only where hope seems to end.
 */
import { type Line, newMemory } from '#engine'
import { WORK_PER_MS } from '../engine/budget.ts'
import { type Position, rewind } from '../game/position.ts'
import { type Player, playerOf } from '../game/stones.ts'
import { comparisonOf, learn } from './chain.ts'
import { hasMove, linksOf, type MoveLink, type ReviewedMove, reviewMove } from './game-chain.ts'
import { finish, Inquiry } from './inquiry.ts'
import { chanceOf, judgePosition } from './judgement.ts'
import { wordingWork } from './overhead.ts'
import { fallIn, findLoss, hadHope, loserOf, type Swing } from './summary.ts'

/** Enough to see whether a position is hopeless. */
const GLANCE_WORK = 0.07 * WORK_PER_MS
/** A closer look gets this share of the work left, and at least this much. */
const CLOSER_SHARE = 0.7
const LEAST_CLOSER_WORK = 0.3 * WORK_PER_MS
/** The share of a closer look for each of the positions before and after the move. */
const POSITION_SHARE = 0.45
/** If the glances end in doubt, this many of the likeliest moves get a closer look in turn. */
const LAST_LOOKS = 2

/** One of the loser's moves. Until a closer look, `after` is the chance at its next turn. */
interface Suspect extends Swing {
  /** The loser's line at that turn, if it had one. */
  later?: Line
  link?: MoveLink
}

/**
 * `loser` is needed if it resigned, and the answer is null if it still had hope then. Where none of
 * its moves within reach gave anything up, the answer is one by which the game had slipped away.
 */
export function findLosingMove(
  game: Position,
  work: number,
  loser: Player | null = loserOf(game.status),
): ReviewedMove | null {
  if (!loser) return null
  const wording = wordingWork(game)
  const memory = newMemory(work)
  let left = work - wording
  const glanceAt = (position: Position): Line => {
    const thought = judgePosition(position, { work: GLANCE_WORK, memory })
    left -= thought.work
    return thought.lines[0]
  }
  const lookCloser = (suspect: Suspect): MoveLink => {
    const allowed = Math.max(left * CLOSER_SHARE, LEAST_CLOSER_WORK)
    const inquiry = new Inquiry(allowed, memory)
    const link = examine(game, suspect, inquiry)
    const { best, played } = comparisonOf(link)
    Object.assign(suspect, { link, before: chanceOf(best), after: chanceOf(played) })
    left -= wording / 2 + allowed - inquiry.left
    return link
  }

  const suspects: Suspect[] = []
  const isFound = () => findLoss(suspects, loser)?.isFinal
  let later = game.status === 'playing' && game.toMove === loser ? glanceAt(game) : undefined
  for (let number = game.played.length; number > 0 && left > LEAST_CLOSER_WORK; number--) {
    if (playerOf(game.cells[game.played[number - 1]]) !== loser) continue
    const line = glanceAt(rewind(game, number - 1))
    const after = later ? chanceOf(later) : 0
    suspects.unshift({ number, player: loser, before: chanceOf(line), after, later })
    if (isFound()) lookCloser(suspects[0])
    if (isFound()) break
    later = suspects[0].link?.best ?? line
  }
  if (suspects.length === 0 || hadHope(suspects, loser)) return null
  for (let look = 1; ; look++) {
    const blamed = findLoss(suspects, loser)?.number
    const suspect = suspects.find(({ number }) => number === blamed) ?? suspects[0]
    const link = suspect.link ?? lookCloser(suspect)
    if (fallIn(suspect) > 0 || look === LAST_LOOKS) return reviewMove(link)
  }
}

/** Reviews a move and the reply to it, and returns the move's link. */
function examine(game: Position, suspect: Suspect, inquiry: Inquiry): MoveLink {
  const { number, later } = suspect
  const work = inquiry.left * POSITION_SHARE
  for (let at = Math.min(number + 1, game.played.length); at >= number; at--) {
    for (const link of linksOf(game, at, inquiry.links.at(0))) {
      const { toMove, played } = link.survey.position
      const isNextTurn = toMove === suspect.player && played.length === number + 1
      if (later && isNextTurn) learn(link, later, GLANCE_WORK)
      inquiry.add(link)
      if (!link.found) finish(inquiry.look(link, work))
    }
  }
  return inquiry.links.filter(hasMove)[0]
}
