import { expect, test } from 'vitest'
import { explainMove, REASON_CODES } from '../../src/coach/reasons.ts'
import { stepFrom, survey } from '../../src/coach/step.ts'
import { makePoint, parsePoint } from '../../src/game/point.ts'
import { composed } from '../game/games.ts'

/** Black's stones, White's, the search's verdict, and what is said of Black's move. */
const CASES: [string, string, number | null, string, string][] = [
  ['h8 i8 j8 k8', 'a1 a2 a3 a4', 1, 'win', 'l8 completes h8–l8 and wins.'],
  ['', 'a1 a2 a3 a4', null, 'block-four', "a5 blocks White's four a1–a4."],
  [
    'b5 c5 d5',
    'a1 a2 a3 a4',
    null,
    'block-four',
    "a5 blocks White's four a1–a4 and makes the four a5–d5.",
  ],
  [
    '',
    'h8 i8 j8 k8',
    -1,
    'block-four',
    "g8 blocks one end of White's open four h8–k8, but loses: l8 still makes five.",
  ],
  [
    'h8 i8 j8',
    '',
    2,
    'open-four',
    'k8 makes the open four h8–k8, which cannot be blocked at both ends.',
  ],
  ['h8 i8 j9 j10', '', null, 'fork', 'j8 makes a double three, two threats at once.'],
  [
    'g8 h8 i8 j9 j10',
    'f8',
    3,
    'fork',
    'j8 makes a four-three, two threats at once, and forces five within 3 moves.',
  ],
  ['h8 i8', '', 6, 'forced-win', 'j8 makes the open three h8–j8, and forces five within 6 moves.'],
  [
    'g8 g9',
    'h10 i10 j10',
    null,
    'block-and-build',
    "g10 blocks White's open three h10–j10 and makes the open three g8–g10.",
  ],
  ['', 'h10 i10 j10', null, 'block-open-three', "g10 blocks White's open three h10–j10."],
  ['', 'h10 i10 k10', null, 'block-broken-three', "j10 blocks White's broken three h10–k10."],
  ['h8 i8 j8', 'g8', null, 'make-four', 'k8 makes the four h8–k8.'],
  ['h8 i8', '', null, 'make-three', 'k8 makes the broken three h8–k8.'],
  ['', 'h8 i8 j9 j10', null, 'block-fork', "j8 prevents White's double three at j8."],
  ['', 'h8', -5, 'resist', 'a1 starts a new line, but loses: White can force five within 5 moves.'],
  ['h8 i8 j11', '', null, 'develop', 'j10 prepares a double three at j8.'],
  ['h8', '', 9, 'forced-win', 'i9 makes an open two with h8, and forces five within 9 moves.'],
  ['h8', '', null, 'develop', 'i9 makes an open two with h8.'],
  ['', 'h8', null, 'develop', "i9 takes room from White's h8."],
  [
    'h8 j8',
    'i10 i11',
    null,
    'develop',
    "i9 makes two open twos with h8 and j8, and shuts White's open two i10–i11.",
  ],
  ['', 'h8 i8', null, 'develop', "j8 shuts White's open two h8–i8."],
  ['', '', null, 'develop', 'h8 takes the centre, where lines have the most room.'],
]

/** The rule, the stones, who moves, and what is said of the move. */
const RULE_CASES = [
  [
    'renju',
    'd4 e4 f5 f6',
    '',
    'black',
    'forbidden',
    'f4 is forbidden for Black: it makes two threes, and so loses the game.',
  ],
  ['standard', 'e9 f9 g9 i9 j9', '', 'black', 'overline', 'h9 makes six, which does not win here.'],
  [
    'renju',
    'f8 k9 k10 k11 l9 m10 n11',
    'g8 h8 i8 k12 o12',
    'white',
    'trap',
    'j8 makes the four g8–j8 and wins; Black cannot block at k8, a double four.',
  ],
  [
    'renju',
    'd4 e4 f5 f6',
    '',
    'black',
    'develop',
    'o15 starts a new line; f4 is forbidden for Black: it makes two threes.',
  ],
]

const explain = (position, text: string, winIn: number | null = null) =>
  explainMove(stepFrom(survey(position), parsePoint(text.split(' ')[0])), winIn)

test.each(CASES)('%s against %s', (black, white, winIn, code, text) => {
  expect(explain(composed(black, white, 'black'), text, winIn)).toMatchObject({ code, text })
})

test.each(RULE_CASES)('%s: %s against %s', (rule, black, white, toMove, code, text) => {
  const position = composed(black, white, toMove, { rule, size: 15 })
  expect(explain(position, text)).toMatchObject({ code, text })
})

test('every code has a case', () => {
  const codes = [...CASES.map((row) => row[3]), ...RULE_CASES.map((row) => row[4])]
  expect(new Set(codes)).toEqual(new Set(REASON_CODES))
})

test('the shapes that a sentence names come as data', () => {
  const { shapes } = explain(composed('h8 j8', 'i10 i11', 'black'), 'i9')
  expect(
    shapes.map(({ type, player, stones }) => `${player} ${type} ${stones.map(makePoint)}`),
  ).toEqual(['black open-two j8', 'black open-two h8', 'white open-two i11,i10'])
})
