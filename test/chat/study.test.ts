import { beforeEach, expect, it } from 'vitest'
import { makeMoveList } from '../../src/formats/move-list.ts'
import { DRAWN_GAME } from '../game/games.ts'
import { get, onEachPlatform } from './stand-ins/platforms.ts'
import { ONLOOKER, type StandIn } from './stand-ins/stand-in.ts'

onEachPlatform((open) => {
  let chat: StandIn
  beforeEach(() => {
    chat = open()
  })

  const drawn = async () =>
    (await get(chat.board.picture!.replace('.png', '.txt').replace(/&pass=.*/, ''))).text()

  it('analyses moves, a diagram and a finished game, and names a mistake', async () => {
    await chat.command('analyze h8 a1 i8 a3 j8 a5 k8 g8')
    expect(chat.board.text).toMatch(/^Best move: l8\n.*\nBlack wins with best play/)
    expect(chat.labels).toEqual([])
    const diagram = await get('/v1/board.txt?moves=h8g8i8a3j8a5k8')
    await chat.paste('analyze', `\`\`\`\n${await diagram.text()}\`\`\``)
    expect(chat.board.title).toBe('Analysis: White (magenta) to move')
    expect(chat.board.text).toContain('Best move: l8')
    expect((await get(chat.board.picture)).status).toBe(200)
    await chat.command(`analyze ${makeMoveList(DRAWN_GAME, ' ')}`)
    expect(chat.board.text).toContain('draw')
    await chat.command('analyze h8 h8')
    expect(chat.notices).toEqual([expect.stringContaining('h8 is already taken')])
  })

  it("follows a record's rule and size, or those typed before it", async () => {
    await chat.command('analyze (;GM[4]SZ[19]RU[Renju];B[jj];W[ss])')
    expect(chat.board.title).toMatch(/Renju, 19×19$/)
    await chat.paste('analyze', 'Standard of play was poor\nh8 i9')
    expect(chat.board.title).not.toContain('Exactly five')
    await chat.command('analyze Renju 20x20 h8 a1 i8 a3 j9 a5 j10 t20 j8')
    expect(chat.board.text).toMatch(/^White \(magenta\) has won\. j8 is forbidden for Black/)
  })

  it.each([
    ['renju 19 h8 i9', 'Renju, 19×19'],
    ['19x19, Renju: h8 i9', 'Renju, 19×19'],
    ['exactly five size 9 e5', 'Exactly five, 9×9'],
    ['`renju 1. h8 i9`', 'Renju, 15×15'],
    ['renju 1 h8 2 i9', 'Renju, 15×15'],
  ])('reads the options before "%s" as play does', async (text, game) => {
    await chat.command(`analyze ${text}`)
    expect([chat.notices, chat.board.title]).toEqual([[], expect.stringContaining(game)])
  })

  it.each([
    ['(;B[hh];W[];B[hi];W[aa])', { 15: /^15.O/, 8: /X/, 7: /X/ }],
    ['(;AB[hh][hi]AW[aa]PL[W];W[bb])', { 15: /O/, 14: /O/, 8: /X/, 7: /X/ }],
  ])('keeps the colours of %s, in its picture and when asked again', async (sgf, rows) => {
    await chat.command(`analyze ${sgf}`)
    const text = await drawn()
    for (const [row, stone] of Object.entries(rows))
      expect(text.split('\n').find((line) => Number.parseInt(line, 10) === Number(row))).toMatch(
        stone,
      )
    await chat.ask('analyze')
    expect([chat.messages.length, await drawn()]).toEqual([2, text])
    await chat.ask('review')
    expect((await get(chat.board.links.SGF)).status).toBe(200)
  })

  it('reviews a pasted game, with its players', async () => {
    await chat.paste(
      'review',
      '(;PB[Dee]PW[Eli];B[hh];W[aa];B[ih];W[ac];B[jh];W[ae];B[kh];W[gh];B[lh])',
    )
    expect(chat.board.title).toBe('Review: Dee (Black, teal) vs Eli (White, magenta)')
    expect(chat.board.text).toMatch(
      /\d+% for Dee; \d+% for Eli\.\nThe game was lost at move [246] /,
    )
  })

  it('keeps the moves of a game with much to say about it', async () => {
    const moves = 'h8 a1 i8 o1 j8 a15 b2 o15 c2 n1 b14 n14 b3 m2 h9 g8 i9 k8 j9 c14 n3 m14 g9 f9 k9'
    await chat.command(`review ${moves}`)
    expect(chat.board.text).toMatch(new RegExp(`lost at move .*\nMoves: ${moves}$`, 's'))
  })

  it('analyses and reviews the board that is replied to, for anyone, and leaves it alone', async () => {
    await chat.command('play renju 13')
    await chat.ask('review')
    expect(chat.notices).toEqual([expect.stringContaining('no moves')])
    await chat.pick('g7')
    chat.target = chat.current
    const { moves, edits } = chat
    await chat.ask('analyze', ONLOOKER)
    await chat.type('review')
    const [, analysis, review] = chat.messages.map((message) => chat.show(message))
    expect(analysis.title).toBe('Analysis: Black (teal) to move · Renju, 13×13')
    expect([review.text, chat.edits]).toEqual([
      expect.stringContaining(`Moves: ${moves.join(' ')}`),
      edits,
    ])
  })
})
