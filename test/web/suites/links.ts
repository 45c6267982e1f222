import { expect, test } from 'vitest'
import { alert, button, follow, movesOf, open, status, stonesOf } from '../session.ts'

test("a link's record is reviewed under the link's size, and with its own names", async () => {
  const page = await open('/#view=review&size=19&rule=renju&record=h8i9s19')
  await status(page, /3\. s19.*Renju, 19×19/)
  await page.goto(`/#view=review&record=${encodeURIComponent('(;PB[Ann]PW[Bo];B[hh];W[ii])')}`)
  await page.getByText("Ann's accuracy").waitFor()
})

test("a link's board may be in the API's compact form, and a side in capitals", async () => {
  const page = await open('/#view=study&first=White&board=98o13x112')
  await status(page, 'Magenta to move')
  expect([await stonesOf(page, 'Teal'), await stonesOf(page, 'Magenta')]).toEqual([['h8'], ['i9']])
})

test('a bad link gets a message and a way on, and a full stop after a good one does no harm', async () => {
  const page = await open('/#moves=h8i9.')
  await status(page, 'Your move')
  for (const [link, message] of [
    ['view=puzzles&puzzle=themes', 'no such puzzle'],
    ['rule=caro', '"caro" is not a rule'],
    ['view=puzzles&puzzle=nope', 'no such puzzle'],
    ['view=study&size=40', 'from 5 to 22'],
    ['view=review&record=(;B[hh', 'cut off'],
    [`board=${'X'.padEnd(81, '.')}`, 'those of a 9×9 board'],
    ['view=study&board=..X.B', '"B", not X, O or a dot'],
    ['first=whte&moves=h8', 'neither'],
    ['view=review&moves=h8z99', '"z99" is not a point'],
    ['size=9&moves=j10', 'off the 9×9 board'],
    ['moves=h8i9h8', 'Move 3: h8 is already taken.'],
  ]) {
    await page.goto(`/#${link}`)
    await alert(page, message)
    expect(await button(page, 'Try again').count()).toBe(0)
  }
  await follow(page, 'Open the moves before that')
  await status(page, 'Your move')
  expect(await movesOf(page)).toEqual(['h8', 'i9'])
})

test('the page works with storage blocked', async () => {
  const block = () => {
    for (const name of ['localStorage', 'sessionStorage']) {
      Object.defineProperty(window, name, {
        get() {
          throw new DOMException('blocked', 'SecurityError')
        },
      })
    }
  }
  const page = await open('/#moves=h8', { before: (page) => page.addInitScript(block) })
  await status(page, 'Your move')
  await follow(page, 'Puzzles')
  await status(page, 'to play')
  await follow(page, 'Play')
  expect(await movesOf(page)).toHaveLength(2)
})
