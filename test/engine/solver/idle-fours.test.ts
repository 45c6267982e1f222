import { expect, test } from 'vitest'
import { listPoints, MAKES_FOUR, setUp } from '../../../src/engine/board.ts'
import { NO_POINT } from '../../../src/engine/packing.ts'
import { pursue } from '../../../src/engine/solver/goal.ts'
import { findBusyFour, idle } from '../../../src/engine/solver/idle-fours.ts'
import { startAtFinish } from '../../../src/engine/solver/zone.ts'
import { DOUBLE_PLIES } from '../../../src/engine/vcf.ts'
import { readMoveList } from '../../../src/formats/move-list.ts'
import { RULES, type Rule } from '../../../src/game/rules.ts'
import { composed } from '../../game/games.ts'

const BUSY = 'busy'

/** How many fours White can throw in before Black makes e8 f8 g8 an open four at h8. */
function countIdle(black: string, white: string, rule: Rule): number | typeof BUSY {
  pursue(setUp(composed(`e8 f8 g8 ${black}`, white, 'black', { rule, size: 15 })), true)
  startAtFinish(Uint16Array.from(readMoveList('h8')), DOUBLE_PLIES)
  const fours = new Int32Array(16)
  return findBusyFour(fours, listPoints(1, MAKES_FOUR, fours, 0)) === NO_POINT ? idle.fours : BUSY
}

test.each([
  ['a distant four', 'a2', 'b2 c2 d2', [1, 1, 1]],
  ['a four that leads to another on its line', 'a2', 'b2 e2 f2', [2, 2, 2]],
  ['a four that leads to another across it', 'o1', 'n1 m1 l1 j2 j3', [2, 2, 2]],
  ['a four on one of the five points', 'i4', 'i5 i6 i7', [BUSY, BUSY, BUSY]],
  ['a four that leads to one there', 'n5 i3', 'm5 l5 k5 i6 i7', [BUSY, BUSY, BUSY]],
  ['a four whose block makes a five into six', 'j4', 'j5 j6 j7', [1, BUSY, BUSY]],
  ['a four whose block makes h8 a double four', 'm9 h10 h11', 'j9 k9 l9', [1, 1, BUSY]],
])('%s, under each rule', (_, black, white, expected) => {
  expect(RULES.map((rule) => countIdle(black, white, rule))).toEqual(expected)
})
