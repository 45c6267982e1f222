import { isLegal } from '../game/forbidden.ts'
import { type Fork, findForks } from '../game/forks.ts'
import { colOf, FRAME, type Point, rowOf } from '../game/point.ts'
import { type Position, play } from '../game/position.ts'
import type { Player } from '../game/stones.ts'
import { findThreats, isFour, isLiveThree, type Threat } from '../game/threats.ts'
import { REACH } from '../game/windows.ts'

/** A position with its threats and forks, found once for everything that is said about it. */
export interface Survey {
  position: Position
  readonly threats: Threat[]
  readonly forks: Fork[]
  /** Just the forks that a stone on a point can touch, which are far cheaper to find. */
  forksNear(point: Point): Fork[]
}

/** One move, with the board before and after it. */
export interface Step {
  move: Point
  before: Survey
  after: Survey
}

/** A position whose threats and forks are found when they are first asked for. */
export function survey(position: Position): Survey {
  let threats: Threat[] | undefined
  let forks: Fork[] | undefined
  const near = new Map<Point, Fork[]>()
  return {
    position,
    get threats() {
      threats ??= findThreats(position)
      return threats
    },
    get forks() {
      forks ??= findForks(position)
      return forks
    },
    forksNear(point) {
      const found = near.get(point) ?? findForks(position, (other) => canTouch(point, other))
      near.set(point, found)
      return found
    },
  }
}

/** Whether two points can lie in one open window. */
function canTouch(a: Point, b: Point): boolean {
  const rows = Math.abs(rowOf(a, FRAME) - rowOf(b, FRAME))
  const cols = Math.abs(colOf(a) - colOf(b))
  return (rows === 0 || cols === 0 || rows === cols) && Math.max(rows, cols) <= REACH + 1
}

/** Plays a move. Throws an InputError if it is illegal. */
export const stepFrom = (before: Survey, move: Point): Step => ({
  move,
  before,
  after: survey(play(before.position, move)),
})

/** The threats of the side to move. */
export const ownThreats = ({ position, threats }: Survey): Threat[] =>
  threats.filter(({ player }) => player === position.toMove)

/** The threats against the side to move. */
export const enemyThreats = ({ position, threats }: Survey): Threat[] =>
  threats.filter(({ player }) => player !== position.toMove)

/** Whether a threat has to be answered: a four, or an open or broken three. */
export const isForcing = (threat: Threat): boolean => isFour(threat) || isLiveThree(threat)

/** The distinct points where these threats make five. */
export const winningPoints = (threats: Threat[]): Point[] => [
  ...new Set(threats.filter(isFour).flatMap(({ gains }) => gains)),
]

/** The point where the side to move has to block a lone four, if the rule lets it. */
export function forcedBlock(before: Survey): Point | undefined {
  const [block, second] = winningPoints(enemyThreats(before))
  return second === undefined && block !== undefined && isLegal(before.position, block)
    ? block
    : undefined
}

/** The most urgent threat that the new stone is part of. */
export const threatMade = ({ after, move }: Step): Threat | undefined =>
  after.threats.find(({ stones }) => stones.includes(move))

/** The most urgent enemy threat that the move stops. Either end of an open four counts. */
export const threatBlocked = ({ before, move }: Step): Threat | undefined =>
  enemyThreats(before).find((threat) =>
    (isFour(threat) ? threat.gains : threat.defenses).includes(move),
  )

/** The most urgent enemy threat, if the move neither answers one as urgent nor outpaces it. */
export function threatIgnored(step: Step): Threat | undefined {
  const threat = enemyThreats(step.before).find(isForcing)
  if (!threat || step.after.position.status !== 'playing') return undefined
  const blocked = threatBlocked(step)
  if (isFour(threat)) return blocked && isFour(blocked) ? undefined : threat
  const made = threatMade(step)
  if ((blocked && isLiveThree(blocked)) || (made && isFour(made))) return undefined
  // In Renju a stone elsewhere can stop a three, by forbidding the point that it needs.
  return ownThreats(step.after).find(isLiveThree)
}

/** Whether the new stone makes a threat that has to be answered. */
export function attacks(step: Step): boolean {
  const made = threatMade(step)
  return made !== undefined && isForcing(made)
}

/** The mover's fork on the point played. */
export const forkMade = ({ before, move }: Step): Fork | undefined =>
  before
    .forksNear(move)
    .find(({ player, point }) => player === before.position.toMove && point === move)

/** The most urgent enemy fork that is gone after the move. */
export const forkStopped = ({ before, after, move }: Step): Fork | undefined =>
  forkOnlyIn(before, after, move, after.position.toMove)

/** The most urgent fork that the move newly gives the mover. */
export const forkPrepared = ({ before, after, move }: Step): Fork | undefined =>
  forkOnlyIn(after, before, move, before.position.toMove)

const forkOnlyIn = (one: Survey, other: Survey, move: Point, side: Player): Fork | undefined =>
  one
    .forksNear(move)
    .find(
      ({ player, point }) =>
        player === side &&
        !other.forksNear(move).some((fork) => fork.player === side && fork.point === point),
    )
