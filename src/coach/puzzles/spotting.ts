// Renju's puzzles that ask for a point rather than a move: what a black stone there would seem to
// make, and what the rule makes of it.

import { banOn } from '../../game/forbidden.ts'
import { makePoint, type Point } from '../../game/point.ts'
import { type Position, play } from '../../game/position.ts'
import { findThreats, isFour, isLiveThree, type Threat } from '../../game/threats.ts'
import { isForcing } from '../step.ts'
import { banName, explainBan, span } from '../words.ts'

/** The board with Black's stone on a point, and the game not ended by it. */
const withStone = (position: Position, point: Point): Position => ({
  ...play({ ...position, rule: 'freestyle' }, point),
  rule: position.rule,
})

const shapesThrough = (board: Position, point: Point): Threat[] =>
  findThreats(board).filter(
    (threat) => threat.stones.includes(point) && (isForcing(threat) || threat.type === 'five'),
  )

/** The threes, fours and longer runs that Black seems to make on a point, the rule aside. */
export const seemingShapes = (position: Position, point: Point): Threat[] =>
  shapesThrough({ ...withStone(position, point), rule: 'freestyle' }, point)

/** Why none of a seeming three's next stones gives Black an open four. */
function whyFalse(board: Position, { gains }: Threat): string {
  const causes = gains.map((gain) => {
    const reason = banOn(board, 'black', gain)
    return reason
      ? `${makePoint(gain)} would be forbidden as ${banName(reason)}`
      : `a four made at ${makePoint(gain)} would run into six or more at an end`
  })
  return causes.join(', and ')
}

/** Says whether Black, who is to move, may play a point, and why. */
export function explainPoint(position: Position, point: Point): string {
  const reason = banOn(position, 'black', point)
  if (reason) return `${explainBan({ point, reason })}.`
  const board = withStone(position, point)
  const real = shapesThrough(board, point)
  const allowed = `${makePoint(point)} is allowed`
  const feigned = seemingShapes(position, point).find(
    (shape) => isLiveThree(shape) && !real.some(({ direction }) => direction === shape.direction),
  )
  if (feigned) {
    return `${allowed}: ${span(feigned.stones)} is no real three, as ${whyFalse(board, feigned)}.`
  }
  const [four, three] = [real.some(isFour), real.some(isLiveThree)]
  if (four && three) return `${allowed}: it makes a four and a three, which Black may do.`
  if (four || three) return `${allowed}: it makes only one ${four ? 'four' : 'three'}.`
  return `${allowed}: it makes no four, and no three that could become an open four.`
}
