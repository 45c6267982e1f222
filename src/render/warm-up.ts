import { pointAt, STEPS } from '../game/point.ts'
import { fromMoves } from '../game/position.ts'
import { makePng } from './png.ts'

/** Traces every mask that a PNG can need, so that no request pays for one. For module scope. */
export function warmUpPictures(): void {
  // Rows of paired stones hold no five, and numbering 110 takes every digit in both sizes.
  const paired = Array.from({ length: 110 }, (_, index) => {
    const inRow = index % 8
    const row = Math.floor(index / 8)
    return pointAt(row, (inRow & 4) + ((inRow >> 1) & 1) + 2 * ((inRow + row) & 1))
  })
  const position = fromMoves(paired)
  for (const [down, right] of STEPS) {
    const stones = [112, 112 + pointAt(down, right)]
    makePng({
      position: { ...position, winningLine: stones },
      theme: 'teal-magenta',
      numbers: down === 0,
      threats: [
        {
          type: 'four',
          player: 'black',
          direction: 'horizontal',
          stones,
          gains: [],
          defenses: [14],
        },
      ],
      forks: [{ type: 'four-three', player: 'white', point: 29 }],
      marks: [44],
      pv: [59, 74],
    })
  }
}
