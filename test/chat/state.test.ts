import { expect, it } from 'vitest'
import { makeState, parseState } from '../../src/chat/flow/state.ts'
import { readMoveList } from '../../src/formats/move-list.ts'

const moves = readMoveList('h8 i9 a15')
const game = { kind: 'game', moves, side: 'white', seed: 731, resigned: true }
const puzzle = { kind: 'puzzle', owner: '1001', moves: [], id: 'p-17' }
const zoe = { id: 'U1001', name: 'Zoë' }

it.each([
  [
    '2.game.4.renju.19.h8i9a15.U1001~Wm_Dqw.7.white.731.1',
    { ...game, revision: 4, rule: 'renju', size: 19, owner: zoe, strength: 7 },
  ],
  [
    '2.duel.0.standard.15..U1001~Wm_Dqw.~.1.invited.black.5',
    {
      kind: 'duel',
      revision: 0,
      rule: 'standard',
      size: 15,
      moves: [],
      black: zoe,
      white: { id: '', name: '' },
      swap2: true,
      stage: 'invited',
      by: 'black',
      seed: 5,
    },
  ],
  ['2.puzzle.1001..p-17', puzzle],
  ['2.hint.2.puzzle.1001..p-17', { kind: 'hint', about: puzzle }],
])('reads and writes %s', (token, state: any) => {
  expect(parseState(token)).toEqual(state)
  expect(makeState(state)).toBe(token)
})

it.each([
  '',
  '3.puzzle.1001..p-17',
  '2.constructor',
  '2.game.1.h8.hard.white.1.0',
  '2.game.4.renju.23.h8.1~.7.white.731.1',
  '2.game.4.renju.15.h8.1~.21.white.731.1',
  '2.hint.2.duel.0.standard.15..1~.2~.0.playing.black.5',
  '1.game.1.h23.hard.white.1.0',
  '1.game.1.h8.hard.white.1',
  '1.game.1.h8.best.white.1.0',
])('reads no state in "%s"', (token) => expect(parseState(token)).toBeUndefined())
