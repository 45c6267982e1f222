import { boardPoints, centreOf, STEPS, shifted } from '../game/point.ts'
import { fromMoves, type Position } from '../game/position.ts'
import { DEFAULT_VARIANT, LARGEST_SIZE } from '../game/rules.ts'
import { BLACK, WHITE } from '../game/stones.ts'
import { makePng } from './png.ts'

/** Numbering this many stones takes every digit in both sizes. */
const CROWD = 110

/** A row of alternating stones, as long as asked. It need not be legal to be drawn. */
function stonesInOrder(count: number, size: number): Position {
  const empty = fromMoves([], { ...DEFAULT_VARIANT, size })
  const played = boardPoints(size).slice(0, count)
  for (const [ply, point] of played.entries()) empty.cells[point] = ply % 2 ? WHITE : BLACK
  return { ...empty, played }
}

function drawEveryShape(size: number): void {
  const centre = centreOf(size)
  const pairs = STEPS.map(([down, right]) => [centre, shifted(centre, down, right)])
  const [stones] = pairs
  makePng({
    position: { ...stonesInOrder(CROWD, size), winningLine: stones },
    theme: 'teal-magenta',
    numbers: true,
    threats: pairs.map((stones) => {
      const shape = { player: 'black', stones, gains: stones, defenses: stones } as const
      return { ...shape, type: 'four', direction: 'horizontal' }
    }),
    forks: [{ type: 'four-three', player: 'white', point: centre }],
    forbidden: [{ point: centre, reason: 'overline' }],
    marks: stones,
    pv: stones,
  })
}

/** Traces the masks of the dearest board and of the default one, so that no request has to. */
export function warmUpPictures(): void {
  drawEveryShape(LARGEST_SIZE)
  drawEveryShape(DEFAULT_VARIANT.size)
}
