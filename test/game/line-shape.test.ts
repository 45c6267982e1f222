import { expect, test } from 'vitest'
import {
  FIVE,
  FOUR,
  lineShape,
  NO_SHAPE,
  OPEN_FOUR,
  OPEN_THREE,
  OPEN_TWO,
  THREE,
  TWO,
} from '../../src/game/line-shape.ts'

const bitsOf = (line: string, cell: string) =>
  [...line].reduce((bits, each, i) => bits | (Number(each === cell) << i), 0)

test.each([
  ['XXXX*....', FIVE],
  ['.XXX*XX..', FIVE],
  ['.XXX*....', OPEN_FOUR],
  ['.X.X*X.X.', OPEN_FOUR],
  ['OXXX*....', FOUR],
  ['XX.X*....', FOUR],
  ['..XX*....', OPEN_THREE],
  ['.X.X*....', OPEN_THREE],
  ['.OXX*....', THREE],
  ['O.XX*.O..', THREE],
  ['...X*....', OPEN_TWO],
  ['..OX*....', TWO],
  ['OXXX*O...', NO_SHAPE],
  ['....*....', NO_SHAPE],
])('the shape of %s', (line, shape) => {
  expect(lineShape(bitsOf(line, 'X'), bitsOf(line, 'O'))).toBe(shape)
})
