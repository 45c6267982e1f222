// Compiled, never run: the installed types must accept what is right and refuse what is wrong.
import { type Answer, analyze, boardPng, move, type Position } from 'gomoku-api'
import { createClient } from 'gomoku-api/client'

const answer: Answer<'analyze'> = await analyze({ moves: ['h8', { row: 6, col: 8 }] })
export const position: Position = (await move({ position: answer.position })).position
export const png: Uint8Array = await boardPng({ position })
// @ts-expect-error
await move({ moves: 'h8', level: 'impossible' })
// @ts-expect-error
answer.bestMoves

const client = createClient('http://localhost:8787')
const response = await client.v1.analyze.$post({ json: { moves: 'h8' } })
export const word: string | undefined = response.ok
  ? (await response.json()).bestMove?.point
  : (await response.json()).code
// @ts-expect-error
await client.v1.analyze.$post({ json: { moves: 'h8', lines: 'three' } })
