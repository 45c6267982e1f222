// Games from where people play them. Every sample is made up, in the shape of its source.
import { describe, expect, test } from 'vitest'
import { makeGrid } from '../../src/formats/grid.ts'
import { readRecord } from '../../src/formats/record.ts'
import { makeSgf } from '../../src/formats/sgf-writer.ts'
import { game } from '../game/games.ts'
import { FIXTURES, movesOf, read, refusal } from './fixtures.ts'

const SIX = 'h8 i9 j8 i8 i7 g9'
const log = (moves: string, black = 'one') =>
  `[Site "PlayOK"]\n[Black "${black}"]\n[White "two"]\n[GameType "61,15"]\n\n${moves}\n\n`
const bytes = (latin1: string) => new TextDecoder().decode(Buffer.from(latin1, 'latin1'))

describe('PlayOK', () => {
  test.each([
    ['1. h8 i9 2. j8 white 3. -- i8 4. i7 g9 1-0', 'one', 'black-won'],
    ['1. h8 i9 2. j8 black 3. i8 i7 4. g9 1-0', 'two', 'white-won'],
    ['1. h8 i9 2. j8 i8 3. i7 -- 4. black g9 0-1', 'one', 'white-won'],
    ['1. h8 i9 2. j8 i8 3. i7 -- 4. white -- 5. g9 0-1', 'two', 'black-won'],
    ['1. h8 i9 2. j8 i8 3. i7 g9 1/2-1/2', 'one', 'draw'],
  ])('in %j, %s has Black', (moves, black, result) => {
    const { position, info } = readRecord(log(moves))
    expect(position).toEqual(game(SIX, { rule: 'standard', size: 15 }))
    expect(info).toMatchObject({ black, result })
    expect(read(log(moves).replaceAll('\n', ' '))).toEqual(position)
    expect(movesOf(moves)).toBe(SIX)
    expect(movesOf(moves.replace(/ (?=\d\.)/g, '\r\n'))).toBe(SIX)
  })

  test('a game with no moves keeps its own players', () => {
    const download = [log('', 'idle'), log('1. h8 1-0')].map((game) => `[Event "?"]\n${game}`)
    expect(readRecord(download.join(''), { game: 2 }).info.black).toBe('one')
  })

  test('six in a row does not win', () => {
    const six = log('1. c8 a1 2. d8 c1 3. e8 e1 4. g8 g1 5. h8 o15 6. f8 0-1')
    expect(read(six).status).toBe('playing')
    expect(read(six, { rule: 'freestyle' }).status).toBe('black-won')
  })

  test('a download lists its games, and a bad one spoils no other', () => {
    const games = Array.from({ length: 900 }, (_, n) =>
      log(n ? `1. h8 i9 2. j8 0-1` : '1-0', `p${n + 1}`),
    )
    const download = games.join('')
    expect(() => read(download)).toThrow(
      '900 games: say which with game, from 1 to 900. 1: "p1" vs "two", 1-0;',
    )
    const last = { number: 900, black: 'p900', white: 'two', result: 'white-won' }
    expect(() => read(download)).toThrow(
      expect.objectContaining({ games: expect.arrayContaining([last]) }),
    )
    expect(movesOf(download, { game: 900 })).toBe('h8 i9 j8')
    expect(() => read(download, { game: 1 })).toThrow('no moves')
  })
})

test.each([
  ['https://renjuportal.com/board?mvs=778697878866', 'renju'],
  ['https://v1.renjuportal.com/board/?mv=778697878866', 'renju'],
  ['https://renju-note.com/#g:H8I9J8I8I7G9,c:4', 'renju'],
  ['https://www.playok.com/p/?g=gm+h8i9j8i8i7g9#6', 'standard'],
  [`https://www.playok.com/p/?g=gm.${btoa(log('1. h8 i9 2. j8 i8 3. i7 g9 1-0'))}`, 'standard'],
  ['Look at <https://www.gomocalc.com/#/h8i9j8i8i7g9>', 'freestyle'],
  ['https://example.com/#view=study&moves=h8i9j8i8i7g9&rule=renju', 'renju'],
  ['https://example.com/?moves=h8i9j8i8i7g9&amp;rule=renju', 'renju'],
  ['See https://renjuportal.com/board?mvs=778697878866.', 'renju'],
])('%s is a game of %s', (link, rule) => {
  expect(read(link)).toEqual(game(SIX, { rule, size: 15 } as any))
})

test("a picture's link may hold a board and the moves since", () => {
  const link = 'https://example.com/v1/board.png?board=98o13x112&toMove=white&played=a1'
  expect(read(link)).toEqual(read('(;AB[hh]AW[ig];W[ao])'))
})

test.each([
  ['&moves=a1b1', ';B[ao];W[bo]'],
  ['&first=white&moves=a1&variations=0a1_0b1', ';W[ao]'],
  ['&first=white&moves=', 'PL[W]'],
  ['&first=white', 'PL[W]'],
  ['', 'AB[aa]PL[B]', 'X97O13X112'],
])(
  "the page's link with a board and %j opens as the page opens it",
  (tail, sgf, board = '98O13X112') => {
    const rows = board.replace(/\d+/g, (run) => '.'.repeat(Number(run)))
    const link = `https://example.com/#view=study&board=${rows}${tail}`
    expect(read(link)).toEqual(read(`(;AB[hh]AW[ig]${sgf})`))
  },
)

test("a diagram's points may be split by a spreadsheet's semicolons", () => {
  const rows = ['.....', '...O.', '..X..', '.....', '.....']
  expect(read(rows.map((row) => [...row].join(';')).join('\n'))).toEqual(read(rows.join('\n')))
})

test('a link gives the players, and a picture the moves played since its own', () => {
  const { info } = readRecord('https://example.com/#view=review&moves=h8&black=Ann+Lee&white=Bo')
  expect(info).toEqual({ black: 'Ann Lee', white: 'Bo', result: null })
  expect(read('https://example.com/v1/board.png?moves=h8i9&played=j8')).toEqual(game('h8 i9 j8'))
})

test.each([
  '\u2066H8 I9\u200e J8\u2069',
  'H8，I9，J8',
  'H8・I9・J8',
  '| Move | Black | White |\n|---|---|---|\n| 1 | h8 | i9 |\n| 2 | j8 | |',
  '【H8】【I9】【J8】',
  '⚫️h8\n⚪️i9\n⚫️j8',
  '• h8\n• i9\n• j8',
  'Turn 1: h8\nTurn 2: i9\nTurn 3: j8',
  'Black stones: h8 j8\nWhite stones: i9',
  'Black:\nh8 j8\nWhite:\ni9',
  'Ｈ８、Ｉ９、Ｊ８。',
  'h8_i9_j8',
  '`h8` **i9** j8',
  '先手 H8 後手 I9 先手 J8',
  '["h8","i9","j8"]',
  'h8 → i9 → j8',
  '1. Black H8\n2. White I9\n3. Black J8',
  '1. X: H8 2. O: I9 3. X: J8',
  'B(H8) W(I9) B(J8)',
  'Move 1: h8\nMove 2: i9\nMove 3: j8',
  'Black: h8 j8\nWhite: i9',
  'White: i9\nBlack: h8, j8',
  'Black: h8\nWhite: i9\nBlack: j8',
  '1. 黑 H8 2. 白 I9 3. 黑 J8',
  '第1手：黑棋 H8\n第2手：白棋 I9\n第3手：黑棋 J8\n黑胜',
  '黒1 H8 白2 I9 黒3 J8',
  '1手目 ●H8\n2手目 ○I9\n3手目 ●J8',
  '1수 흑: H8\n2수 백: I9\n3수 흑: J8',
  '1. Чёрные: h8\n2. Белые: i9\n3. Черные: j8',
])('%j is typed moves', (text) => expect(read(text)).toEqual(game('h8 i9 j8')))

test('a circled number is not part of the point before it', () => {
  expect(movesOf('①H1②I1③J8')).toBe('h1 i1 j8')
})

test.each([
  ['十', '●', '〇'],
  ['·', '×', '○'],
  ['⬜', '⚫️', '⚪️'],
  ['.', 'Х', 'О'],
])('a diagram may be drawn with %s, %s and %s, in a chat message', (empty, black, white) => {
  const rows = makeGrid(game(SIX))
  const drawn = rows.join('\n').replaceAll('.', empty).replaceAll('X', black).replaceAll('O', white)
  expect(read(`My board:\n\`\`\`\n${drawn}\n\`\`\`\nWhat now?`).cells).toEqual(game(SIX).cells)
})

test('a colour word says who began, and a pass skips a turn', () => {
  expect(read('1. White H8 2. Black I9').first).toBe('white')
  expect(read('h8 pass h7 a15')).toEqual(read('(;B[hh];W[];B[hi];W[aa])'))
})

test.each([
  ['a backslash', '\x95\\'],
  ['a bracket', '\x8d]'],
])('a Shift_JIS name may end in the byte of %s', (_, name) => {
  expect(movesOf(bytes(`(;CA[Shift_JIS]PB[${name}];B[hh];W[ig];B[jh])`))).toBe('h8 i9 j8')
})

test.each([
  ['plain.sgf', 'Black', 'White', null],
  ['tournament.psq', 'FIRST', 'SECOND', null],
  ['swap2.playok.txt', 'two', 'one', 'white-won'],
  ['database.xml', 'One & Only', 'Twö', 'draw'],
  ['contest.txt', '甲队', '乙队', 'white-won'],
  ['chinese.txt', '甲', '乙', 'black-won'],
  ['titled.txt', null, null, 'black-won'],
  ['tagged.txt', null, null, 'black-won'],
  ['gb2312.sgf', null, null, null],
])('%s gives its players and result, and SGF keeps them', (name, black, white, result) => {
  const { position, info } = readRecord(FIXTURES[name])
  expect(info).toEqual({ black, white, result })
  expect(readRecord(makeSgf(position, '', new Map(), info))).toEqual({ position, info })
})

test('a name stays text, on one short line', () => {
  const { position, info } = readRecord(
    `(;PB[a\\];B[aa\\]\\\\\n\x1b\u202e${'b'.repeat(99)}];B[hh])`,
  )
  expect(info.black).toBe(`a];B[aa]\\ ${'b'.repeat(50)}`)
  expect(readRecord(makeSgf(position, '', new Map(), info))).toEqual({ position, info })
})

test.each([
  ['7,7 8,6 9,7', 'invalid-point', '{"row": 7, "col": 7}'],
  ['[[7,7],[8,6]]', 'invalid-point', 'ambiguous'],
  ['(7, 7)\n(8, 6)', 'invalid-point', 'ambiguous'],
  ['1. 7,7 2. 8,6', 'invalid-point', 'ambiguous'],
  ['```json\n{"moves": "h8"}\n```', 'invalid-record', 'JSON'],
  ['[[0,0,0,0,0],[0,0,1,0,0]]', 'invalid-record', 'field board'],
  ['No White Black\n1 h8 i9', 'invalid-record', 'colours'],
  ['h8 с3', 'invalid-point', 'Cyrillic'],
  [bytes(`\xffRenLib\xff\x03\x04${'\xff'.repeat(10)}\x78\x00`), 'invalid-record', 'RenLib .lib'],
  [bytes('\x06\x70\x7e\x8e\x7f\x80\x60'), 'invalid-record', '.pos'],
  [bytes('\x0a\x70\x7e\x8e\x7f\x80\x60\x61\x62\x63\x64'), 'invalid-record', '.pos'],
  [bytes('\xff\xfe(\x00;\x00B\x00'), 'invalid-record', 'UTF-16'],
  ['(;PB[a\\];B[hh];W[ig])', 'invalid-record', 'backslash'],
  ['https://www.playok.com/p/?g=gm12345#6', 'empty-record', '.txt'],
  ['https://example.com/game/12', 'empty-record', 'not fetched'],
  ['https://renjuportal.com/board?mvs=778', 'invalid-point', 'move 2'],
  [log('1. h8 i9 3. j8'), 'invalid-record', '"3." is not the next number'],
  [log('1. h8 i9 2. j8 i8 3. i7 g9 4. -- a1'), 'invalid-point', 'move 7: "--"'],
  ['https://example.com/?moves=h8&boardSize=19', 'invalid-record', '"boardSize" is not read'],
  ['https://example.com/?board=98o13x112&size=19', 'invalid-record', 'contradicts its board'],
  ['https://example.com/#view=puzzles&puzzle=88e1q1&moves=d10', 'invalid-record', 'an exercise'],
  ['https://example.com/#view=learn&lesson=fork&moves=h8', 'invalid-record', 'an exercise'],
  ['1... i9 2. j8', 'invalid-point', 'First: white'],
  ['1. … i9 2. j8', 'invalid-point', 'First: white'],
  ['Piskvorky 15x15, 11:11, 08,8,09,7,0-1', 'invalid-record', '--data-binary'],
  ['Piskvorky 15x15, 11:11, 0 8,8,0\n9,7,0', 'invalid-record', 'runs on into the moves'],
  ["'{moves:h8 i9}'", 'invalid-record', 'a shell has changed'],
  ['rule=renju&moves=h8', 'invalid-record', 'a form'],
  ['moves=h8+i9', 'invalid-record', 'a form'],
  [
    '--x\r\nContent-Disposition: form-data; name="f"\r\n\r\n(;B[hh])\r\n--x--',
    'invalid-record',
    'a form',
  ],
  ['{\\rtf1\\ansi h8 i9\\par}', 'invalid-record', 'a formatted document'],
  ['%PDF-1.4\n1 0 obj', 'invalid-record', 'a formatted document'],
  ['00000\n00020\n00100\n00000\n00000', 'invalid-record', 'field board'],
  [',,,,\n,,,O,\n,,X,,\n,,,,\n,,,,', 'invalid-record', 'write a dot'],
  ['\ta\tb\tc\td\te\n5\n4\t\t\t\tO\n3\t\t\tX\n2\n1', 'invalid-record', 'write a dot'],
  ['|   |   | X | O |   |\n|   |   |   |   |   |', 'invalid-record', 'write a dot'],
  ['https://example.com/?moves=h8&moves=a1', 'invalid-record', 'twice'],
  ['https://example.com/?moves=h8i9&toMove=white', 'conflicting-fields', "black's turn"],
  ['<game><first>white</first><move>h8</move></game>', 'invalid-record', '"<first"'],
  ['<game><move>h8</move><!-- <move>i9</move> --></game>', 'invalid-record', '"<!--"'],
  ['<game><move>h8 -- i9</move></game>', 'invalid-record', 'not a plain list'],
  [log('1. h8 i9 2.'), 'truncated-record', 'move 3'],
  ['15\n15\n3\n7 7\n6 8', 'truncated-record', 'announces 3 moves'],
  ['15\n19\n1\n7 7', 'unsupported-board-size', '19×15'],
  ['<database><game><move>h8</move></game>', 'truncated-record', '</database>'],
  ['{[C5][a][b];B(H,8);W(I,', 'truncated-record', '"}"'],
  ['{[C6][a][b];B(J,10)}', 'unsupported-rule', 'C6'],
])('%j is refused as %s', (text, code, detail) => {
  expect(() => read(text)).toThrow(refusal(code, detail))
})
