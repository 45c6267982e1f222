// Each link is the address that a release's page wrote, with the stones that the page then showed.
import { describe, expect, test } from 'vitest'
import { open, PATIENCE_MS, status, stonesOf } from '../web/session.ts'
import { RELEASES } from './releases.ts'

describe.each(RELEASES.filter(({ links }) => links.length > 0))(
  'stored by $version',
  ({ links }) => {
    test('links into the page show the same', async () => {
      const page = await open('/')
      for (const { link, teal, magenta, shows } of links) {
        await page.goto(`/${link}`)
        await page.getByText(shows).first().waitFor()
        const shown = async () => [await stonesOf(page, 'Teal'), await stonesOf(page, 'Magenta')]
        await expect
          .poll(shown, { message: link, timeout: PATIENCE_MS })
          .toEqual([teal.split(' '), magenta.split(' ')])
      }
    })
  },
)

test('the puzzles that a browser has stored as solved stay solved', async () => {
  const store = () => localStorage.setItem('gomoku-api:solved', '["fmx0h9"]')
  const page = await open('/#view=puzzles&theme=make-five', {
    before: (page) => page.addInitScript(store),
  })
  await status(page, '2 of')
  await page.getByRole('link', { name: 'Puzzle 1, solved' }).waitFor()
})
