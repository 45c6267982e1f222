/** Paints straight into PNG's own rows of palette indices, so only deflating is left to do. */
import { crc32, deflate } from '#zlib'
import { advanceOf, discMask, glyphMask, lineMask, type Mask, ringMask, STRIDE } from './mask.ts'
import { BLENDS, paletteOf } from './palette.ts'
import { Pen } from './pen.ts'
import type { Picture } from './picture.ts'
import { emptyBoardOf, shapesOf } from './scene.ts'
import { type Shape, SIDE } from './shape.ts'
import { INKS, THEMES } from './theme.ts'

const SIGNATURE = Uint8Array.of(0x89, 0x50, 0x4e, 0x47, 0x0d, 0x0a, 0x1a, 0x0a)
/** Eight bits a pixel, indexed colour, and the only compression, filtering and order needed. */
const FORMAT = Uint8Array.of(8, 3, 0, 0, 0)

const canvas = new Uint8Array(STRIDE * SIDE)
const words = new DataView(canvas.buffer)

/** Four pixels at a time, since a call of `fill` costs more than a whole stone's width of them. */
function fillRun(start: number, end: number, ink: number): void {
  const four = ink * 0x01010101
  for (let at = start; at < end - 4; at += 4) words.setInt32(at, four)
  words.setInt32(end - 4, four)
}

function stamp({ runs, offsets, coverage }: Mask, at: number, ink: number): void {
  for (let run = 0; run < runs.length; run += 2) fillRun(at + runs[run], at + runs[run + 1], ink)
  const blend = BLENDS[ink]
  for (let pixel = 0; pixel < offsets.length; pixel++) {
    const index = at + offsets[pixel]
    canvas[index] = blend[(coverage[pixel] << 8) | canvas[index]]
  }
}

function paint(shape: Shape, cell: number): void {
  const at = shape.y * STRIDE + 1 + shape.x
  const ink = INKS.indexOf(shape.ink)
  switch (shape.kind) {
    case 'disc':
      stamp(discMask(shape.radius), at, ink)
      break
    case 'ring':
      stamp(ringMask(shape.radius, shape.width), at, ink)
      break
    case 'line': {
      // One piece from each point to the next, so that every length shares a mask.
      const pieces = Math.ceil(Math.max(Math.abs(shape.dx), Math.abs(shape.dy)) / cell)
      const dx = shape.dx / pieces
      const dy = shape.dy / pieces
      const mask = lineMask(dx, dy, shape.width)
      for (let piece = 0; piece < pieces; piece++) stamp(mask, at + piece * (dy * STRIDE + dx), ink)
      break
    }
    case 'text': {
      const { text, height } = shape
      for (let index = 0; index < text.length; index++) {
        const shift = Math.floor((index - (text.length - 1) / 2) * advanceOf(height))
        stamp(glyphMask(text.charCodeAt(index), height), at + shift, ink)
      }
    }
  }
}

const uint32 = (value: number) => Uint8Array.of(value >>> 24, value >>> 16, value >>> 8, value)

function concat(...parts: Uint8Array[]): Uint8Array<ArrayBuffer> {
  const whole = new Uint8Array(parts.reduce((length, part) => length + part.length, 0))
  let at = 0
  for (const part of parts) {
    whole.set(part, at)
    at += part.length
  }
  return whole
}

const encoder = new TextEncoder()

function chunk(type: string, ...parts: Uint8Array[]): Uint8Array {
  const body = concat(encoder.encode(type), ...parts)
  return concat(uint32(body.length - type.length), body, uint32(crc32(body)))
}

const emptyBoard = new Uint8Array(canvas.length)
let emptyBoardSize = 0

/** Only the last size is kept: all eighteen would take 6 MB. */
function paintEmptyBoard(pen: Pen): void {
  if (emptyBoardSize === pen.size) {
    canvas.set(emptyBoard)
    return
  }
  // Zero is both the board's ink and the filter byte that means "none".
  canvas.fill(0)
  for (const shape of emptyBoardOf(pen)) paint(shape, pen.cell)
  emptyBoard.set(canvas)
  emptyBoardSize = pen.size
}

const HEADER = chunk('IHDR', uint32(SIDE), uint32(SIDE), FORMAT)
const PALETTES = THEMES.map((theme) => chunk('PLTE', paletteOf(theme)))
const END = chunk('IEND')

/** The picture as a PNG, `SIDE` pixels square. */
export function makePng(picture: Picture): Uint8Array<ArrayBuffer> {
  const pen = new Pen(picture.position.size)
  paintEmptyBoard(pen)
  for (const shape of shapesOf(pen, picture)) paint(shape, pen.cell)
  const pixels = chunk('IDAT', deflate(canvas))
  return concat(SIGNATURE, HEADER, PALETTES[THEMES.indexOf(picture.theme)], pixels, END)
}
