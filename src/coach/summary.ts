/** What a game's graded moves add up to. It needs so little of each that a cursor can carry it. */
import type { Point } from '../game/point.ts'
import type { Status } from '../game/position.ts'
import type { Player } from '../game/stones.ts'
import { accuracyOf, FAULTS, fallOf, type Grade } from './grades.ts'
import type { Lapse } from './lapses.ts'

/** What a move did to its player's chances. */
export interface Swing {
  number: number
  player: Player
  before: number
  after: number
}

export interface Mark extends Swing {
  move: Point
  grade: Grade
  lapse: Lapse | null
}

export interface Summary {
  /** The mean over each side's moves, or null if it made none. */
  accuracy: Record<Player, number | null>
  /** The number of the move that fell the most, if that was by a fault's worth. */
  turningPoint: number | null
  /** The number of the move that lost the game, if it is lost. */
  losingMove: number | null
}

/** A game that was all but lost from its start has no losing move. */
const LEAST_LOSS = 0.005
/** From this chance up, a player is still in the game. */
const IN_THE_GAME = 0.25

export const loserOf = (result: Status | null): Player | null =>
  result === 'black-won' ? 'white' : result === 'white-won' ? 'black' : null

export const fallIn = ({ before, after }: Swing): number => fallOf(before, after)

/** `loser` is the side that has lost after the last move, is proved to lose, or resigned. */
export function summarise(marks: readonly Mark[], loser: Player | null): Summary {
  const chosen = marks.filter(({ grade }) => grade !== 'forced')
  return {
    accuracy: { black: meanAccuracy(marks, 'black'), white: meanAccuracy(marks, 'white') },
    turningPoint: turningPointOf(marks),
    losingMove: (loser && findLoss(chosen, loser)?.number) ?? null,
  }
}

function meanAccuracy(marks: readonly Mark[], side: Player): number | null {
  const own = marks.filter(({ player }) => player === side)
  const sum = own.reduce((sum, mark) => sum + accuracyOf(mark.grade, fallIn(mark)), 0)
  return own.length === 0 ? null : sum / own.length
}

/** Of equal falls the last one counts, because the game did not recover from it. */
function turningPointOf(marks: readonly Mark[]): number | null {
  const worst = Math.max(FAULTS.inaccuracy, ...marks.map(fallIn))
  return marks.findLast((mark) => fallIn(mark) >= worst)?.number ?? null
}

const standingAfter = ({ player, after }: Swing, side: Player): number =>
  player === side ? after : 1 - after

/** Whether the loser was still in the game at its end, as after a loss on time. */
export function hadHope(marks: readonly Swing[], loser: Player): boolean {
  const last = marks.at(-1)
  return !last || standingAfter(last, loser) >= IN_THE_GAME
}

export interface Loss {
  number: number
  /** No earlier move can be to blame, as the loser was still in the game before this one. */
  isFinal: boolean
}

/**
 * The loser's move that gave up the most that never came back, from the last blunder that it made
 * while it was still in the game. An earlier fall may be larger, but the game outlived it.
 */
export function findLoss(marks: readonly Swing[], loser: Player): Loss | null {
  if (hadHope(marks, loser)) return null
  let regained = 0
  let worst: { number: number; loss: number } | undefined
  for (const mark of marks.toReversed()) {
    const { number, player, before } = mark
    regained = Math.max(regained, standingAfter(mark, loser))
    const loss = player === loser ? fallOf(before, regained) : 0
    if (loss > (worst?.loss ?? LEAST_LOSS)) worst = { number, loss }
    if (worst && before >= IN_THE_GAME && loss >= FAULTS.blunder) {
      return { number: worst.number, isFinal: true }
    }
  }
  return worst ? { number: worst.number, isFinal: false } : null
}
