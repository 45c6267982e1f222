import { describe, expect, test } from 'vitest'
import { makeGrid } from '../../src/formats/grid.ts'
import { composed, game } from '../game/games.ts'
import { diagram, movesOf, read, refusal } from './fixtures.ts'

const SIX = 'h8 i9 j8 i8 i7 g9'
const LEVEL = diagram(makeGrid(game(SIX)))
const PSQ = 'Piskvorky 15x15, 11:11, 0\n8,8,0\n'

test.each([
  'Friday game',
  'Black Friday Open',
  'John White vs. Jack Black',
  'Ann (black) - Bob (white)',
  'Black: O. Smith\nWhite: Renju Fan',
  'Black: b52bomber\nWhite: x1',
  'Black: Ann, White: Bob',
  '黑龙江省五子棋比赛\n黑方：李白',
  'Партия дня',
  'Tricky corner fight',
  'Schöne Stellung aus dem Finale',
  'Gomoku puzzle 12',
  'alice vs bob',
  'alice - bob',
  'Rule: freestyle',
  'Размер доски: 15',
  'Ann Lee - Bo Berg',
  'example.com/games/club_night.txt',
  'Date: 2026-05-01\nTime: 2x15\n[Board "3"]',
  '01.05.2026 14:30',
  '2026-05-01T14:30:00Z',
  '2026年5月1日',
  '#1',
  'Player 1: Anna Weiss',
  'Gomoku v2',
  'Opening: D4',
  '[Opening "I3 Kosei"]',
  'Clock 20x20',
  'Game with a 20x20 clock',
  'Balti meistrivõistlused',
  'Gomoku, time 10x10',
  'Часы 20х20',
  'Club night 15x15',
  'ดำ: สมชาย\nขาว: สมหญิง',
  'Winner is X',
  '# h8 is the centre',
  'How to play Gomoku',
  'Partie de Jos\ufffd',
  '31.12.26\n14:30\n2026',
  '第3轮',
  'U18 championship\nP1: Ann',
  'Turn of the year cup',
  'Turn 7',
  "Snow White's first game",
  'Forbidden City Open',
  'Noughts and crosses',
  'Black - Ann\nBob plays white',
  '黑方 张三\n白方 李四',
  'Black time left: 3:20',
  'Start 19 March\nДоска 3\n第15道题',
  'Table: A3',
  'White: First Lady',
  'Time per turn: 30s\nTurn-based game',
  '[Black "a1b2c3"]\n[White "white_first"]',
  '```text',
])('%j is skipped', (title) => {
  expect(read(`${title}\n${SIX}`)).toEqual(game(SIX))
  expect(read(`${title}\n${LEVEL}`)).toEqual(read(LEVEL))
})

describe('text that holds a point', () => {
  test.each([
    'Opening: (h8 i9 j8)\ni8 i7',
    'Opening: "h8 i9 j8"\ni8 i7',
    'Opening: [h8, i9]\nj8 i8 i7',
    'h8 i9 j8 i8\nReply: i7!',
    'h8 i9 j8 i8\nThen: i7.',
    '[Moves "h8 i9 j8 i8 i7"]',
    '棋谱：H8 I9 J8 I8 I7',
    'h8 i9 j8 i8 i7\nWhite resigned after i7',
  ])('%j is read whole', (text) => expect(movesOf(text)).toBe('h8 i9 j8 i8 i7'))

  test.each([
    ['h8 i9\n[Moves "j8 i8"]', 'game-required', '2 games'],
    ['h8 i9\nBest: j8', 'invalid-record', 'line 2: "Best: j8" holds the point j8'],
    ['h8 i9\n\nand then j8', 'invalid-record', 'holds the point j8'],
    ['h8 i9\n\n然后j8', 'invalid-record', 'holds the point j8'],
    ['h8 i9\n# j8 i8', 'invalid-record', 'holds the point j8'],
    ['Opening: i9\nh8 g7', 'invalid-record', 'holds the point i9'],
    ['Opening: I9\nH8 J8', 'invalid-record', 'holds the point i9'],
    ['h8\nOpening: d4', 'invalid-record', 'holds the point d4'],
    ['Opening: D14\nh8 i9', 'invalid-record', 'holds the point d14'],
    ['h8 i9\nUndo: i9', 'invalid-record', 'holds the point i9'],
    ['h8 i9\nRound: j8 i8', 'invalid-record', 'holds the point j8'],
    ['h8 i9\nPlayer 1: j8', 'invalid-record', 'holds the point j8'],
    ['h8 i9\nReply: (6, 6)', 'invalid-point', 'move 3'],
    ['h8 i9\n\nпотом н9', 'invalid-record', '"н9", which looks like a point'],
    ['h8 i9 (j8 i8) i7', 'invalid-point', 'variation'],
    ['Black: K9\nh8 i9', 'invalid-point', 'names no colour'],
    [`${LEVEL}\nMoves: k9`, 'invalid-record', 'holds the point k9'],
    [`${PSQ}-1\nthen i9`, 'invalid-record', 'holds the point i9'],
    ['First h8, then\n(;W[ig])', 'invalid-record', 'holds the point h8'],
    ['gomocalc.com/#/h8i9 j8', 'invalid-record', '"j8"'],
  ])('%j is refused', (text, code, detail) =>
    expect(() => read(text)).toThrow(refusal(code, detail)),
  )
})

describe('the turn', () => {
  test.each([
    'Next move: white',
    'White is to move',
    "White's turn",
    'To move: W',
    'To move: ○',
    '**To play:** O',
    '[ToMove "White"]',
    'side_to_move: w',
    '次は白',
    'White first',
    'White moves first',
    'First: white',
    'white to win in 3',
    'White (O) to play and win',
    'Puzzle 4: White wins in 3',
    'Last move: h8',
    '白先',
    '白先胜',
    '轮到白棋',
    '白番',
    '백 차례',
    'Ход белых',
    'Weiß am Zug',
    'Trắng đi trước',
    'W to move',
    'WTM',
    '⚪️ to move',
    'Ann (white) to move',
    "Ann vs Bob - White's go",
    'Find the win for White',
    "Find White's best move",
    'Black just played',
    'Last move: h8 (black)',
    "After Black's move",
    '下一手：白',
    'Хід білих',
    'Valge käik',
    'Sıra beyazda',
    'Marked: white to move',
    'ตาขาว',
    'ตาของสีขาว',
    'ขาวเดินก่อน',
    'ตา O',
    'دور الأبيض',
    'الأبيض يلعب',
    'Παίζουν τα λευκά',
    'Σειρά του λευκού',
    'תור הלבן',
    'نوبت سفید',
    'सफ़ेद की बारी',
    'Biely na ťahu',
  ])('%j gives a level diagram to White', (note) => {
    expect(read(`${note}\n${LEVEL}`).toMove).toBe('white')
    expect(read(`${LEVEL}\n${note}`).toMove).toBe('white')
  })

  test.each([
    `თეთრების სვლაა\n${LEVEL}`,
    `${LEVEL}\nՍպիտակների քայլն է`,
    '(;AB[hh]AW[aa]C[வெள்ளை ஆட வேண்டும்])',
    '(;AB[hh]AW[aa]C[\ufffd\ufffd\ufffd\ufffd])',
    `Zamu ya O\n${LEVEL}`,
    `Gwyn i symud\n${LEVEL}`,
    `Problem 3: Zuriak jokatzen du\n${LEVEL}`,
    `${LEVEL}\nTË BARDHËT LUAJNË`,
    `Vico: blanka\n${LEVEL}`,
    '(;AB[hh]AW[aa]C[Цагаан нүүнэ])',
    '(;AB[hh]AW[aa]C[Can White win?])',
  ])('%j may give the turn, so the request has to', (text) => {
    expect(() => read(text)).toThrow(refusal('side-to-move-required', 'give toMove'))
    expect(read(text, { toMove: 'white' }).toMove).toBe('white')
  })

  test('a title in another script does no harm where the turn is known', () => {
    expect(read(`საღამოს პარტია\nRound X\n${SIX}`)).toEqual(game(SIX))
    expect(read(`საღამოს პარტია\n${LEVEL}\nTo move: white`).toMove).toBe('white')
    expect(read('(;AB[hh]AW[aa]PL[W]C[வெள்ளை])').toMove).toBe('white')
  })

  test('a bracket marks the last move, and a comment gives the turn of a problem', () => {
    expect(read(LEVEL.replace('.XO', '.(X)O')).toMove).toBe('white')
    expect(read('(;AB[hh]AW[aa]C[White to play])').toMove).toBe('white')
  })

  test.each([
    'First: white',
    'White starts',
    '先手：白',
    'W starts',
    '[FirstMove "W"]',
    'Ann (white) began',
  ])('%j says who began', (note) => {
    expect(read(`${note}\nh8 i9 j8`)).toMatchObject({ first: 'white', toMove: 'black' })
    expect(() => read(`${note}\nh8`, { first: 'black' })).toThrow('white began')
  })

  test.each([
    ['White to move\nh8 i9', 'conflicting-fields', "black's turn"],
    ['h8 i9\nWhite to move', 'conflicting-fields', "black's turn"],
    ['White to move\n(;B[hh];W[ig])', 'conflicting-fields', "black's turn"],
    ['白先\nh8 i9 j8', 'conflicting-fields', 'says that white is to move'],
    [`Second player to move\n${LEVEL}`, 'invalid-record', 'speaks of the turn'],
    [`To move: red\n${LEVEL}`, 'invalid-record', 'speaks of the turn'],
    [`current_player: 2\n${LEVEL}`, 'invalid-record', 'speaks of the turn'],
    [`Player 1: O\n${LEVEL}`, 'invalid-record', 'speaks of the turn'],
    [`You have white\n${LEVEL}`, 'invalid-record', 'speaks of the turn'],
    [`Tom vs Ann (white is thinking)\n${LEVEL}`, 'invalid-record', 'speaks of the turn'],
    [`Can White win?\n${LEVEL}`, 'invalid-record', 'speaks of the turn'],
    [`白方必胜\n${LEVEL}`, 'invalid-record', 'speaks of the turn'],
    [`백이 둘 순서\n${LEVEL}`, 'invalid-record', 'speaks of the turn'],
    [`Now White\n${LEVEL}`, 'invalid-record', 'speaks of the turn'],
    [`Ann vs Bob: White\n${LEVEL}`, 'invalid-record', 'speaks of the turn'],
    [`Not Black's turn\n${LEVEL}`, 'invalid-record', 'speaks of the turn'],
    [`Up: W\n${LEVEL}`, 'invalid-record', 'speaks of the turn'],
    [`后手走\n${LEVEL}`, 'invalid-record', 'speaks of the turn'],
    [`Black: noughts\n${LEVEL}`, 'invalid-record', 'speaks of the turn'],
    [`Baltųjų ėjimas\n${LEVEL}`, 'invalid-record', 'speaks of the turn'],
    [`Δεν παίζουν τα λευκά\n${LEVEL}`, 'invalid-record', 'speaks of the turn'],
    [`ไม่ใช่ตาขาว\n${LEVEL}`, 'invalid-record', 'speaks of the turn'],
    ['Ξεκινούν τα λευκά\nh8 i9', 'invalid-record', 'speaks of the turn'],
    ['ตาขาว\nh8 i9', 'conflicting-fields', "black's turn"],
    [`Colours swapped\n${LEVEL}`, 'invalid-record', 'speaks of the turn'],
    [`White to move\n${LEVEL}\nBlack to move`, 'invalid-record', 'contradicts'],
  ])('%j is refused', (text, code, detail) =>
    expect(() => read(text)).toThrow(refusal(code, detail)),
  )
})

describe('a legend', () => {
  test.each([
    'Black: O\nWhite: X',
    'O = Black, X = White',
    'O is black and X is white',
    'Black (O) White (X)',
    'Black: Ann (O)',
    '黑：O 白：X',
    'B=O W=X',
    "Black: 'O'",
    'O represents Black',
    '黑棋用O表示',
  ])('%j makes O Black', (legend) => {
    expect(read(`${legend}\n${LEVEL}`).cells).toEqual(
      composed('i9 i8 g9', 'h8 j8 i7', 'black').cells,
    )
    expect(read(`${legend}\nX to move\n${LEVEL}`).toMove).toBe('white')
    expect(read(`${legend}\n1. O: H8 2. X: I9`)).toEqual(game('h8 i9'))
  })

  test('one that agrees changes nothing, and one that contradicts itself is refused', () => {
    expect(read(`X = Black, O = White\n${LEVEL}`)).toEqual(read(LEVEL))
    expect(() => read(`Black: O\nWhite: O\n${LEVEL}`)).toThrow('contradicts')
  })
})

describe('the rule and the size', () => {
  test.each([
    ['Rule: Free-style', 'freestyle', 15],
    ['规则：无禁手', 'freestyle', 15],
    ['Renju club night\nRule: freestyle', 'freestyle', 15],
    ['规则：有禁手', 'renju', 15],
    ['규칙: 렌주룰', 'renju', 15],
    ['ルール：連珠', 'renju', 15],
    ['Правила: рэндзю', 'renju', 15],
    ['[Game "Renju"]', 'renju', 15],
    ['Rules: Soosyrv-8', 'renju', 15],
    ['A game of Renju', 'renju', 15],
    ['Rule: Standard Gomoku', 'standard', 15],
    ['Rule: Gomoku - Swap 2', 'standard', 15],
    ['Exactly five, 19 x 19', 'standard', 19],
    ['棋盘：19路', 'freestyle', 19],
    ['Board: 20', 'freestyle', 20],
    ['19x19', 'freestyle', 19],
    ['Width: 19', 'freestyle', 19],
    ['Taraguchi-10', 'renju', 15],
    ['禁手：有', 'renju', 15],
    ['Mode: standard', 'standard', 15],
    ['13×13', 'freestyle', 13],
    ['Размер доски: 19', 'freestyle', 19],
    ['Rule: Renju, Size: 19', 'renju', 19],
    ['[GameType "Renju"]', 'renju', 15],
    ['Renju game no. 5', 'renju', 15],
    ['Forbidden moves: on', 'renju', 15],
    ['黑棋有禁手', 'renju', 15],
    ['Renju\nFouls are called by the referee', 'renju', 15],
    ['금수 없음', 'freestyle', 15],
    ['Overlines count', 'freestyle', 15],
    ['Overlines do not count', 'standard', 15],
    ['Genau fünf', 'standard', 15],
    ['Rule: Gomoku\nExactly five', 'standard', 15],
    ['No forbidden moves\n长连不算赢', 'standard', 15],
    ['Standard gomoku, no fouls', 'standard', 15],
    ['十九路棋盘', 'freestyle', 19],
    ['Tablero: 19', 'freestyle', 19],
    ['Storlek: 19', 'freestyle', 19],
    ['Méret: 19\nSzabály: renju', 'renju', 19],
    ['Доска 19', 'freestyle', 19],
    ['Bàn cờ 19x19', 'freestyle', 19],
    ['Size: 19 lines', 'freestyle', 19],
    ['19x19 Gomoku, clock 20x20', 'freestyle', 19],
    ['Played on 19x19', 'freestyle', 19],
    ['Ann vs Bob (19x19)', 'freestyle', 19],
    ['Freestyle20x20', 'freestyle', 20],
    ['START 20', 'freestyle', 20],
  ])('%j is %s on %i', (note, rule, size) => {
    expect(read(`${note}\n${SIX}`)).toEqual(game(SIX, { rule, size } as any))
  })

  test.each([
    ['(;RU[Renju]SZ[19];B[hl])', 'renju', 19],
    ['(;GN[Renju on 19x19];B[hl])', 'renju', 19],
    ['<game rule="standard" size="19"><move>h8</move></game>', 'standard', 19],
    ['(;SZ[15]RU[1];B[hh])', 'standard', 15],
    ['(;SZ[15]EV[World Renju Championship];B[hh])', 'renju', 15],
    [`${PSQ}A.zip\nB.zip\n-1\n1,Renju`, 'renju', 15],
    ['Piskvorky 20x20, 11:11, 0\n8,13,0\nA.zip\nB.zip\n-1\n2,Standard1', 'standard', 20],
    ['<game rule="11"><move>h8</move></game>', 'standard', 15],
  ])('%j declares %s on %i, and only the rule can be overridden', (text, rule, size) => {
    expect(read(text)).toEqual(game('h8', { rule, size } as any))
    expect(read(text, { rule: 'freestyle', size }).rule).toBe('freestyle')
    expect(() => read(text, { size: 16 })).toThrow(refusal('conflicting-fields', 'size is 16'))
  })

  test.each(['Blitz 20x20\nh8', 'Club 20x20\nh9 1-0\nh8 0-1', '(;EV[Match 20x20];B[hm])'])(
    '%j may give the size, so the request has to',
    (text) => {
      const options = { game: text.startsWith('Club') ? 2 : 1 }
      expect(() => read(text, options)).toThrow(refusal('invalid-record', 'give size as 20'))
      expect(read(text, { ...options, size: 20 })).toEqual(
        game('h8', { rule: 'freestyle', size: 20 }),
      )
    },
  )

  test('the request gives the size of a record that has none', () => {
    expect(movesOf('(;B[aa];W[tt])', { size: 20 })).toBe('a20 t1')
    expect(movesOf('h8 s19', { size: 19 })).toBe('h8 s19')
    expect(() => read('h8 s19')).toThrow('give size')
  })

  test("a file's heading holds for all its games", () => {
    expect(read('Rule: renju\n\nh8 1-0\nh9 0-1', { game: 2 }).rule).toBe('renju')
  })

  test.each([
    ['Luật: Caro chặn hai đầu\nh8', 'Caro'],
    ['h8\n[Rules "Pente"]', 'Pente'],
    ['No double threes\nh8', 'double threes'],
    ['Säännöt: tasan viisi\nh8', 'tasan viisi'],
    ['Connect6 final\nh8', 'Connect6'],
    ['This is not Renju\nh8', 'not Renju'],
    ['Overlines lose\nh8', 'Overlines'],
    ['Freestyle\nOverlines lose\nh8', 'Overlines'],
    ['Renju club\nA freestyle game\nh8', 'renju or freestyle'],
    ['Rule: 6 in a row\nh8', '6 in a row'],
    ['Captures allowed\nh8', 'Captures'],
    ['(;RU[Japanese];B[hh])', 'Japanese'],
    [`${PSQ}A.zip\nB.zip\n-1\n1,Caro`, 'Caro'],
  ])('the rule of %j is refused by name unless overridden', (text, name) => {
    expect(() => read(text)).toThrow(refusal('unsupported-rule', name))
    expect(movesOf(text, { rule: 'standard' })).toBe('h8')
  })

  test.each([
    ['Rule: renju\nRule: standard\nh8', 'contradicts'],
    ['Played on a Go board\nh8', 'speaks of the size'],
    [`Size: 19\n${LEVEL}`, 'a note says "19"'],
    ['Rule: renju\n(;RU[Freestyle];B[hh])', 'a note says "renju"'],
    ['\ufffd\ufffd\ufffd\u02a3\ufffd\ufffd\nh8', 'not UTF-8'],
    [`A B C D E F G H J K L M N O P\n${LEVEL}`, 'columns without i'],
  ])('%j is refused', (text, detail) => {
    expect(() => read(text)).toThrow(refusal('invalid-record', detail))
  })
})
