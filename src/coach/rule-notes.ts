/** What the rule changes about a move: a six that does not win, or a point that Black may not play. */
import { fiveThrough } from '../game/five.ts'
import { type Ban, banOn, findForbidden } from '../game/forbidden.ts'
import { distance, makePoint } from '../game/point.ts'
import type { Position } from '../game/position.ts'
import type { Threat } from '../game/threats.ts'
import { banShape, blocksOf, type Phrase, shapeAt } from './shapes.ts'
import { isForcing, type Step } from './step.ts'
import { banName, countName, explainBan } from './words.ts'

/** Such as "makes six, which does not win here". */
export function overline({ move, before, after }: Step): Phrase | undefined {
  const stones = fiveThrough(after.position.cells, 'freestyle', move)
  if (!stones) return undefined
  return {
    text: `makes ${countName(stones.length)}, which does not win here`,
    shapes: [shapeAt(move, { type: 'line', player: before.position.toMove, stones })],
  }
}

/** Such as "Black cannot block at k8, a double four". */
export function bannedBlock(position: Position, threat: Threat | undefined): Phrase | undefined {
  if (threat?.player !== 'white' || !isForcing(threat) || position.rule !== 'renju')
    return undefined
  for (const point of blocksOf(position, threat)) {
    const reason = banOn(position, 'black', point)
    if (!reason) continue
    const text = `Black cannot block at ${makePoint(point)}, ${banName(reason)}`
    return { text, shapes: [banShape(position, { point, reason })] }
  }
  return undefined
}

/** The forbidden point nearest to Black's move. It looks stronger than any move that is allowed. */
export function temptingBan({ move, before: { position } }: Step): Phrase | undefined {
  if (position.toMove !== 'black') return undefined
  const byDistance = (a: Ban, b: Ban) => distance(a.point, move) - distance(b.point, move)
  const ban = findForbidden(position).sort(byDistance).at(0)
  return ban && { text: explainBan(ban), shapes: [banShape(position, ban)] }
}
