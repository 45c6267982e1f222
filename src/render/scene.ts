/** Lays a picture out as shapes, back to front. The SVG and the PNG only paint them. */
import { makePoint, type Point, pointAt, starPoints } from '../game/point.ts'
import { isStone, opponentOf, type Player, playerOf } from '../game/stones.ts'
import type { Pen } from './pen.ts'
import type { Picture } from './picture.ts'
import { type Shape, SIDE } from './shape.ts'
import type { Ink } from './theme.ts'

const STONE = 16.5
const LABEL_HEIGHT = 16
/** From the middle of a label to the cells beside it. */
const LABEL_GAP = 14

/** Each player's stone, its outline, what is written on it, and the band behind a threat. */
const INKS_OF: Record<Player, Record<'stone' | 'rim' | 'text' | 'band', Ink>> = {
  black: { stone: 'black', rim: 'black', text: 'light', band: 'blackTint' },
  white: { stone: 'white', rim: 'whiteRim', text: 'dark', band: 'whiteTint' },
}

const cross = (pen: Pen, point: Point, ink: Ink): Shape[] =>
  [-6, 6].map((x) => pen.stroke(point, [x, -6, -x, 6], ink, 4))

const diamond = (pen: Pen, point: Point, ink: Ink): Shape[] =>
  [-12, 12].flatMap((x) => [
    pen.stroke(point, [0, -12, x, 0], ink, 3),
    pen.stroke(point, [x, 0, 0, 12], ink, 3),
  ])

/** The road sign for "no": a ring with a slash. */
const banSign = (pen: Pen, point: Point): Shape[] => [
  pen.disc(point, 'light', 11),
  pen.ring(point, 'dark', 11, 3),
  pen.stroke(point, [-7, -7, 7, 7], 'dark', 3),
]

const label = (x: number, y: number, text: string): Shape => {
  return { kind: 'text', x, y, ink: 'dark', text, height: LABEL_HEIGHT }
}

function gridLineAndLabels(pen: Pen, index: number): Shape[] {
  const { size, margin, cell } = pen
  const point = pointAt(index, index, size)
  const { x, y } = pen.at(point)
  const name = makePoint(point)
  const inset = margin - cell / 2 - LABEL_GAP
  return [
    pen.through([pointAt(index, 0, size), pointAt(index, size - 1, size)], 'grid', 2),
    pen.through([pointAt(0, index, size), pointAt(size - 1, index, size)], 'grid', 2),
    ...[inset, SIDE - inset].flatMap((edge) => [
      label(x, edge - 1, name[0]),
      label(edge, y, name.slice(1)),
    ]),
  ]
}

/** The grid and its coordinates, which every picture starts from. */
export const emptyBoardOf = (pen: Pen): Shape[] => [
  ...Array.from({ length: pen.size }, (_, index) => gridLineAndLabels(pen, index)).flat(),
  ...starPoints(pen.size).map((point) => pen.disc(point, 'grid', 5)),
]

/** Everything that a picture draws over the empty board. */
export function shapesOf(pen: Pen, picture: Picture): Shape[] {
  const { position, threats, forks, forbidden, marks } = picture
  const { winningLine, foul } = position
  return [
    ...threats.map(({ stones, player }) => pen.through(stones, INKS_OF[player].band, pen.cell + 4)),
    ...(winningLine ? [pen.through(winningLine, 'highlight', pen.cell + 8)] : []),
    ...(foul ? [pen.disc(foul.point, 'highlight', 22)] : []),
    ...stonesOf(pen, picture),
    ...(foul ? banSign(pen, foul.point) : []),
    ...threats.flatMap(({ defenses, player }) =>
      defenses.flatMap((point) => cross(pen, point, INKS_OF[player].rim)),
    ),
    ...forks.flatMap(({ point, player }) => diamond(pen, point, INKS_OF[player].rim)),
    ...forbidden.flatMap(({ point }) => banSign(pen, point)),
    ...continuationOf(pen, picture),
    ...marks.flatMap((point) => [
      pen.ring(point, 'dark', 17, 7),
      pen.ring(point, 'highlight', 17, 4),
    ]),
  ]
}

function stonesOf(pen: Pen, { position: { cells, played }, numbers }: Picture): Shape[] {
  const inksAt = (point: Point) => INKS_OF[playerOf(cells[point])]
  const shapes: Shape[] = []
  cells.forEach((cell, point) => {
    if (!isStone(cell)) return
    const { stone, rim } = inksAt(point)
    shapes.push(pen.disc(point, stone, STONE))
    if (rim !== stone) shapes.push(pen.ring(point, rim, STONE - 0.75, 1.5))
  })
  const last = played.at(-1)
  if (last === undefined) return shapes
  if (!numbers) return [...shapes, pen.disc(last, inksAt(last).text, 5.5)]
  return [
    ...shapes,
    pen.ring(last, inksAt(last).text, STONE - 2.75, 2),
    ...played.map((point, index) => pen.number(point, inksAt(point).text, index + 1)),
  ]
}

/** Moves not yet played are pale and numbered from 1. */
function continuationOf(pen: Pen, { position: { toMove }, pv }: Picture): Shape[] {
  return pv.flatMap((point, index) => {
    const player = index % 2 === 0 ? toMove : opponentOf(toMove)
    const { rim } = INKS_OF[player]
    return [
      pen.disc(point, 'light', STONE - 2),
      pen.ring(point, rim, STONE - 2, player === 'black' ? 4 : 1.5),
      pen.number(point, rim, index + 1),
    ]
  })
}
