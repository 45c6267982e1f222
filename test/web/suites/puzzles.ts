import { expect, test } from 'vitest'
import {
  button,
  choose,
  fieldOf,
  follow,
  get,
  open,
  play,
  pointsSaying,
  press,
  remarkOn,
  showMove,
  status,
} from '../session.ts'

const ID = '88e1q1'

test('a wrong move keeps the task and the hint; the hints solve it; a shared link is unsolved', async () => {
  const permissions = ['clipboard-read', 'clipboard-write']
  const page = await open(`/#view=puzzles&puzzle=${ID}`, { permissions })
  const { task } = await get(`/v1/puzzles/${ID}`)
  await status(page, /\d+ of \d+/)
  await press(page, 'Hint')
  const hint = await page.locator('.status .hint').innerText()
  await play(page, (await pointsSaying(page, 'empty'))[0])
  await status(page, 'Not that one')
  await status(page, task.split(': ')[1])
  expect(await page.locator('.status .hint').innerText()).toBe(hint)

  for (const name of ['Where?', 'Show move']) await press(page, name)
  await page.locator('[aria-label*="hint: play here"]').click()
  await status(page, 'Right')
  await page.reload()
  await status(page, 'Right')
  for (let turns = 0; turns < 10 && !(await page.getByText('Solved!').count()); turns++) {
    await showMove(page)
    await page.locator('[aria-label*="hint: play here"]').click()
    await status(page, /Right|Solved/)
  }
  await status(page, 'Solved!')

  expect(await remarkOn(page, () => press(page, 'Share'))).toBe(
    'A link to the unsolved puzzle is copied.',
  )
  for (const link of [await page.evaluate(() => navigator.clipboard.readText()), page.url()]) {
    await page.goto('about:blank')
    await page.goto(link)
    await status(page, task.split(': ')[1])
    expect(await button(page, 'Restart').isDisabled()).toBe(true)
  }
})

test('the refutation of a wrong move is drawn', async () => {
  const page = await open('/#view=puzzles&theme=block-four')
  await status(page, 'to play')
  const { answers } = await get(`/v1/puzzles/${await fieldOf(page, 'puzzle')}/solution`)
  await play(page, (await pointsSaying(page, 'empty')).find((name) => name !== answers[0])!)
  await status(page, 'Not that one')
  expect(await pointsSaying(page, 'move 1 of the line')).toEqual(answers)
  await play(page, answers[0])
  await status(page, 'Solved!')
})

test('Next counts through a set, remembers what is solved, and comes to an end', async () => {
  const page = await open('/#view=puzzles&theme=make-five')
  const { total, puzzles } = await get('/v1/puzzles?theme=make-five&difficulty=easy')
  await status(page, `1 of ${total}`)
  await play(page, (await get(`/v1/puzzles/${puzzles[0].id}/solution`)).answers[0])
  await page.getByRole('link', { name: 'Puzzle 1, solved' }).waitFor()
  await page.goto('/#view=puzzles&theme=make-five')
  await page.reload()
  await status(page, `2 of ${total}`)
  await press(page, 'Next')
  await status(page, `3 of ${total}`)
  await follow(page, `Puzzle ${total}`)
  await status(page, `${total} of ${total}`)
  await press(page, 'Next')
  await status(page, `you have solved 1 of its ${total} easy puzzles`)
  await follow(page, 'Go on to the next set')
  await status(page, /1 of \d+/)
  expect(await fieldOf(page, 'difficulty')).toBe('medium')

  await page.goto('/#view=puzzles&puzzle=kiysd7')
  await page
    .getByRole('list', { name: 'Puzzles of this set' })
    .locator('[aria-current=true]')
    .waitFor()
  await press(page, 'Next')
  expect(await fieldOf(page, 'puzzle')).not.toBe('kiysd7')
})

test('puzzles go by rule, and one that asks for a forbidden point does not mark it', async () => {
  const page = await open('/#view=puzzles')
  await status(page, 'to play')
  await choose(page, 'Renju')
  await status(page, 'to play')
  await page.locator('.themes a[href*="theme=forbidden-point"]').click()
  await status(page, /forbidden.*1 of/i)
  await page.locator('[data-point][aria-disabled=false]').first().waitFor()
  expect(await pointsSaying(page, 'forbidden')).toEqual([])
  expect(await page.locator('.terminal').innerText()).not.toContain('"forbidden"')
  const { answers } = await get(`/v1/puzzles/${await fieldOf(page, 'puzzle')}/solution`)
  await play(page, answers[0])
  await status(page, 'Solved!')
  expect(await pointsSaying(page, 'forbidden')).toContain(answers[0])
})
