import { expect, test } from 'vitest'
import { createClient } from '../../src/http/client.ts'
import { post, request } from './api.ts'

test('the position and threats are those after the move', async () => {
  const answer = await post('/v1/move', { moves: 'h8 a1 i8 a15 j8 o1', budgetMs: 5 })
  expect(answer.position.moves.at(-1)).toBe(answer.move.point)
  expect(answer.position.toMove).toBe('white')
  expect(answer.threats[0]).toMatchObject({ type: 'open-four', player: 'black' })
})

test('a whole game is played by sending each position back', async () => {
  let { position } = await post('/v1/threats', { moves: '' })
  while (position.status === 'playing') {
    const level = position.toMove === 'black' ? 'expert' : 'easy'
    position = (await post('/v1/move', { position, level, budgetMs: 5 })).position
  }
  expect(position.status).toBe('black-won')
})

test.each(['easy', 'medium', 'hard', 'expert'])('seeds vary the play of %s', async (level) => {
  const play = async (seed: number) =>
    (await post('/v1/move', { moves: 'h8', level, seed, budgetMs: 3 })).move.point
  const moves = await Promise.all([1, 2, 3, 4, 5, 6, 7, -8].map(play))
  expect(new Set(moves).size).toBeGreaterThan(1)
  expect(await play(1)).toBe(moves[0])
})

test('the typed client reaches the routes', async () => {
  const client = createClient('', { fetch: request as typeof fetch })
  const played = await client.v1.move.$post({ json: { moves: 'a1 b1 a2 b2 a3 b3 a4 b4' } })
  expect(await played.json()).toMatchObject({ move: { point: 'a5' } })
  const refused = await client.v1.analyze.$get({ query: { moves: 'h8 h8', lines: 2 } })
  expect(await refused.json()).toMatchObject({ code: 'point-taken' })
})
