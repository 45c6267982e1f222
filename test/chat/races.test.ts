// The stand-ins delay calls here, so that the bot's writes arrive late and out of order. The delays
// run on a fake clock, so the order is the same on every machine.
import { afterEach, beforeEach, describe, expect, it, vi } from 'vitest'
import { seededRandom } from '../../src/game/random.ts'
import { Discord } from './stand-ins/discord.ts'
import { onEachPlatform, restore } from './stand-ins/platforms.ts'
import { finishActions, PLAYER, RIVAL, type StandIn } from './stand-ins/stand-in.ts'

const stopClock = () => vi.useFakeTimers({ toFake: ['Date', 'setTimeout', 'clearTimeout'] })
const pass = (ms: number) => vi.advanceTimersByTimeAsync(ms)

/** Makes the Worker forget which writes it has let through, as if it were another isolate. */
const changeIsolate = () => vi.setSystemTime(Date.now() + 31_000)

onEachPlatform((open, name) => {
  let chat: StandIn
  beforeEach(() => {
    chat = open()
  })

  /** Starts a game in which PLAYER moves first, and stops the clock. */
  async function startDuel() {
    await chat.challenge(RIVAL, 'black')
    await chat.press('Accept', RIVAL)
    stopClock()
  }

  it.each(['hint:1', 'show:c', 'review'])(
    'keeps a move when %s on the old board arrives after it',
    async (action) => {
      await chat.command('play')
      await chat.pick('h8')
      chat.target = chat.current
      await chat.forge(action)
      const late = chat.lastRequest
      await chat.type('a1')
      changeIsolate()
      await chat.deliver(late)
      expect([chat.moves.length, chat.moves[2]]).toEqual([4, 'a1'])
      // Stale controls are put right by the first press on them.
      if (action === 'show:c' && name !== 'slack') await chat.press('Resign')
      await chat.pick('o15')
      expect(chat.moves[4]).toBe('o15')
    },
  )

  it('plays the first of two quick moves, and says that it left the second out', async () => {
    await chat.command('play')
    stopClock()
    chat.delays = [60]
    await chat.begin('move:h8')
    await pass(20)
    await chat.begin('move:a1')
    await finishActions()
    expect([chat.moves.length, chat.moves[0]]).toEqual([2, 'h8'])
    expect(chat.notices).toEqual([expect.stringContaining('changed just before')])
  })

  it('takes no harm from a double press, or from an event that comes again later', async () => {
    await chat.command('play expert')
    await Promise.all([chat.forge('move:h8'), chat.forge('move:h8')])
    const first = chat.lastRequest
    expect([chat.moves.length, chat.notices]).toEqual([2, []])
    await chat.type('a1')
    await chat.deliver(first)
    expect(chat.moves).toHaveLength(4)
    const undo = chat.dataOf('Undo')
    await chat.send(undo)
    await chat.send(undo)
    expect([chat.moves.length, chat.messages.length]).toEqual([2, 1])
  })

  it('lets another move follow one that did not get through', async () => {
    await chat.command('play')
    chat.outages = [() => chat.tooManyRequests(40)]
    await chat.forge('move:h8')
    expect([chat.moves, chat.notices]).toEqual([[], [expect.stringContaining('Try again in 40 s')]])
    await chat.forge('move:g7')
    expect(chat.moves[0]).toBe('g7')
  })

  it('still knows of a move when the one after it did not get through', async () => {
    await chat.command('play')
    chat.outages = [() => chat.tooManyRequests(40)]
    await chat.forge('move:o15')
    const late = chat.lastRequest
    await chat.forge('move:h8')
    chat.outages = [() => chat.tooManyRequests(40)]
    await chat.forge('move:a1')
    await chat.deliver(late)
    expect([chat.moves.length, chat.moves[0]]).toEqual([2, 'h8'])
  })

  /** Makes the next write take this long to arrive. On Discord a read comes before it. */
  function delayWrite(ms: number) {
    chat.delays = name === 'discord' ? [0, ms] : [ms]
  }

  it('holds back both presses of a double press while an older write is on its way', async () => {
    await startDuel()
    delayWrite(500)
    await chat.begin('move:h8')
    await chat.begin('move:h8')
    await pass(100)
    expect(chat.moves).toEqual(['h8'])
    await chat.begin('move:a1', RIVAL)
    await chat.begin('move:a1', RIVAL)
    await pass(100)
    expect(chat.moves).toEqual(['h8'])
    await finishActions()
    expect([chat.moves, chat.notices]).toEqual([['h8', 'a1'], []])
  })

  it('waits for a slow write of a press that was repeated much later', async () => {
    await startDuel()
    await chat.begin('move:h8')
    const first = chat.lastRequest
    await finishActions()
    vi.setSystemTime(Date.now() + 29_000)
    delayWrite(3000)
    await chat.beginAgain(first)
    await pass(2000)
    await chat.begin('move:a1', RIVAL)
    await finishActions()
    expect(chat.moves).toEqual(['h8', 'a1'])
  })

  it.each([1, 2, 3, 4])('loses no stone between members, in random order %i', async (seed) => {
    const random = seededRandom(seed)
    const below = (limit: number) => Math.floor(random() * limit)
    await startDuel()
    let seen: string[] = []
    for (let step = 0; step < 60; step++) {
      const point = `${'acegikmo'[step % 8]}${1 + 2 * (step >> 3)}`
      const user = random() < 0.8 === (seen.length % 2 === 0) ? PLAYER : RIVAL
      chat.delays = [below(80), below(40)]
      const action = [`move:${point}`, `move:${point}`, 'show:c', 'hint:1'][below(4)]
      await chat.begin(action, user)
      if (random() < 0.5) await chat.begin(action, user)
      await pass(below(30))
      expect(chat.moves.slice(0, seen.length)).toEqual(seen)
      seen = chat.moves
    }
    await finishActions()
    expect(chat.moves.slice(0, seen.length)).toEqual(seen)
    expect(seen.length).toBeGreaterThan(2)
  })
})

describe('discord', () => {
  afterEach(restore)

  it('reads the board back, so that not even another isolate writes over a move', async () => {
    const chat = new Discord()
    await chat.command('play')
    chat.outages = [() => chat.tooManyRequests(600)]
    await chat.forge('move:a1')
    const late = chat.lastRequest
    await chat.forge('move:h8')
    changeIsolate()
    await chat.deliver(late)
    expect([chat.moves[0], chat.notices.at(-1)]).toEqual([
      'h8',
      expect.stringContaining('changed just before'),
    ])
  })
})
