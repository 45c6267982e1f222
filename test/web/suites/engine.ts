import { execSync } from 'node:child_process'
import type { Page } from 'playwright-core'
import { expect, test } from 'vitest'
import {
  button,
  callsOf,
  follow,
  open,
  play,
  replied,
  reviewed,
  settled,
  status,
} from '../session.ts'

/** The answer in the request panel, and the one that its command gets. */
async function answersOf(page: Page) {
  const [curl, shown] = await page.locator('.terminal pre').allInnerTexts()
  const fetched = execSync(`${curl} -s --noproxy '*'`, { encoding: 'utf8' })
  return [JSON.parse(shown), JSON.parse(fetched)]
}

test("the curl command gives the server's answer that the panel shows", async () => {
  const page = await open('/#moves=h8')
  await status(page, 'Your move')
  const [shown, fetched] = await answersOf(page)
  expect(shown).toEqual(fetched)
  expect(shown.move).not.toBeNull()
})

test("where the engine fails on a question, the server's answer ends the wait", async () => {
  const body = `onmessage = ({ data }) => postMessage({ status: data === 'warm up' ? 200 : 500 })`
  const held = Promise.withResolvers<void>()
  const page = await open('/#view=study&moves=h8', {
    hasEngine: true,
    before: (page) =>
      page.route('**/engine.js', (route) => held.promise.then(() => route.fulfill({ body }))),
  })
  await page.locator('.best-lines button').first().waitFor()
  // Once the engine has loaded, the page asks it to improve on the server's short search.
  const askedAgain = page.waitForResponse('**/v1/analyze')
  held.resolve()
  await askedAgain
  await settled(page)
  expect(await page.locator('.best-lines button').count()).toBe(3)
})

/** Goes before the engine's script, so that Study's third search lasts until it is stopped. */
const ENDLESS_SEARCH = `addEventListener('message', ({ data }) => {
  if (data.input?.budgetMs !== 1000) return
  console.log('searching')
  for (;;);
});`

test('the engine takes over from the server, and then everything works offline', async () => {
  const held = Promise.withResolvers<void>()
  const page = await open('/#view=study&moves=a1o15', {
    hasEngine: true,
    before: (page) =>
      page.route('**/engine.js', async (route) => {
        const script = await (await route.fetch()).text()
        await held.promise
        await route.fulfill({ body: ENDLESS_SEARCH + script })
      }),
  })
  const granted = (ms: number) => page.locator('.answer').getByText(`"budgetMs": ${ms},`).waitFor()
  await granted(6)
  const searching = page.waitForEvent('console', (message) => message.text() === 'searching')
  held.resolve()
  await page.getByText('Computed in your browser. This server stops at 6 ms').waitFor()
  const calls = callsOf(page)
  await page.context().setOffline(true)

  const worker = (await searching).worker()!
  await granted(300)
  await Promise.all([worker.waitForEvent('close'), button(page, 'Stop').click()])
  await settled(page)

  await page.evaluate(() => {
    location.hash = 'view=review&moves=h8i9i8j10j8a1k8g8l8'
  })
  await reviewed(page)
  await follow(page, 'Play')
  await play(page, 'h8')
  await replied(page)
  await follow(page, 'Learn')
  await page.getByText('by the same code as the server runs').waitFor()
  const [shown, fetched] = await answersOf(page)
  expect(shown).toEqual(fetched)
  expect(calls).toEqual([])
})
