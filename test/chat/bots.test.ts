import { exports } from 'cloudflare:workers'
import { afterEach, beforeEach, describe, expect, it, vi } from 'vitest'
import { controlsFor } from '../../src/chat/flow/controls.ts'
import { makePoint } from '../../src/game/point.ts'
import { DRAWN_GAME } from '../game/games.ts'
import { Discord } from './stand-ins/discord.ts'
import { Slack } from './stand-ins/slack.ts'
import { ONLOOKER, ORIGIN, type StandIn } from './stand-ins/stand-in.ts'
import { Telegram } from './stand-ins/telegram.ts'

const DRAW = DRAWN_GAME.map(makePoint)

async function api(path: string, body?: object): Promise<any> {
  const init = body && { method: 'POST', body: JSON.stringify(body) }
  return (await exports.default.fetch(ORIGIN + path, init)).json()
}

afterEach(() => {
  vi.unstubAllGlobals()
  vi.useRealTimers()
})

describe.each([Discord, Slack, Telegram])('%o', (Platform) => {
  let chat: StandIn
  beforeEach(() => {
    chat = new Platform()
  })

  /** Starts a game, and rewrites its message as if these moves had been made. */
  async function resume(moves: string[]) {
    await chat.command('play expert')
    const message = JSON.stringify(chat.messages[0])
    chat.messages[0] = JSON.parse(message.replace(/(1\.game\.\w+\.)\./g, `$1${moves.join('')}.`))
  }

  /** Any action at all, as a client that has read the board's state could send it. */
  function stamped(action: string) {
    const [state] = JSON.stringify(chat.messages.at(-1)).match(/1\.game[\w.]+/) as string[]
    return controlsFor(state)('', action).data
  }

  /** Something empty and far from the fight. */
  const idleMove = () =>
    ['a1', 'o15', 'a15', 'o1', 'a3', 'o13', 'c15', 'm1', 'a5', 'o11', 'e15', 'k1', 'a7', 'o9'].find(
      (point) => !chat.moves.includes(point),
    ) as string

  it('plays a whole game to a win in one message, by pickers and by typing', async () => {
    await chat.command('play easy')
    expect(chat.board.title).toBe('Gomoku, easy: you are Black (teal)')
    while (chat.labels.includes('Resign')) {
      const before = chat.moves
      const { point } = (await api('/v1/move', { moves: before, budgetMs: 10 })).move
      await (before.length % 4 === 0 ? chat.pick(point) : chat.type(` ${point.toUpperCase()}`))
      expect(chat.moves.slice(0, before.length + 1)).toEqual([...before, point])
      if (chat.moves.length % 2 === 0)
        expect(chat.board.text).toContain(`My move: ${chat.moves.at(-1)}`)
    }
    expect(chat.board.text).toMatch(
      /^You win.*\nReview of moves 1–\d+\. Accuracy: you \d+%, me \d+%/,
    )
    expect([chat.messages.length, chat.notices]).toEqual([1, []])
    const picture = await exports.default.fetch(chat.board.picture)
    expect(picture.headers.get('Content-Type')).toBe('image/png')
    expect(picture.headers.get('Cache-Control')).toContain('immutable')
  })

  it('plays a whole game to a loss as White, reviews it in pages and starts again', async () => {
    chat.settings = { ...chat.settings, MAX_REVIEW_BUDGET_MS: '6' }
    await chat.command('play magenta expert')
    expect(chat.moves).toHaveLength(1)
    while (chat.labels.includes('Resign')) await chat.pick(idleMove())
    const { length } = chat.moves
    const [, from, to] = /I win.\nReview of moves (\d+)–(\d+)/.exec(chat.board.text) ?? []
    expect(Number(to)).toBe(length - 1)
    await chat.press('Review earlier')
    expect(chat.board.text).toContain(`–${Number(from) - 1}.`)
    await chat.press('Play again')
    expect([chat.moves.length, chat.board.title]).toEqual([
      1,
      'Gomoku, expert: you are White (magenta)',
    ])
  })

  it('holds a game of 225 moves', async () => {
    await resume(DRAW.slice(0, 222))
    await chat.send(stamped(`move:${DRAW[222]}`))
    expect(chat.moves).toHaveLength(224)
    await chat.pick(DRAW.find((point) => !chat.moves.includes(point)) as string)
    expect(chat.moves).toHaveLength(225)
    expect(chat.board.text).toContain('it is a draw')
  })

  it('gives a hint in three steps, undoes and resigns', async () => {
    await chat.command('play hard')
    expect(chat.labels.slice(15)).toEqual(['Type', 'Hint', 'Resign'])
    await chat.pick('h8')
    const opening = chat.moves
    await chat.press('Hint')
    expect(chat.board.text).not.toMatch(/[a-o]\d/)
    await chat.press('Where?')
    await chat.press('Show me')
    const shown = new URL(chat.board.picture).searchParams.get('marks') as string
    expect(chat.board.text).toContain(shown)
    await chat.pick(shown)
    await chat.press('Undo')
    expect(chat.moves).toEqual(opening)
    await chat.press('Resign')
    expect([chat.board.text, chat.labels]).toEqual([
      expect.stringMatching(/^You resigned.\nReview of moves 1–2/),
      ['Undo', 'Play again'],
    ])
    await chat.press('Undo')
    expect([chat.moves, chat.labels.at(-1)]).toEqual([opening, 'Resign'])
  })

  it('offers only empty points, and keeps the words while the user picks', async () => {
    await chat.command('play')
    await chat.pick('h8')
    const { text, picture } = chat.board
    await chat.press('h')
    expect(chat.labels).not.toContain('h8')
    await chat.press('Another column')
    expect([chat.board.text, chat.board.picture, chat.labels[0]]).toEqual([text, picture, 'a'])
  })

  it('takes no harm from a redelivered event or a second press', async () => {
    await chat.command('play expert')
    await chat.pick('h8')
    await chat.pick(idleMove())
    const after = chat.board
    await chat.deliver(chat.lastRequest)
    expect(chat.board).toEqual(after)
    const undo = chat.dataOf('Undo')
    await chat.send(undo)
    await chat.send(undo)
    expect([chat.moves.length, chat.messages.length]).toEqual([2, 1])
  })

  it('lets nobody but the player act', async () => {
    await chat.command('play')
    const before = chat.board
    await chat.press('h', ONLOOKER)
    await chat.press('Resign', ONLOOKER)
    await chat.type('h8', ONLOOKER)
    expect(chat.notices).toEqual(Array(3).fill(expect.stringContaining('someone else')))
    expect(chat.board).toEqual(before)
  })

  it('answers forged data and illegal moves in words, and keeps the game', async () => {
    await chat.command('play')
    await chat.pick('h8')
    const before = chat.board
    const forged = [
      'move:h8',
      'move:z99',
      'move:',
      'column:z',
      'hint:0',
      'hint:9',
      'again',
      'review:1',
      'constructor',
    ]
    for (const data of forged) await chat.send(stamped(data))
    for (const data of ['x', '0:resign:', ':::']) await chat.send(data)
    await chat.type('h8')
    await chat.type('h16')
    expect(chat.notices).toHaveLength(forged.length + 5)
    expect(chat.notices.slice(-2)).toEqual([
      'h8 is already taken. Choose an empty point.',
      expect.stringContaining('"h16" is not a point'),
    ])
    expect(chat.board).toEqual(before)
  })

  it('analyses moves, a diagram and a finished game, and names a mistake', async () => {
    await chat.command('analyze h8 a1 i8 a3 j8 a5 k8 g8')
    expect(chat.board.text).toMatch(/^Best move: l8\n.*\nBlack wins with best play/)
    expect(chat.labels).toEqual([])
    const diagram = await exports.default.fetch(`${ORIGIN}/v1/board.txt?moves=h8g8i8a3j8a5k8`)
    await chat.paste(`\`\`\`\n${await diagram.text()}\`\`\``)
    expect(chat.board.title).toBe('Analysis: White (magenta) to move')
    expect(chat.board.text).toContain('Best move: l8')
    expect((await exports.default.fetch(chat.board.picture)).status).toBe(200)
    await chat.command(`analyze ${DRAW.join(' ')}`)
    expect(chat.board.text).toContain('draw')
    await chat.command('analyze h8 h8')
    expect(chat.notices).toEqual([expect.stringContaining('h8 is already taken')])
  })

  async function startPuzzle(date: string) {
    vi.setSystemTime(`${date}T23:00:00Z`)
    await chat.command('puzzle')
    const puzzle = await api(`/v1/puzzles/daily?date=${date}`)
    expect([chat.board.text, chat.moves]).toEqual([puzzle.task, puzzle.position.moves])
    return { ...puzzle, ...(await api(`/v1/puzzles/${puzzle.id}/solution`)) }
  }

  it("plays the day's puzzle to its end, past a wrong move and a hint", async () => {
    chat.settings = { ...chat.settings, MAX_BUDGET_MS: '100' }
    const { position, answers } = await startPuzzle('2027-01-02')
    await chat.type(idleMove())
    expect([chat.board.text, chat.moves]).toEqual([
      expect.stringContaining('Try another'),
      position.moves,
    ])
    await chat.press('Hint')
    expect(chat.board.text).toMatch(/\nHint: \w/)
    await chat.type(answers[0], ONLOOKER)
    await chat.pick(answers[0])
    for (let turn = 0; turn < 20 && chat.labels.length > 0; turn++) {
      await chat.pick((await api('/v1/solve', { moves: chat.moves, budgetMs: 200 })).line[0])
    }
    expect([chat.labels, chat.messages.length, chat.notices.length]).toEqual([[], 1, 1])
    expect(chat.moves[position.moves.length]).toBe(answers[0])
  })

  it("shows a puzzle's solution on its board", async () => {
    const { line } = await startPuzzle('2027-03-09')
    await chat.press('Solution')
    expect(chat.board.text).toContain(`Solution: ${line.join(' ')}`)
    expect((await exports.default.fetch(chat.board.picture)).status).toBe(200)
  })

  it('helps, and explains an option that it does not know', async () => {
    await chat.command('help')
    await chat.command('play impossible')
    expect(chat.notices).toEqual([
      expect.stringMatching(/\/(gomoku )?play starts a game/),
      expect.stringContaining('"impossible"'),
    ])
    expect(chat.messages).toEqual([])
  })

  it("never turns a user's text into a mention, a link or markup", async () => {
    await chat.command('play')
    for (const text of ['@everyone', '<!channel>', '<@U1>', '[a](b.co)', '**b**', 'http://a.co']) {
      await chat.type(text)
      await chat.command(`play ${text}`)
      await chat.command(`analyze ${text}`)
    }
    expect(chat.notices).toHaveLength(18)
    expect(chat.notices.join('\n')).not.toMatch(/[@<>*[\]]|\.co|:\//)
  })
})
