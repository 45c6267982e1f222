import { expect, test } from 'vitest'
import { serve } from '../../cli/command.ts'
import {
  alert,
  button,
  CAPS,
  isBoardFocused,
  movesOf,
  open,
  PHONE,
  play,
  pointsSaying,
  press,
  refuse,
  replied,
  status,
} from '../session.ts'

test('a slow answer never lands on a newer position', async () => {
  const page = await open('/')
  const held = Promise.withResolvers<void>()
  const released = Promise.withResolvers<void>()
  await page.route(
    '**/v1/move',
    async (route) => {
      const response = await route.fetch()
      await held.promise
      await route.fulfill({ response })
      released.resolve()
    },
    { times: 1 },
  )
  await Promise.all([page.waitForRequest('**/v1/move'), play(page, 'a1')])
  await button(page, 'Undo').click()
  held.resolve()
  await released.promise
  await play(page, 'o15')
  await replied(page)
  expect(await movesOf(page)).toEqual(['o15', expect.any(String)])
})

test('a page whose script does not load says so, until a reload starts it', async () => {
  const page = await open('/', {
    before: (page) => page.route('**/page.js', (route) => route.abort(), { times: 1 }),
  })
  const message = page.getByText('The page has not started yet.')
  await message.waitFor()
  await page.reload()
  await status(page, 'Your move')
  expect(await message.count()).toBe(0)
})

test('five wins while the server refuses', async () => {
  const page = await open('/#moves=h8a1i8a3j8a5k8g8', {
    before: (page) => page.route('**/v1/**', refuse(429)),
  })
  await play(page, 'l8')
  await status(page, 'You win!')
})

test('a move made offline shows the failed request, and Try again focuses the board', async () => {
  const page = await open('/#moves=h8')
  await status(page, 'Your move')
  await page.route('**/v1/move', (route) => route.abort(), { times: 1 })
  await play(page, 'a1')
  await alert(page, 'cannot be reached')
  const panel = page.getByRole('region', { name: 'Last request' })
  expect(await panel.innerText()).toMatch(/unreachable[\s\S]*a1/)
  await button(page, 'Try again').press('Enter')
  await status(page, 'Your move')
  await isBoardFocused(page)
  expect(await page.getByRole('alert').count()).toBe(0)
})

test('a server that never answers is given up on', async () => {
  const page = await open('/', { before: (page) => page.clock.install() })
  await page.route('**/v1/move', () => {})
  await Promise.all([page.waitForRequest('**/v1/move'), play(page, 'h8')])
  await page.clock.fastForward(11_000)
  await alert(page, 'took too long')
  await status(page, 'No reply')
})

test('a hint that fails twice and then works is the first hint', async () => {
  const page = await open('/#moves=h8a1i8a3j8a5k8g8')
  await page.route('**/v1/hint', refuse(503), { times: 2 })
  for (const _ of [1, 2, 3])
    await Promise.all([page.waitForResponse('**/v1/hint'), press(page, 'Hint')])
  await button(page, 'Where?').waitFor()
  expect(await pointsSaying(page, 'hint:')).toEqual([])
})

test.each([
  ['level', '.choice label:last-child'],
  ['skill', '[type=range]'],
])(
  'a double tap is one action, though the %s comes to lie under the finger',
  async (field, under) => {
    const page = await open('/#moves=h8&level=easy', {
      ...PHONE,
      before: (page) => page.route('**/v1/move', refuse(429), { times: 1 }),
    })
    await alert(page, 'too many requests')
    const notice = (await button(page, 'Try again').boundingBox())!
    const [x, y] = [notice.x + notice.width / 2, notice.y + notice.height / 2]
    const control = (await page.locator(under).first().boundingBox())!
    await page.evaluate((by) => scrollBy(0, by), control.y + control.height / 2 - y)

    // The taps carry their own times, so a slow machine does not pull them apart.
    const input = await page.context().newCDPSession(page)
    const start = Date.now() / 1000
    const touch = (type: 'touchStart' | 'touchEnd', timestamp: number) => {
      const touchPoints = type === 'touchStart' ? [{ x, y }] : []
      return input.send('Input.dispatchTouchEvent', { type, touchPoints, timestamp })
    }
    // A wait between the two halves could turn a tap into a long press.
    const tap = (at: number) => Promise.all([touch('touchStart', at), touch('touchEnd', at)])
    await tap(start)
    await status(page, 'Your move')
    const link = page.url()
    await tap(start + 0.2)
    await page.evaluate(() => new Promise(requestAnimationFrame))
    expect(page.url()).toBe(link)
    await tap(start + 2)
    await page.waitForURL((url) => url.href !== link && url.hash.includes(field))
  },
)

test('each wrong key is refused, a refusal goes with a success, and the key is never shown', async () => {
  const server = await serve({ ...CAPS, API_KEYS: 'right-key' })
  try {
    const page = await open('/#moves=h8', { origin: server.url })
    const useKey = async (key: string) => {
      await page.getByLabel('API key').fill(key)
      await Promise.all([page.waitForResponse('**/v1/move'), page.keyboard.press('Enter')])
    }
    await alert(page, 'needs an API key')
    for (const _ of [1, 2]) {
      await useKey('wrong-key')
      await alert(page, 'not accepted')
    }
    await useKey('right-key')
    await status(page, 'Your move')
    await isBoardFocused(page)

    await page.route('**/v1/move', refuse(401), { times: 1 })
    await play(page, 'a1')
    await alert(page, 'not accepted')
    await page.getByRole('button', { name: 'Use key' }).dblclick()
    await status(page, 'Your move')
    expect(await page.getByRole('alert').count()).toBe(0)
    expect(await movesOf(page)).toHaveLength(4)
    expect(await page.locator('.command').innerText()).toContain('Bearer $GOMOKU_API_KEY')
    expect(page.url() + (await page.content())).not.toContain('right-key')
  } finally {
    server.stop()
  }
})
