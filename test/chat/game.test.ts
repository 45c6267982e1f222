import { beforeEach, expect, it } from 'vitest'
import { makeState, parseState } from '../../src/chat/flow/state.ts'
import { makePoint, parsePoint } from '../../src/game/point.ts'
import { DRAWN_GAME } from '../game/games.ts'
import { api, get, idleMove, onEachPlatform } from './stand-ins/platforms.ts'
import { ONLOOKER, PLAYER, type StandIn } from './stand-ins/stand-in.ts'

const DRAW = DRAWN_GAME.map(makePoint)

onEachPlatform((open) => {
  let chat: StandIn
  beforeEach(() => {
    chat = open()
  })

  /** Starts a game, and rewrites its message as if these moves had been made. */
  async function resume(options: string, moves: string[]) {
    await chat.command(`play ${options}`)
    chat.state = makeState({ ...(parseState(chat.state) as any), moves: moves.map(parsePoint) })
  }

  it('plays a whole game in one message, by picking and by typing', async () => {
    await chat.command('play easy')
    expect(chat.board.title).toBe('ann (Black, teal) vs Engine, easy (White, magenta)')
    while (chat.labels.includes('Resign')) {
      const before = chat.moves
      const { point } = (await api('/v1/move', { moves: before, budgetMs: 10 })).move
      await (before.length % 4 === 0 ? chat.pick(point) : chat.type(` ${point.toUpperCase()}`))
      expect(chat.moves.slice(0, before.length + 1)).toEqual([...before, point])
      if (chat.moves.length % 2 === 0)
        expect(chat.board.text).toContain(`My move: ${chat.moves.at(-1)}`)
    }
    const { status } = (await api('/v1/threats', { moves: chat.moves })).position
    const ending = { 'black-won': 'You win', 'white-won': 'I win', draw: 'it is a draw' }[status]
    expect(chat.board.text).toMatch(
      new RegExp(
        `${ending}.*\nReview of moves \\d+–\\d+\\. Accuracy: \\d+% for ann; \\d+% for Engine`,
      ),
    )
    expect([chat.posted.length, chat.notices]).toEqual([1, []])
    const picture = await get(chat.board.picture)
    expect(picture.headers.get('Content-Type')).toBe('image/png')
    expect(picture.headers.get('Cache-Control')).toContain('immutable')
  })

  it('says that the player has won', async () => {
    await resume('easy', 'h8 a1 i8 a3 j8 a5 k8 g8'.split(' '))
    await chat.forge('move:l8')
    expect(chat.board.text).toMatch(/^You win.*\nReview of moves 1–9\./)
  })

  it('keeps a lost game with its moves and links, and plays again in a new message', async () => {
    await chat.command('play magenta expert')
    while (chat.labels.includes('Resign')) await chat.pick(idleMove(chat.moves))
    const { board, moves } = chat
    expect(board.text).toContain(`I win.\n`)
    expect(board.text).toContain(`Moves: ${moves.join(' ')}`)
    expect(board.links['Full review']).toBe(
      `https://gomoku.test/#view=review&moves=${moves.join('')}`,
    )
    const sgf = await (await get(board.links.SGF)).text()
    expect(sgf).toMatch(/PB\[Engine, expert\]PW\[ann\]/)
    expect((await api('/v1/threats', { record: sgf })).position.moves).toEqual(moves)
    await chat.press('Play again')
    expect([chat.show(chat.messages[0]), chat.moves.length]).toEqual([board, 1])
  })

  it.each([
    ['a five', 'move:o7'],
    ['resigning', 'resign'],
  ])("names the losing move on the Free plan's budget, after %s", async (_, action) => {
    chat.settings = { ...chat.settings, MAX_REVIEW_BUDGET_MS: '6' }
    // Move 7 turns a proved win into a proved loss.
    await resume('expert', 'h8 h4 i8 i4 j8 j4 a1 k4'.split(' '))
    await chat.forge(action)
    expect(chat.board.text).toContain('the game was lost at move 7 (blunder): ')
  })

  it("reviews an undecided game's last moves on the Free plan's budget", async () => {
    chat.settings = { ...chat.settings, MAX_REVIEW_BUDGET_MS: '6' }
    await chat.command('review h8 i9 j8 i8 i7 g9 h9 h10')
    expect(chat.board.text).toMatch(/Review of moves [2-7]–8\./)
  })

  it('names the losing move of a game that was resigned before any proof', async () => {
    await resume('expert', 'h8 i9 a1 i8'.split(' '))
    await chat.forge('resign')
    expect(chat.board.text).toContain('The game was lost at move 3 ')
  })

  it('holds a game of 225 moves', async () => {
    await resume('expert', DRAW.slice(0, 222))
    await chat.forge(`move:${DRAW[222]}`)
    expect(chat.moves).toHaveLength(224)
    await chat.pick(DRAW.find((point) => !chat.moves.includes(point)) as string)
    expect(chat.moves).toHaveLength(225)
    expect(chat.board.text).toContain('it is a draw')
  })

  it.each([
    [
      'renju 19x19 skill 7, white',
      'Engine, skill 7 (Black, teal) vs ann (White, magenta) · Renju, 19×19',
      's19',
    ],
    [
      'size 22 Standard',
      'ann (Black, teal) vs Engine, medium (White, magenta) · Exactly five, 22×22',
      'v22',
    ],
    ['hard, 5', 'ann (Black, teal) vs Engine, hard (White, magenta) · Free-style, 5×5', 'e5'],
  ])('plays "%s" out to its corner, and no further', async (options, title, corner) => {
    await chat.command(`play ${options}`)
    await chat.pick(corner)
    expect([chat.board.title, chat.moves.at(-2)]).toEqual([title, corner])
    expect((await get(chat.board.picture)).status).toBe(200)
    await chat.type(`a${Number(corner.slice(1)) + 1}`)
    expect(chat.notices).toHaveLength(1)
    await chat.press('Resign')
    const { position } = await api('/v1/threats', {
      record: await (await get(chat.board.links.SGF)).text(),
    })
    expect([position.size, position.moves]).toEqual([Number(corner.slice(1)), chat.moves])
  })

  it("turns Black's forbidden point down, and says why", async () => {
    await resume('renju', 'h8 a1 i8 a3 j9 a5 j10 o1'.split(' '))
    await chat.type('j8')
    expect([chat.notices, chat.edits]).toEqual([
      [expect.stringContaining('j8 is forbidden for Black')],
      0,
    ])
  })

  it('gives a hint in three steps, in a message of its own', async () => {
    await chat.command('play hard')
    expect(chat.labels).toEqual(['Hint', 'Resign'])
    await chat.pick('h8')
    const before = chat.board
    await chat.press('Hint')
    chat.target = chat.aside
    expect(chat.aside.viewer).toBe(PLAYER)
    await chat.press('Where?')
    await chat.press('Show me')
    const shown = new URL(chat.board.picture!).searchParams.get('marks') as string
    expect([chat.board.text, chat.labels]).toEqual([expect.stringContaining(shown), []])
    chat.target = undefined
    expect([chat.board, chat.posted.length]).toEqual([before, 2])
  })

  it('takes no move on a hint', async () => {
    await chat.command('play')
    await chat.type('hint')
    chat.target = chat.aside
    await chat.forge('move:h8')
    expect([chat.notices, chat.edits]).toEqual([[expect.stringContaining('only a hint')], 0])
  })

  it('undoes and resigns, by button or by word, and forgives how a point is typed', async () => {
    await chat.command('play hard')
    for (const [typed, point] of [
      ['h 9', 'h9'],
      ['i9.', 'i9'],
      ['`A-1`!', 'a1'],
      ['ｇ７', 'g7'],
    ]) {
      await chat.type(typed)
      expect(chat.moves[0]).toBe(point)
      await chat.type('Undo')
      expect(chat.moves).toEqual([])
    }
    await chat.pick('h8')
    await chat.press('Resign')
    expect([chat.board.text, chat.labels]).toEqual([
      expect.stringMatching(/^You resigned/),
      ['Undo', 'Play again'],
    ])
    await chat.press('Undo')
    expect([chat.moves.length, chat.labels.at(-1), chat.notices]).toEqual([2, 'Resign', []])
  })

  it('lets nobody but the player act', async () => {
    await chat.command('play')
    await chat.pick('h8', ONLOOKER)
    await chat.press('Resign', ONLOOKER)
    expect(chat.notices).toEqual(Array(2).fill(expect.stringContaining('someone else')))
    await chat.type('h8', ONLOOKER)
    expect(chat.edits).toBe(0)
  })

  it('answers forged data and illegal moves in words, and keeps the game', async () => {
    await chat.command('play')
    await chat.pick('h8')
    const before = chat.board
    const forged = [
      'move:h8',
      'move:z99',
      'move:',
      'hint:0',
      'hint:9',
      'again',
      'accept',
      'constructor',
    ]
    for (const action of forged) await chat.forge(action)
    for (const data of ['x', '0:resign:', ':::']) await chat.send(data)
    await chat.type('h8')
    await chat.type('h16')
    expect(chat.notices).toHaveLength(forged.length + 5)
    expect(chat.notices.slice(-2)).toEqual([
      'h8 is already taken. Choose an empty point.',
      expect.stringContaining('h16'),
    ])
    for (const action of ['show:z', 'show:v22']) await chat.forge(action)
    await chat.pick('g1')
    expect(chat.board.picture).toContain(before.picture!.replace(/&.*/, 'g1'))
  })

  it.each([
    ['help', /\/(gomoku )?play starts a game/],
    ['play impossible', /"impossible"/],
    ['play caro', /"caro".*renju/],
    ['play 23', /size 23.* 5 to 22/],
    ['play 15x19', /"15x19"/],
    ['play skill 21', /skill 21.* 1 to 20/],
    ['play hard skill 3', /not both/],
    ['play easy hard', /"hard"/],
  ])('answers "%s" in words alone', async (line, words) => {
    await chat.command(line)
    expect([chat.notices, chat.posted]).toEqual([[expect.stringMatching(words)], []])
  })

  it("never turns a user's text or name into a mention, a link or markup", async () => {
    for (const text of ['@everyone', '<!channel>', '<@U1>', '[a](b.co)', '**b**', 'http://a.co']) {
      await chat.command(`play ${text}`)
      await chat.command(`analyze ${text}`)
      chat.names[PLAYER] = `${text}\n\u202e`
      await chat.command('play')
      await chat.pick('h8')
      await chat.press('Resign')
      expect(chat.board.title + chat.board.text).not.toMatch(/[@<>*[\]\u202e]|\.co|:\//)
    }
    expect(chat.notices).toHaveLength(12)
    expect(chat.notices.join('\n')).not.toMatch(/[@<>*[\]]|\.co|:\//)
  })
})
