import { expect, test } from 'vitest'
import { isInView, open, PHONE, point, refuse, reviewed, settled, status } from '../session.ts'

test.each([
  ['upright', { width: 360, height: 640 }],
  ['sideways', { width: 640, height: 360 }],
])('held %s, every view fits, and the board and an error stay in view', async (_, viewport) => {
  const page = await open('/#view=review&moves=h8i9i8j10j8a1k8g8l8', { ...PHONE, viewport })
  await reviewed(page)
  await page.locator('.graded button').nth(7).tap()
  await status(page, '8. g8')
  expect(await page.evaluate(() => scrollY)).toBeGreaterThan(0)
  await isInView(page, '.board')
  const graphTops = new Set()
  for (const at of ['0', '4', '6']) {
    await page.getByRole('slider').fill(at)
    await page.getByText(`after move ${at}`).waitFor()
    graphTops.add(await page.locator('.graph').evaluate((graph: HTMLElement) => graph.offsetTop))
  }
  expect(graphTops.size).toBe(1)

  for (const name of ['Study', 'Puzzles', 'Learn', 'Play']) {
    await page.getByRole('navigation').getByRole('link', { name }).tap()
    await page.locator(`nav [aria-current=page]:text("${name}")`).waitFor()
    if (name === 'Puzzles') await status(page, /to play/)
    if (name === 'Learn') await page.locator('.shapes').waitFor()
    await settled(page)
    await isInView(page, '.table')
    const overflowing = await page.evaluate(() =>
      [...document.querySelectorAll('html, .bar, .card, .choice')]
        .filter((each) => each.scrollWidth > each.clientWidth)
        .map((each) => each.className),
    )
    expect(overflowing, name).toEqual([])
  }
  await page.route('**/v1/move', refuse(429))
  await point(page, 'h8').tap()
  await isInView(page, '.notice')
})
