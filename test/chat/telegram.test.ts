import { afterEach, beforeEach, expect, it } from 'vitest'
import { telegramRequest } from '../../tools/chat/requests.ts'
import { restore } from './stand-ins/platforms.ts'
import { ONLOOKER, PLAYER, RIVAL } from './stand-ins/stand-in.ts'
import { Telegram } from './stand-ins/telegram.ts'

let chat: Telegram
beforeEach(() => {
  chat = new Telegram()
})
afterEach(restore)

const ANONYMOUS = {
  from: { id: 1087968824, first_name: 'Group' },
  sender_chat: { id: -500, type: 'supergroup', title: 'The club' },
}

it("minds its own business in a group, and reads no state from a user's message", async () => {
  await chat.command('play@Sample_Bot')
  const calls = chat.calls.length
  for (const text of ['h8', 'review', '/play@other_bot', '/weather']) await chat.say(text)
  for (const user of [PLAYER, ONLOOKER]) await chat.type('nice one!', user)
  await chat.type('h8', ONLOOKER)
  await chat.say('h8', PLAYER, { reply_to_message: { ...chat.message, from: { id: PLAYER } } })
  await chat.deliver(telegramRequest({ update_id: 1, edited_message: {} }))
  expect(chat.calls).toHaveLength(calls)
})

it('helps with a stray message in a private chat, and clears a typed move away', async () => {
  chat.chat = { id: PLAYER, type: 'private' }
  await chat.say('/start')
  await chat.command('play')
  await chat.say('h8')
  expect(chat.notices).toEqual([expect.stringContaining('/play'), expect.stringContaining('reply')])
  await chat.type('h8')
  expect([chat.moves.length, chat.deleted.length]).toEqual([2, 1])
  await chat.type('/hint')
  expect(chat.board.text).toMatch(/^Hint/)
})

it('spends one edit on a move near the play', async () => {
  await chat.command('play')
  await chat.pick('h8')
  await chat.pick(['g7', 'g9'].find((point) => !chat.moves.includes(point))!)
  expect([chat.moves.length, chat.edits]).toEqual([4, 2])
})

it('says how long a limit holds the board up, or that the move was dropped', async () => {
  await chat.command('play')
  chat.outages = [() => chat.tooManyRequests(0.05)]
  await chat.pick('h8')
  chat.outages = [() => chat.tooManyRequests(40)]
  await chat.type('a1')
  expect([chat.moves.length, chat.notices]).toEqual([
    2,
    [expect.stringContaining('follows in 1 s'), expect.stringContaining('again in 40 s')],
  ])
})

it('lets an anonymous admin play their own board', async () => {
  await chat.say('/play', PLAYER, ANONYMOUS)
  await chat.pick('h8')
  await chat.say('a1', PLAYER, { ...ANONYMOUS, reply_to_message: chat.message })
  expect([chat.board.title, chat.moves.length]).toEqual([expect.stringMatching(/^The club /), 4])
  await chat.say('/challenge', PLAYER, ANONYMOUS)
  expect(chat.notices).toEqual([expect.stringContaining('as yourself')])
})

it('seats nobody who is anonymous, since their presses would come from someone else', async () => {
  await chat.command('challenge', RIVAL)
  await chat.say('accept', PLAYER, { ...ANONYMOUS, reply_to_message: chat.message })
  expect([chat.edits, chat.notices]).toEqual([0, [expect.stringContaining('Use the buttons')]])
  await chat.press('Accept')
  expect(chat.board.title).toContain('ann (')
})

it("challenges by a handle or by a reply, and reviews a member's message", async () => {
  const message = { message_id: 1, from: chat.userOf(RIVAL), text: 'h8 i9 j8' }
  for (const [text, fields] of [
    [`/challenge @User_${RIVAL} renju`, {}],
    ['/challenge', { reply_to_message: message }],
  ] as const) {
    await chat.say(text, PLAYER, fields)
    await chat.press('Accept', ONLOOKER)
    await chat.press('Accept', RIVAL)
    expect([chat.board.title, chat.labels[0]]).toEqual([
      expect.stringContaining('bo ('),
      'Offer draw',
    ])
  }
  await chat.say('/review', PLAYER, { reply_to_message: message })
  expect([chat.board.text, chat.notices.length]).toEqual([
    expect.stringContaining('Moves: h8 i9 j8'),
    2,
  ])
})

it('covers up what it may not send in private', async () => {
  chat.isAdmin = false
  await chat.command('puzzle')
  chat.target = chat.current
  await chat.press('Solution')
  expect(chat.messages).toHaveLength(1)
  await chat.type('solution')
  expect(chat.messages[1].body).toMatchObject({
    has_media_spoiler: true,
    caption_entities: [{ type: 'text_link' }, { type: 'spoiler' }],
  })
  chat.target = chat.messages[1]
  await chat.ask('analyze')
  expect(chat.messages[2].body.has_media_spoiler).toBe(true)
})
