// Reads the expected line of play out of the table, after a search.

import { FRAME_POINTS, type Point } from '../game/point.ts'
import { classOf, countOf, fivePoint, MAKES_FIVE, play, undo } from './board.ts'
import { NAT } from './evaluator.ts'
import { blockOrVainMove, listDefences, listEmpty, vainMove } from './moves.ts'
import { NO_POINT, type Side } from './packing.ts'
import { isForbidden } from './rules.ts'
import { WIN } from './score.ts'
import { progress, search } from './search.ts'
import { holdsProof, MOST_DEPTH, moveOf, NO_ENTRY, probe, scoreOf } from './table.ts'
import { DOUBLE_PLIES, findVcf, newFours } from './vcf.ts'
import { isOutOfWork } from './work.ts'

const found = new Int32Array(FRAME_POINTS)
const fours = newFours()

/** The move that a four on the board leaves no choice about, or else the table's. */
function knownMove(side: Side): Point {
  if (countOf(side, MAKES_FIVE) > 0) return fivePoint(side)
  if (countOf(side ^ 1, MAKES_FIVE) > 0) return blockOrVainMove(side)
  const entry = probe()
  return entry === NO_ENTRY ? NO_POINT : moveOf(entry)
}

/** The loser's move. Any will do for the proof, but it should look like a defence. */
function losingMove(side: Side): Point {
  const known = knownMove(side)
  if (known !== NO_POINT) return known
  const threat = findVcf(side ^ 1, fours)
  const count = threat === 0 ? listEmpty(found) : listDefences(side, fours, threat, found)
  const mayBlock = threat > 0 && (count === 0 || found.subarray(0, count).includes(fours[0]))
  return vainMove(side, mayBlock ? fours[0] : found[0])
}

/**
 * The winner's next moves towards a five within `plies`: a whole win by fours, or else one move. If
 * the table has lost the proof, it is found again, and if the work is out there are none.
 */
function winningMoves(side: Side, plies: number): Point[] {
  if (countOf(side, MAKES_FIVE) > 0) return [fivePoint(side)]
  if (isOutOfWork() && plies > DOUBLE_PLIES) return []
  if (countOf(side ^ 1, MAKES_FIVE) > 0) return [fivePoint(side ^ 1)]
  const byFours = findVcf(side, fours)
  if (byFours > 0 && byFours <= plies) return Array.from(fours.subarray(0, byFours >> 1))
  progress.stopped = false
  for (let depth = 0; depth <= MOST_DEPTH; depth += NAT) {
    const entry = probe()
    if (entry !== NO_ENTRY && holdsProof(entry) && scoreOf(entry, 0) >= WIN - plies)
      return [moveOf(entry)]
    if (progress.stopped) break
    search(side, depth, WIN - plies - 1, WIN - plies, 0)
  }
  return []
}

function follow(first: Side, move: Point, next: (side: Side, ply: number) => Point): Point[] {
  const line: Point[] = []
  for (let side = first, point = move; point !== NO_POINT;) {
    const isOver = classOf(side, point) === MAKES_FIVE || isForbidden(side, point)
    play(side, point)
    line.push(point)
    side ^= 1
    point = isOver ? NO_POINT : next(side, line.length)
  }
  for (const _ of line) undo()
  return line
}

/** The line that starts with `move`, as far as the table knows it. */
export const expectedLine = (side: Side, move: Point): Point[] => follow(side, move, knownMove)

/** The line from `move` to the five that its proven `value` promises, if the work allows. */
export function provenLine(side: Side, move: Point, value: number): Point[] | undefined {
  const winner = value > 0 ? side : side ^ 1
  const plies = WIN - Math.abs(value)
  if (isOutOfWork() && plies > DOUBLE_PLIES + 1) return undefined
  let isWhole = true
  let planned: Point[] = []
  const line = follow(side, move, (mover, ply) => {
    if (mover !== winner) return losingMove(mover)
    if (planned.length === 0) planned = winningMoves(mover, plies - ply)
    const point = planned.shift() ?? NO_POINT
    isWhole = point !== NO_POINT
    return point
  })
  return isWhole ? line : undefined
}
