// An isolate compiles each function when it is first called, on the CPU time of whichever request
// gets there first. Start-up is billed to no request, so it walks those paths itself.
import { RULES } from '../game/rules.ts'
import type { Operation } from '../operations/operation.ts'
import { operations } from '../operations/registry.ts'
import { app } from './app.ts'
import { answerCall, type Call } from './operation-handler.ts'
import { signPicture } from './picture-pass.ts'
import { problemOf } from './problem.ts'
import { readSettings } from './settings.ts'

const GAME = 'h8 i9 j8 i8 i7 i10 h6 g5 k9 l10 j7 i11 i12 h7 j9 j6 j10 j11 k8 g9 l7 m6 k7 m7'

/** Each way to give a position, and some mistakes. */
const INPUTS = [
  { moves: GAME },
  { moves: ['h8', { point: 'i9', row: 6, col: 8 }], atMove: 1 },
  { board: Array(15).fill(Array(15).fill(0)).with(7, '....XXX.OO.O...') },
  { record: '(;GM[4]SZ[15]RU[Freestyle];B[hh]C[\\]];W[ig](;B[jh])(;B[gh]))' },
  { record: 'Piskvorky 15x15, 11:11, 0\n8,8,0\n9,7,0\n-1' },
  { record: '[Event "?"][Black "A"][GameType "61,15"]\n1. h8 i9 2. j8 black 1-0' },
  { record: `Black: A\n1. ${GAME}` },
  { record: '规则：有禁手\n黑先\nh8' },
  { record: 'A friendly game\nRule: Renju\nWhite to move\nh8' },
  { record: '  a b c d e\n5 . . . . .\n4 . X . . .\n3 . . O . .\n2 . . . . .\n1 . . . . .' },
  { record: 'https://www.playok.com/p/?g=gm+h8i9' },
  { moves: [{ row: '7' }] },
  { moves: 'h8 h8', extra: 1 },
  { moves: Array(5000).fill(0) },
]

/** Black is to move, and has a forbidden point. */
const RENJU = { rule: 'renju', size: 22, moves: 'l12 m13 m12 k14 n11 p13 n10 k9' }

/** A board with some sixty threats. */
const CROWDED =
  '2x2xx1x1x4x1xx1x2xx3xx1x1x1x1xx1xox1x4x4xxoxxxx6x2x1oxx1x1xx1xx1x1x3x4x3xxx2xxoxx3xx3xx2xx' +
  'xx2xxxx1xxxx2xx2xoxxxxxx1x2x5x1xxx1ox2oxxxx1x1x1x1x1xxxx3xxx1o1x1x1xx2xx1xxx1xx1xxx1x1x2x'

/** Paths that no operation's example takes. */
const CALLS: [Operation, object][] = [
  [operations.review, RENJU],
  [operations.analyze, RENJU],
  [operations.move, { moves: GAME, skill: 3 }],
  [operations.boardSvg, { board: CROWDED, toMove: 'white', rule: 'renju', threats: true }],
  [operations.swap2, { moves: '' }],
]

const encoder = new TextEncoder()

const get = (query: string): Call => {
  return { url: `http://localhost/?${query}`, headers: new Headers(), address: '', params: [] }
}
const post = (input: object): Call => {
  return { ...get(''), readBody: async () => encoder.encode(JSON.stringify(input)) }
}

/** Answers every operation's example on a small budget. Safe at module scope. */
export async function warmUpApp(): Promise<void> {
  const settings = readSettings({
    MAX_BUDGET_MS: '1.5',
    MAX_REVIEW_BUDGET_MS: '2',
    RATE_LIMIT: 'off',
    PICTURE_SECRET: 'warm-up',
  })
  const { threats } = operations
  app.router.match('GET', '/health')
  signPicture('?moves=h8', settings)
  for (const [operation, input] of CALLS) await answerCall(operation, post(input), settings)
  for (const operation of Object.values<Operation>(operations)) {
    await answerCall(operation, post(operation.example), settings)
  }
  for (const input of INPUTS) await answerCall(threats, post(input), settings).catch(problemOf)
  // Every answer reads the board's shapes, so these loops are run until they are optimised.
  for (let moves = 0; moves <= 24; moves++) {
    const rule = RULES[moves % RULES.length]
    await answerCall(threats, get(`moves=${GAME}&atMove=${moves}&rule=${rule}`), settings)
  }
}

/** Quiet openings, from which a search uses all of its work. */
const OPENINGS = [
  { moves: 'h8 k11 g9 e5 m3 i8' },
  { moves: 'b2 c3 c2 d2 b4 e5', rule: 'renju', size: 22 },
  { moves: 'n9 m11 k10 n12' },
]
const TURNS = 6

/** A game with faults of many kinds, which Black wins. */
const WON_GAME = 'h8 i9 j8 i8 i7 a1 k9 l10 h6 g5 c3 i10 h7 h9 j6 k5 j7 g7 k7 l7 j5 j9 j4'
const REVIEWS = [
  { moves: WON_GAME, from: 5 },
  { moves: GAME, from: 9, rule: 'renju' },
  { moves: GAME, from: 17, size: 22 },
]
/** Only the pages after the first read a cursor. */
const PAGES = 3

/**
 * Plays on from each opening with searches like the Free plan's, until the inner loops are
 * optimised. A runtime that does that on a request's own thread would double its first searches.
 * It goes after every other warm-up, because a rare path undoes the code that was made without it.
 */
export async function warmUpSearches(): Promise<void> {
  const settings = readSettings({
    MAX_BUDGET_MS: '5',
    MAX_REVIEW_BUDGET_MS: '6',
    RATE_LIMIT: 'off',
  })
  // A review spends as long on its sentences as on its searches.
  for (let page = 0, cursor = 'end'; page < PAGES && cursor; page++) {
    const { body } = await answerCall(
      operations.review,
      post({ moves: WON_GAME, cursor }),
      settings,
    )
    cursor = JSON.parse(String(body)).cursor
  }
  for (const input of REVIEWS) await answerCall(operations.review, post(input), settings)
  for (let { moves, ...variant } of OPENINGS) {
    for (let turn = 0; turn < TURNS; turn++) {
      const { body } = await answerCall(operations.analyze, post({ ...variant, moves }), settings)
      moves += ` ${JSON.parse(String(body)).bestMove?.point ?? ''}`
    }
  }
}
