// What members do with each stored message, and what must come of it. Each sequel starts afresh.
import { expect } from 'vitest'
import { api } from '../chat/stand-ins/platforms.ts'
import { Slack } from '../chat/stand-ins/slack.ts'
import { ONLOOKER, RIVAL, type StandIn } from '../chat/stand-ins/stand-in.ts'

type Sequel = (chat: StandIn) => Promise<void>

/** The action leaves the board's moves, and adds so many. A negative count takes moves back. */
const adds =
  (count: number, act: Sequel): Sequel =>
  async (chat) => {
    const { moves } = chat
    await act(chat)
    expect(chat.moves).toHaveLength(moves.length + count)
    expect(chat.moves.slice(0, moves.length)).toEqual(moves.slice(0, moves.length + count))
  }

/** After the action, the newest board says this in its title or its text. */
const shows =
  (words: string | RegExp, act: Sequel): Sequel =>
  async (chat) => {
    await act(chat)
    expect(chat.edits + chat.posted.length).toBeGreaterThan(1)
    const { title, text } = chat.show(chat.posted.at(-1)!)
    expect(`${title}\n${text}`).toMatch(words)
  }

const press = (label: string, user?: number) => (chat: StandIn) => chat.press(label, user)
const type = (text: string) => (chat: StandIn) => chat.type(text)

const refusesOnlooker: Sequel = async (chat) => {
  await chat.press('Resign', ONLOOKER)
  expect([chat.notices.splice(0).length, chat.edits]).toEqual([1, 0])
}

/** The first release's picker asks for a column, and then for one of its points. */
const pickByColumn: Sequel = async (chat) => {
  await chat.press('c')
  if (chat instanceof Slack) return chat.submit('c8')
  await chat.press(chat.board.controls.find(({ label }) => /^c\d/.test(label))!.label)
}

/** Plays the solution's move that is due after so many plies. */
const solves =
  (plies: number): Sequel =>
  async (chat) => {
    const { line } = await api(`/v1/puzzles/${chat.state.split('.').at(-1)}/solution`)
    await chat.type(line[plies])
    expect(JSON.stringify(chat.posted.at(-1)!.body)).toContain(line.slice(0, plies + 1).join(''))
  }

export const SEQUELS: Record<string, Record<string, Sequel[]>> = {
  '0.1.0': {
    game: [
      refusesOnlooker,
      shows('Hint: ', press('Hint')),
      shows('ann (Black, teal) vs Engine, hard (White, magenta)', adds(2, pickByColumn)),
      adds(2, type('c3')),
      adds(-2, press('Undo')),
    ],
    picking: [adds(2, press('c3'))],
    resigned: [shows('Accuracy', press('Review earlier')), shows('hard', press('Play again'))],
    puzzle: [shows('Hint: ', press('Hint')), solves(0)],
    analysis: [shows('Moves: h8 i9 j8', (chat) => chat.ask('review'))],
    anonymous: [
      adds(2, async (chat) => {
        await chat.press('h')
        await chat.pick('h8')
      }),
    ],
  },
  '0.2.0': {
    game: [
      refusesOnlooker,
      shows(/skill 7 \(Black.* vs ann .*Renju, 19×19/, adds(2, type('s19'))),
      adds(2, (chat) => chat.pick('h12')),
      adds(-2, press('Undo')),
    ],
    hint: [shows('Hint: ', press('Where?'))],
    resigned: [shows(/skill 7.*Renju, 19×19/, press('Play again'))],
    challenge: [shows(/Swap2.*Exactly five, 13×13.*ann/s, press('Accept', RIVAL))],
    swap2: [shows(/^bo \(Black.* vs ann \(White/, adds(0, press('Take Black', RIVAL)))],
    offer: [shows(/agreed/, press('Accept draw')), adds(1, type('j8'))],
    puzzle: [shows('Solution: ', press('Solution')), solves(0)],
    attempt: [solves(2)],
  },
}
