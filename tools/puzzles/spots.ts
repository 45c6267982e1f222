// Renju's puzzles that ask for a point. Each has exactly one answer.

import { seemingShapes } from '../../src/coach/puzzles/spotting.ts'
import { findForbidden } from '../../src/game/forbidden.ts'
import { findForks } from '../../src/game/forks.ts'
import type { Point } from '../../src/game/point.ts'
import type { Position } from '../../src/game/position.ts'
import { isLiveThree } from '../../src/game/threats.ts'
import { type Find, grade, type Wanted, wantsAny } from './find.ts'

/** The most stones of an easy board. More stones make it medium, and only a decoy makes it hard. */
const STONES = [22]
/** A false three takes more stones to come about. */
const FALSE_THREE_STONES = [30]

/** Whether a point seems to make two threes or more, and nothing else. */
function seemsDoubleThree(position: Position, point: Point): boolean {
  const shapes = seemingShapes(position, point)
  return shapes.every(isLiveThree) && new Set(shapes.map(({ direction }) => direction)).size > 1
}

/** A decoy is a point of the other theme's kind. A ban for anything but two threes is harder too. */
export function findSpot(position: Position, wanted: Wanted): Find | null {
  const isWanted = wantsAny(wanted, 'forbidden-point') || wantsAny(wanted, 'false-three')
  if (position.toMove !== 'black' || !isWanted) return null
  const bans = findForbidden(position)
  const allowed = findForks({ ...position, rule: 'freestyle' })
    .filter(({ player }) => player === 'black')
    .map(({ point }) => point)
    .filter((point) => !bans.some((ban) => ban.point === point))
    .filter((point) => seemsDoubleThree(position, point))
  const stones = position.played.length
  const finds: Find[] = []
  if (allowed.length === 1) {
    const difficulty = grade(stones, FALSE_THREE_STONES, Math.sign(bans.length))
    finds.push({ theme: 'false-three', difficulty, lines: [allowed] })
  }
  if (bans.length === 1) {
    const [{ point, reason }] = bans
    const decoys = Math.sign(allowed.length) + Number(reason !== 'double-three')
    finds.push({
      theme: 'forbidden-point',
      difficulty: grade(stones, STONES, decoys),
      lines: [[point]],
    })
  }
  return finds.find(({ theme, difficulty }) => wanted(theme, difficulty)) ?? null
}
