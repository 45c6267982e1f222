import { expect, test } from 'vitest'
import {
  button,
  choose,
  fieldOf,
  follow,
  get,
  movesOf,
  open,
  play,
  point,
  pointsSaying,
  press,
  remarkOn,
  replied,
  reviewed,
  showMove,
  status,
} from '../session.ts'

test('a whole game, which survives a reload and is then reviewed', async () => {
  const page = await open('/#seed=1')
  await choose(page, 'Hard')
  for (const name of 'a1 o1 a15 o15 a8 o8 h1 h15 d1 l1 d15 l15'.split(' ')) {
    await status(page, /Your move|computer wins/)
    if (await page.getByText('The computer wins').count()) break
    if ((await movesOf(page)).includes(name)) continue
    await play(page, name)
    await replied(page)
  }
  const moves = await movesOf(page)
  await page.reload()
  await status(page, 'The computer wins')
  const { position } = await get(`/v1/threats?moves=${moves.join('')}`)
  expect((await pointsSaying(page, 'winning line')).sort()).toEqual(position.winningLine.sort())
  expect(await page.locator('[data-point][aria-disabled=false]').count()).toBe(0)

  await follow(page, 'Review this game')
  await reviewed(page)
  expect(await page.locator('.graded li').count()).toBe(moves.length)
})

test('the keyboard plays; hint, undo and swap work; a swap after a loss is a new game', async () => {
  const page = await open('/#moves=h8a1i8a3j8a5k8g8')
  await showMove(page)
  await status(page, 'l8 completes')
  expect(await pointsSaying(page, 'hint: play here')).toEqual(['l8'])
  await point(page, 'h8').focus()
  for (const key of [...Array(4).fill('ArrowRight'), 'Enter']) await page.keyboard.press(key)
  await status(page, 'You win!')
  await press(page, 'Undo')
  await press(page, 'Swap sides')
  await status(page, 'The computer wins')
  expect(await pointsSaying(page, 'in the sentence')).toContain('l8')
  await press(page, 'Swap sides')
  await status(page, /Your move.*You are Teal/)
  expect(await movesOf(page)).toEqual([])
})

test('the rule, the size and the skill are chosen, explained and sent', async () => {
  const page = await open('/')
  await choose(page, 'Exactly five')
  await page.getByText('Six or more may be played').waitFor()
  await page.getByLabel('Board size').selectOption('22')
  await page.getByRole('slider', { name: 'Skill' }).fill('3')
  const [request] = await Promise.all([page.waitForRequest('**/v1/move'), play(page, 'v22')])
  expect(request.postDataJSON()).toMatchObject({ rule: 'standard', size: 22, skill: 3 })
  await replied(page)
  await page.goto('/#rule=standard&moves=e8a1f8a3g8a5i8a7j8a9')
  await play(page, 'h8')
  await replied(page)
  await status(page, 'Your move')
})

test('every size is drawn, with each button over its own point', async () => {
  const page = await open('/')
  for (let size = 5; size <= 22; size++) {
    const corner = `${String.fromCharCode(96 + size)}${size}`
    await page.goto(`/#size=${size}&moves=${corner}a1`)
    await page.locator(`[data-point=${corner}][aria-label$=Teal]`).waitFor()
    const [count, ...offsets] = await page.evaluate((corner) => {
      const centre = (selector: string) => {
        const { x, y, width, height } = document.querySelector(selector)!.getBoundingClientRect()
        return [x + width / 2, y + height / 2]
      }
      const off = (stone: string, name: string) =>
        centre(stone).map((value, axis) => Math.abs(value - centre(`[data-point=${name}]`)[axis]))
      const count = document.querySelectorAll('[data-point]').length
      return [count, ...off('.stone.black', corner), ...off('.stone.white', 'a1')]
    }, corner)
    expect(count).toBe(size * size)
    expect(Math.max(...offsets)).toBeLessThan(1)
  }
})

test('a forbidden point is marked and refused, and a game that ended on one says so', async () => {
  const page = await open('/#rule=renju&moves=f8a1g8a3h9a5h10o1')
  await status(page, 'Your move')
  expect(await pointsSaying(page, 'forbidden')).toEqual(['h8'])
  expect(await remarkOn(page, () => play(page, 'h8'))).toBe(
    'h8 is forbidden for Teal: it makes two threes.',
  )
  expect(await movesOf(page)).toHaveLength(8)
  await page.goto('/#rule=renju&moves=f8a1g8a3h9a5h10o1h8')
  await status(page, /The computer wins.*h8 is forbidden/)
})

test('Swap2, opened by the computer', async () => {
  const page = await open('/')
  await page.getByLabel('Opening').selectOption('computer')
  await press(page, 'Take Magenta')
  await status(page, /Your move.*You are Magenta/)
  expect(await movesOf(page)).toHaveLength(3)
  expect(await button(page, 'Undo').isDisabled()).toBe(true)

  await press(page, 'New game')
  await press(page, 'Add two')
  for (const count of [1, 2]) {
    await status(page, `stone ${count} of 2`)
    await play(page, (await pointsSaying(page, 'empty'))[0])
  }
  await status(page, 'Your move')
  expect(await fieldOf(page, 'opened')).toBe('5')
})

test.each([
  ['take-black', [], /You are Magenta.*The computer takes Teal/],
  ['take-white', ['j8'], /You are Teal.*The computer takes Magenta/],
  ['place', ['j8', 'g8'], /Choose your side/],
])('Swap2, opened by the player and answered with %s', async (action, moves, said) => {
  const page = await open('/')
  await page.route('**/v1/swap2', async (route) => {
    const answer = await (await route.fetch()).json()
    await route.fulfill({ json: { ...answer, action, moves } })
  })
  await page.getByLabel('Opening').selectOption('you')
  await play(page, 'h8 a1 i8')
  await status(page, said)
  expect(await movesOf(page)).toEqual(['h8', 'a1', 'i8', ...moves])
  if (action === 'place') await press(page, 'Take Teal')
  await status(page, action === 'take-black' ? /Your move.*Magenta/ : /Your move.*You are Teal/)
})
