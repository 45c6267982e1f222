import { describe, expect, test } from 'vitest'
import { readCoordinates } from '../../../src/cli/gomocup/coordinates.ts'
import { Game } from '../../../src/cli/gomocup/game.ts'
import { fromMoves, play } from '../../../src/game/position.ts'
import { connect, listing, talk } from './talk.ts'

const FOURS = '0,0,1;5,9,2;1,0,1;5,10,2;2,0,1;5,11,2'

test.each([
  ['START 15;restart\r', ['OK', 'OK']],
  ['START 5;RECTSTART 20,20;START 22 22', ['OK', 'OK', 'OK']],
  ['START 23', ["ERROR the board's size must be from 5 to 22"]],
  ['START', ["ERROR the board's size must be from 5 to 22"]],
  ['RECTSTART 15,20', ['ERROR the board must be square']],
  [`START 15;BOARD;${FOURS};3,0,1;5,12,2;DONE`, ['OK', '4,0']],
  [`START 15;BOARD;${FOURS};5,8,1;INFO time_left 5000;5,12,2;DONE`, ['OK', '5,13']],
  [`BOARD;${FOURS};3,0,1;DONE;TURN 9,9`, ['4,0', 'ERROR the game is over']],
  [`BOARD;${FOURS};3,0,1;DONE;TAKEBACK 4,0;TURN 9,9`, ['4,0', 'OK', '4,0']],
  ['TAKEBACK 1,1', ['ERROR 1,1 has no stone']],
  ['BOARD;1,1,1;1,1,2;DONE;START 15', ['ERROR 1,1 is already taken', 'OK']],
  ['BOARD;1,1,3;DONE', ['ERROR the continuous game is not played']],
  ['TURN 15,0', ['ERROR "15,0" is not a point of the board']],
  ['TURN \x9b2J', ['ERROR "\\u009b2J" is not a point of the board']],
  ['INFO rule 9;BEGIN', ['ERROR Caro is not played']],
  ['INFO folder C:\\games;INFO;constructor', ['UNKNOWN command "CONSTRUCTOR"']],
  [
    'INFO max_memory 1000000;BEGIN;RESTART;BEGIN',
    [expect.stringMatching(/^MESSAGE max_memory is 1 MB but[^,]*$/), '7,7', 'OK', '7,7'],
  ],
  ['INFO max_memory 1e12;BEGIN', ['7,7']],
  ['INFO max_memory 0;BEGIN', ['7,7']],
])('%s', (script, replies) => {
  expect(talk(script)).toEqual(replies)
})

test('it remembers its own moves', () => {
  expect(talk('BEGIN;TURN 7,7')).toEqual(['7,7', 'ERROR 7,7 is already taken'])
})

test.each([
  ['the first mover', '1,1,1;2,2,2', 'black'],
  ['the second mover', '1,1,2;2,2,1;3,3,2', 'white'],
  ['the second mover, out of order', '2,2,1;1,1,2;3,3,2', 'white'],
  ['the first mover, after a pass by the second', '1,1,1;2,2,2;3,3,1', 'black'],
  ['the second mover, after its own pass', '1,1,2;2,2,2', 'white'],
])('the colour of %s', (_, stones, colour) => {
  const game = new Game()
  game.setUp(stones.split(';'))
  expect(game.position('renju').toMove).toBe(colour)
})

describe('INFO rule', () => {
  /** Five own stones in the top row, with a gap at 3,0, and five of the opponent's far apart. */
  const GAPPED = ['0,0', '9,9', '1,0', '11,5', '2,0', '13,13', '4,0', '5,12', '5,0', '1,10']

  test.each([
    ['Black', 0, true],
    ['Black', 1, false],
    ['Black', 4, false],
    ['White', 1, false],
    ['White', 4, true],
  ])('%s under rule %i makes six: %s', (side, rule, makesSix) => {
    const moves = side === 'White' ? ['14,2', ...GAPPED] : GAPPED
    const [move] = talk(`INFO rule ${rule};BOARD;${listing(moves)};DONE`)
    expect(move === '3,0').toBe(makesSix)
  })

  test.each([
    [0, 'freestyle', 20],
    [1, 'standard', 5],
    [4, 'renju', 9],
  ] as const)(
    '%i is %s, and a game on %i points a side is legal to its end',
    (number, rule, size) => {
      const sides = [connect(), connect()]
      for (const say of sides) say(`INFO rule ${number};START ${size};INFO max_work 10000`)
      let position = fromMoves([], { rule, size })
      for (let command = 'BEGIN'; position.status === 'playing'; sides.reverse()) {
        const [move] = sides[0](command)
        position = play(position, readCoordinates(move, size))
        command = `TURN ${move}`
      }
      expect(position.foul).toBeNull()
    },
  )
})

describe('Swap2', () => {
  test('it places three stones, and plays on from them', () => {
    const say = connect()
    const [stones] = say('INFO max_work 30000;SWAP2BOARD;DONE')
    expect(stones).toMatch(/^\d+,\d+ \d+,\d+ \d+,\d+$/)
    expect(say(`TURN ${stones.split(' ')[1]}`)[0]).toContain('already taken')
  })

  test.each([
    ['7,7;0,0;8,7', /^SWAP$/],
    ['0,0;7,7;14,14', /^\d+,\d+$/],
    ['7,7;0,0;8,7;14,0;7,8', /^SWAP$/],
    ['0,0;7,7;14,14;8,8;0,14', /^\d+,\d+$/],
    ['7,7;8,8', /^ERROR Swap2 is decided at 0, 3 or 5 stones, not 2$/],
  ])('after %s', (stones, reply) => {
    expect(talk(`SWAP2BOARD;${stones};DONE`)).toEqual([expect.stringMatching(reply)])
  })
})

describe("Yixin's commands", () => {
  /** Black's stones cross at 3,10. */
  const CROSS = ['4,10', '14,0', '5,10', '14,2', '3,11', '14,5', '3,12', '12,0']

  test.each([
    ['4', CROSS, 'FORBID 0310.'],
    ['2', CROSS, 'FORBID 0310.'],
    ['1', CROSS, 'FORBID .'],
    ['4', ['9,0', ...CROSS], 'FORBID .'],
  ])('under rule %s, YXSHOWFORBID of %j', (rule, moves, reply) => {
    expect(talk(`INFO rule ${rule};YXBOARD;${listing(moves)};DONE;YXSHOWFORBID`)).toEqual([reply])
  })

  test('what the board sends for no answer gets none', () => {
    expect(talk('yxstop;yxhashclear;yxquerydatabaseall;7,7;done;yxblock;7,7;done')).toEqual([
      'UNKNOWN command "YXBLOCK"',
    ])
  })

  test("YXNBEST names points as the board's labels do, where the row comes first", () => {
    const say = connect()
    say('yxshowinfo;START 15 15;INFO max_node 10000')
    const replies = say(`yxboard;${FOURS};3,0,1;5,8,2;done;yxnbest 2`)
    expect(replies.slice(-3)).toEqual([
      expect.stringMatching(/^MESSAGE \(1\) depth \d+ \| score 10000 \(wins in 1\) \| pv a11 \|/),
      expect.stringMatching(/^MESSAGE \(2\) depth/),
      '4,0',
    ])
  })

  test('Swap2 goes by steps', () => {
    expect(talk('yxswap2step1')).toEqual(
      [1, 2, 3].map((n) => expect.stringMatching(`^MESSAGE SWAP2 MOVE${n} \\d+ \\d+$`)),
    )
    const step = (n: number, moves: string) =>
      talk(`yxboard;${listing(moves.split(' '))};done;yxswap2step${n}`)
    expect(step(2, '7,7 0,0 8,7')).toEqual(['MESSAGE SWAP2 SWAP1 YES'])
    expect(step(3, '0,0 7,7 14,14 8,8 0,14')).toEqual(['MESSAGE SWAP2 SWAP2 NO'])
  })
})
