// Opens everything that users have stored, through the Worker. Links into the page need a browser,
// so links.ts runs with the page's tests. `npx vitest run -t stored` runs both.
import { createHash } from 'node:crypto'
import { inflateSync } from 'node:zlib'
import { describe, expect, test } from 'vitest'
import { entriesOf } from '../../src/coach/puzzles/catalogue.ts'
import { puzzleOfDay } from '../../src/coach/puzzles/daily.ts'
import { onEachPlatform } from '../chat/stand-ins/platforms.ts'
import { ORIGIN, PLAYER } from '../chat/stand-ins/stand-in.ts'
import { post, request } from '../http/api.ts'
import { SEQUELS } from './chat-sequels.ts'
import { RELEASES } from './releases.ts'

/** What a position meant before it had these fields. */
const FIRST_GAME = { rule: 'freestyle', size: 15 }

const digestOf = (data: string | Uint8Array) =>
  createHash('sha256').update(data).digest('hex').slice(0, 16)
const get = async (path: string): Promise<any> => (await request(path)).json()
const dayAfter = (date: string, days: number) =>
  new Date(Date.parse(date) + days * 86_400_000).toISOString().slice(0, 10)

describe.each(RELEASES)('stored by $version', (stored) => {
  test.each<any>(stored.positions)('position %# is the same game', async (position) => {
    const answer = await post('/v1/threats', { position })
    expect(answer.position).toEqual({ ...FIRST_GAME, forbidden: [], ...position })
  })

  test.each<any>(stored.files)(
    'a file from $route is the same game',
    async ({ text, position }) => {
      const answer = await post('/v1/threats', text)
      expect(answer.position).toMatchObject({ ...FIRST_GAME, ...position })
    },
  )

  test.each<any>(stored.pictures)('$query draws the same', async ({ query, ...digests }) => {
    const draw = async (type: string) =>
      Buffer.from(await (await request(`/v1/board.${type}?${query}`)).arrayBuffer())
    const png = await draw('png')
    expect({
      svg: digestOf(await draw('svg')),
      text: digestOf(await draw('txt')),
      pixels: digestOf(inflateSync(png.subarray(png.indexOf('IDAT') + 4))),
    }).toEqual(digests)
  })

  test.each<any>(stored.puzzles)('puzzle $id opens', async ({ id, moves, answer, ...kind }) => {
    const puzzle = await get(`/v1/puzzles/${id}`)
    expect(puzzle).toMatchObject({ rule: FIRST_GAME.rule, ...kind })
    expect(puzzle.position.moves.join('')).toBe(moves)
    // A puzzle is retired when a deeper search finds that an answer loses.
    if (puzzle.retired) return
    const { verdict } = await post(`/v1/puzzles/${id}/check`, { move: answer })
    expect(verdict).toMatch(/^(correct|solved)$/)
  })

  // A row holds an id, its position, and the replies that links and chat messages go on from.
  test.each<any>(stored.puzzleRows)('all $count $rule puzzles are unchanged', (released) => {
    const rows = entriesOf(released.rule).map(({ row }) => row)
    expect(digestOf(rows.slice(0, released.count).join('\n'))).toBe(released.digest)
  })

  test.each<any>(stored.dailyPuzzles)('past dates keep their $rule puzzles', (released) => {
    const { rule, from, days, digest } = released
    const ids = Array.from({ length: days }, (_, day) => puzzleOfDay(dayAfter(from, day), rule).id)
    expect(digestOf(ids.join('\n'))).toBe(digest)
  })

  if (!stored.messages) return
  onEachPlatform((open, platform) => {
    test.each(Object.keys(stored.messages[platform]))('the message "%s" goes on', async (name) => {
      for (const goOn of SEQUELS[stored.version][name]) {
        const chat = open()
        const viewer = /hint|attempt/.test(name) ? PLAYER : undefined
        chat.target = chat.post(structuredClone(stored.messages[platform][name]), viewer)
        expect((await request(chat.board.picture!.replace(ORIGIN, ''))).status).toBe(200)
        await goOn(chat)
        expect(chat.notices).toEqual([])
      }
    })
  })
})
