import { CENTRE, pointAt, STEPS } from '../game/point.ts'
import { fromMoves, type Position } from '../game/position.ts'
import { BLACK, WHITE } from '../game/stones.ts'
import { makePng } from './png.ts'

/** Numbering this many stones takes every digit in both sizes. */
const CROWD = 110

/** A row of alternating stones, as long as asked. It need not be legal to be drawn. */
function stonesInOrder(count: number): Position {
  const empty = fromMoves([])
  const played = Array.from({ length: count }, (_, point) => point)
  const cells = empty.cells.map((cell, point) => (point < count ? [BLACK, WHITE][point % 2] : cell))
  return { ...empty, cells, played }
}

/** Traces every mask that a PNG can need, so that no request pays for one. For module scope. */
export function warmUpPictures(): void {
  STEPS.forEach(([down, right], index) => {
    const stones = [CENTRE, CENTRE + pointAt(down, right)]
    const shape = { player: 'black', stones, gains: stones, defenses: stones } as const
    makePng({
      position: { ...stonesInOrder(index === 0 ? CROWD : 1), winningLine: stones },
      theme: 'teal-magenta',
      numbers: index === 0,
      threats: [{ ...shape, type: 'four', direction: 'horizontal' }],
      forks: [{ type: 'four-three', player: 'white', point: CENTRE }],
      marks: stones,
      pv: stones,
    })
  })
}
