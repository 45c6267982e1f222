import { beforeEach, expect, it } from 'vitest'
import { makeState, parseState } from '../../src/chat/flow/state.ts'
import { boardPoints, colOf, makePoint, rowOf } from '../../src/game/point.ts'
import { get, onEachPlatform } from './stand-ins/platforms.ts'
import { ONLOOKER, PLAYER, RIVAL, type StandIn } from './stand-ins/stand-in.ts'

onEachPlatform((open) => {
  let chat: StandIn
  beforeEach(() => {
    chat = open()
  })

  async function start(options = 'black') {
    await chat.challenge(RIVAL, options)
    await chat.press('Accept', RIVAL)
  }

  /** Makes moves in turn, beginning with `first`'s. */
  async function play(moves: string, first = PLAYER) {
    for (const [index, point] of moves.split(' ').entries()) {
      await chat.pick(point, index % 2 === 0 ? first : PLAYER + RIVAL - first)
    }
  }

  /** Runs actions that must each be refused, and leave the board alone. */
  async function expectRefusals(...actions: (() => Promise<void>)[]) {
    const { edits, notices, posted } = {
      ...chat,
      notices: chat.notices.length,
      posted: chat.posted.length,
    }
    for (const action of actions) await action()
    expect([chat.edits, chat.notices.length - notices, chat.posted.length]).toEqual([
      edits,
      actions.length,
      posted,
    ])
  }

  it('plays a game in turn to a five, reviews it for both, and offers a rematch', async () => {
    await chat.challenge(RIVAL, 'standard 13, teal')
    expect(chat.board).toMatchObject({
      title: 'ann (Black, teal) vs bo (White, magenta) · Exactly five, 13×13',
      text: expect.stringMatching(/^ann challenges bo/),
    })
    await expectRefusals(
      () => chat.press('Accept', PLAYER),
      () => chat.press('Accept', ONLOOKER),
      () => chat.forge('move:h8'),
    )
    await chat.press('Accept', RIVAL)
    await play('h8 a1 i8')
    expect([chat.board.text, chat.labels]).toEqual([
      'Black played i8.\nbo to move, as White (magenta).',
      ['Offer draw', 'Resign'],
    ])
    await expectRefusals(
      () => chat.pick('g7', PLAYER),
      () => chat.pick('g7', ONLOOKER),
      () => chat.type('hint', RIVAL),
      () => chat.forge('undo'),
      () => chat.ask('analyze', RIVAL),
      () => chat.ask('review', ONLOOKER),
    )
    await play('a3 j8 a5 k8 g8 l8', RIVAL)
    const finished = chat.board
    expect(finished.text).toMatch(
      /^ann has won\.\nReview.*Accuracy: \d+% for ann; \d+% for bo\.\nThe game was lost at move/,
    )
    expect(finished.links['Full review']).toContain('&rule=standard&size=13')
    await chat.press('Play again', RIVAL)
    expect(chat.show(chat.messages[0])).toEqual(finished)
    expect(chat.board.title).toMatch(/^bo \(Black, teal\) vs ann/)
    await chat.press('Accept', PLAYER)
    expect(chat.board.text).toBe('bo to move, as Black (teal).')
  })

  it('lets the member decline, and the challenger withdraw', async () => {
    await chat.challenge(RIVAL, '')
    await expectRefusals(
      () => chat.press('Withdraw', RIVAL),
      () => chat.press('Decline', PLAYER),
    )
    await chat.press('Decline', RIVAL)
    expect([chat.board.text, chat.labels]).toEqual(['bo declined the challenge.', []])
    await chat.challenge(RIVAL, '')
    await chat.press('Withdraw')
    expect([chat.board.text, chat.labels]).toEqual(['ann withdrew the challenge.', []])
    await expectRefusals(
      () => chat.challenge(PLAYER, ''),
      () => chat.command('challenge swap2 white'),
    )
  })

  it('gives an open challenge to whoever accepts first', async () => {
    await chat.command('challenge anyone, white')
    expect([chat.board.title, chat.labels]).toEqual([
      'Anyone (Black, teal) vs ann (White, magenta)',
      ['Accept', 'Withdraw'],
    ])
    await expectRefusals(() => chat.forge('decline', RIVAL))
    await Promise.all([chat.press('Accept', ONLOOKER), chat.press('Accept', RIVAL)])
    expect([chat.board.title, chat.edits, chat.notices.length]).toEqual([
      expect.stringMatching(/^(cy|bo) \(Black/),
      1,
      2,
    ])
  })

  it('takes an open challenge from a member whose name the platform leaves out', async () => {
    chat.names[PLAYER] = ''
    await chat.command('challenge white')
    expect([chat.notices, chat.labels]).toEqual([[], ['Accept', 'Withdraw']])
  })

  it.each([PLAYER, RIVAL])('has %i open a Swap2 rematch that they ask for', async (user) => {
    await start('swap2')
    for (const point of ['h8', 'i9', 'f5']) await chat.type(point)
    await chat.press('Take White', RIVAL)
    await chat.press('Resign')
    await chat.press('Play again', user)
    await chat.press('Accept', PLAYER + RIVAL - user)
    expect(chat.board.text).toContain(`${chat.names[user]} places opening stone 1 of 3`)
  })

  it('names no colours in a Swap2 game that ends before they are chosen', async () => {
    await start('swap2')
    for (const point of ['h8', 'i9', 'f5']) await chat.type(point)
    await chat.press('Resign', RIVAL)
    expect(chat.board).toMatchObject({
      title: 'ann vs bo, Swap2',
      text: 'bo resigned, so ann has won.',
    })
  })

  it('ends in a draw only if the other player accepts, before moving', async () => {
    await start()
    await chat.press('Offer draw')
    await expectRefusals(
      () => chat.press('Accept draw', PLAYER),
      () => chat.type('draw', PLAYER),
    )
    await play('h8')
    expect(chat.board.text).toContain('ann offers a draw.')
    await play('i9', RIVAL)
    await chat.type('draw', RIVAL)
    await chat.press('Decline draw')
    await chat.press('Offer draw')
    await chat.press('Accept draw', RIVAL)
    expect(chat.board.text).toMatch(/^The players agreed to a draw\.\nReview/)
    expect(await (await get(chat.board.links.SGF)).text()).toContain('RE[0]')
  })

  it('lets a player resign out of turn', async () => {
    await start()
    await play('h8 i9')
    await chat.press('Resign', RIVAL)
    expect(chat.board.text).toMatch(/^bo resigned, so ann has won\./)
    expect(await (await get(chat.board.links.SGF)).text()).toContain('RE[B+')
    await expectRefusals(
      () => chat.forge('move:a1'),
      () => chat.forge('resign'),
    )
  })

  it.each([
    ['Take Black', 'bo (Black, teal) vs ann (White, magenta)', 'ann'],
    ['Take White', 'ann (Black, teal) vs bo (White, magenta)', 'bo'],
  ])('opens with Swap2, and the second player may %s', async (choice, title, next) => {
    await start('swap2')
    await expectRefusals(() => chat.pick('h8', RIVAL))
    for (const point of ['h8', 'i9', 'f5']) await chat.pick(point)
    await expectRefusals(
      () => chat.press(choice, PLAYER),
      () => chat.forge('move:a1', RIVAL),
    )
    await chat.press(choice, RIVAL)
    expect(chat.board).toMatchObject({
      title,
      text: expect.stringContaining(`${next} to move, as White`),
    })
  })

  it('opens with Swap2, and two more stones pass the choice back', async () => {
    await start('swap2')
    for (const point of ['h8', 'i9', 'f5']) await chat.type(point)
    await chat.press('Place two more', RIVAL)
    for (const point of ['g7', 'k4']) await chat.type(point, RIVAL)
    expect(chat.labels).toEqual(['Take Black', 'Take White', 'Resign'])
    await expectRefusals(
      () => chat.press('Take White', RIVAL),
      () => chat.forge('place'),
    )
    await chat.press('Take White')
    await play('j8 j9')
    expect([chat.board.title, chat.moves.length]).toEqual([
      'bo (Black, teal) vs ann (White, magenta)',
      7,
    ])
  })

  it("fits the longest game and names into the platform's limits", async () => {
    chat.settings = { ...chat.settings, MAX_REVIEW_BUDGET_MS: '6' }
    chat.names = { [PLAYER]: '𝔸'.repeat(40), [RIVAL]: '𝔹'.repeat(40) }
    await start('black 22')
    // Pairs of stones along each row, shifted by one pair in the next, make no five.
    const isBlack = (point: number) => ((colOf(point) >> 1) + rowOf(point, 22)) % 2 === 0
    const [black, white] = [true, false].map((side) =>
      boardPoints(22).filter((point) => isBlack(point) === side),
    )
    const moves = black.flatMap((point, index) => [point, white[index]])
    chat.state = makeState({ ...(parseState(chat.state) as any), moves: moves.slice(0, -2) })
    await chat.forge(`move:${makePoint(moves.at(-2)!)}`)
    await chat.pick(makePoint(moves.at(-1)!), RIVAL)
    expect([chat.moves.length, chat.board.text, chat.notices]).toEqual([
      484,
      expect.stringContaining('draw'),
      [],
    ])
    for (const url of [chat.board.picture, chat.board.links['Full review']])
      expect((await get(url)).status).toBe(200)
    expect(Object.keys(chat.board.links)).toEqual(['Full review', 'SGF'])
    await chat.press('Play again')
    expect(chat.messages).toHaveLength(2)
  })
})
