import { expect, test } from 'vitest'
import { createBrain } from '../../src/cli/gomocup-protocol.ts'

/** The replies to a script of commands, split by semicolons. */
const talk = (script: string) =>
  `INFO timeout_turn 1;${script}`
    .split(';')
    .map(createBrain())
    .filter((reply) => reply !== undefined)

const FOURS = '0,0,1;5,9,2;1,0,1;5,10,2;2,0,1;5,11,2'

test.each([
  ['START 15;restart\r', ['OK', 'OK']],
  ['RECTSTART 15,15', ['OK']],
  ['START 20', ['ERROR the board must be 15x15']],
  [`START 15;BOARD;${FOURS};3,0,1;5,12,2;DONE`, ['OK', '4,0']],
  [`START 15;BOARD;${FOURS};5,8,1;5,12,2;DONE`, ['OK', '5,13']],
  [`BOARD;${FOURS};3,0,1;DONE;TURN 9,9`, ['4,0', 'ERROR the game is over']],
  [`BOARD;${FOURS};3,0,1;DONE;TAKEBACK 4,0;TURN 9,9`, ['4,0', 'OK', '4,0']],
  ['BOARD;1,1,1;1,1,2;DONE;START 15', ['ERROR 1,1 is already taken', 'OK']],
  ['TURN 15,0', ['ERROR "15,0" is not a point of the board']],
  ['INFO rule 4;BEGIN', ['ERROR only free-style rules are played']],
  ['INFO folder C:\\games;SWAP2BOARD', ['UNKNOWN SWAP2BOARD']],
])('%s', (script, replies) => {
  expect(talk(script)).toEqual(replies)
})

test('it remembers its own moves', () => {
  const [first] = talk('BEGIN')
  expect(talk(`BEGIN;TURN ${first}`)).toEqual([first, `ERROR ${first} is already taken`])
})
