import { execSync } from 'node:child_process'
import { readFileSync } from 'node:fs'
import { gzipSync } from 'node:zlib'
import { describe, expect, test } from 'vitest'
import { browserPath } from './browser.ts'
import { movesOf, point, pointsSaying, press, status, useSession } from './session.ts'

const SGF = '(;GM[4]SZ[15];B[hh];W[ig];B[ih];W[jf];B[jh];W[ao];B[kh];W[gh];B[lh])'

test('the page has under 60 KB of gzipped script', () => {
  expect(gzipSync(readFileSync('dist/public/assets/page.js')).length).toBeLessThan(60_000)
})

describe.skipIf(!browserPath)('in Chromium', () => {
  const { open, get } = useSession()

  test('a whole game, which survives a reload and is then reviewed', async () => {
    const page = await open('/#seed=1')
    await page.getByRole('radio', { name: 'Hard' }).check()
    for (const name of 'a1 o1 a15 o15 a8 o8 h1 h15 d1 l1 d15 l15'.split(' ')) {
      await status(page, /Your move|computer wins/)
      if (await page.getByText('The computer wins').count()) break
      if (movesOf(page).includes(name)) continue
      await point(page, name).click()
      await page.locator(`[aria-label*="Magenta, last move"]`).waitFor()
    }
    await status(page, 'The computer wins')
    const moves = movesOf(page)
    await page.reload()
    await status(page, 'The computer wins')
    const { position } = await get(`/v1/threats?moves=${moves.join('')}`)
    expect((await pointsSaying(page, 'winning line')).sort()).toEqual(position.winningLine.sort())
    expect(await page.locator('[data-point][aria-disabled=false]').count()).toBe(0)

    await page.getByRole('link', { name: 'Review this game' }).click()
    await page.getByText('Turning point').waitFor()
    expect(await page.locator('.graded li').count()).toBe(moves.length)
  })

  test('the keyboard plays; undo, swap, hint and new game work', async () => {
    const page = await open('/#moves=h8a1i8a3j8a5k8g8')
    await status(page, 'Your move')
    for (const name of ['Hint', 'Where?', 'Show move']) await press(page, name)
    await status(page, 'l8 completes')
    expect(await pointsSaying(page, 'hint: play here')).toEqual(['l8'])
    await point(page, 'h8').focus()
    for (const key of [...Array(4).fill('ArrowRight'), 'Enter']) await page.keyboard.press(key)
    await status(page, 'You win!')
    await press(page, 'Undo')
    await status(page, 'Your move')
    await press(page, 'Swap sides')
    await status(page, 'The computer wins')
    await press(page, 'New game')
    await status(page, 'Your move')
    expect(await pointsSaying(page, 'Teal')).toEqual(movesOf(page))
    expect(movesOf(page)).toHaveLength(1)
  })

  test('the curl command gives the answer that the panel shows', async () => {
    const page = await open('/#moves=h8')
    await status(page, 'Your move')
    const curl = await page.locator('.command').innerText()
    expect(curl).toContain('/v1/move')
    const shown = JSON.parse(await page.locator('.answer').innerText())
    expect(JSON.parse(execSync(`${curl} -s --noproxy '*'`, { encoding: 'utf8' }))).toEqual(shown)
  })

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
    await Promise.all([page.waitForRequest('**/v1/move'), point(page, 'a1').click()])
    await press(page, 'Undo')
    await status(page, 'Your move')
    held.resolve()
    await released.promise
    await point(page, 'o15').click()
    await page.locator(`[aria-label*="Magenta, last move"]`).waitFor()
    expect(movesOf(page)).toEqual(['o15', expect.any(String)])
  })

  test('errors show in words, and the request can be made again', async () => {
    const page = await open('/#moves=h8h8')
    await page.getByRole('alert').getByText('Move 2: h8 is already taken.').waitFor()
    await press(page, 'New game')
    await page.route('**/v1/move', (route) => route.abort(), { times: 1 })
    await point(page, 'h8').click()
    await page.getByRole('alert').getByText('cannot be reached').waitFor()
    await press(page, 'Try again')
    await status(page, 'Your move')
    expect(movesOf(page)).toHaveLength(2)
  })

  test('study draws threats and forks, and steps through a line and a proof', async () => {
    const page = await open('/#view=study&moves=h8a1i8a3j9a5j10o1')
    await page.getByText('Double three', { exact: true }).waitFor()
    expect(await pointsSaying(page, "makes Teal's double three")).toContain('j8')
    expect(await pointsSaying(page, "stops Magenta's closed three")).toEqual(['a4', 'a2'])
    await page.locator('.best-lines button').first().click()
    await press(page, 'Next step')
    expect(await pointsSaying(page, 'of the line')).toHaveLength(2)

    await press(page, 'Find a forced win')
    await status(page, 'Teal wins by force')
    const defence = page.getByRole('group', { name: 'Defences' }).getByRole('button').last()
    const name = await defence.innerText()
    await defence.click()
    expect(await pointsSaying(page, 'Magenta, move 2')).toEqual([name])
    await press(page, 'Last step')
    await press(page, 'Put these moves on the board')
    await page.getByRole('heading', { name: 'Teal wins', exact: true }).waitFor()
  })

  test('a dropped file is reviewed, and the graph can be clicked', async () => {
    const page = await open('/#view=review')
    const dataTransfer = await page.evaluateHandle((text) => {
      const transfer = new DataTransfer()
      transfer.items.add(new File([text], 'game.sgf'))
      return transfer
    }, SGF)
    await page.getByRole('form', { name: 'Saved game' }).dispatchEvent('drop', { dataTransfer })
    await page.getByText('Turning point').waitFor()
    const graph = page.getByRole('slider')
    await graph.click({ position: { x: ((await graph.boundingBox())!.width * 6) / 9, y: 30 } })
    await status(page, /6\. a1.*ignores Teal's open three h8–j8/)
    expect(await pointsSaying(page, 'Magenta')).toEqual(['j10', 'i9', 'a1'])
  })

  test('a record that needs a choice asks for it, and its text stays text', async () => {
    const page = await open('/#view=review')
    await page.getByRole('textbox').fill('h8 <img/src=x> i9')
    await press(page, 'Review')
    await page.getByRole('alert').getByText('<img').waitFor()
    await page.getByRole('textbox').fill(`${SGF}(;SZ[15]RU[Renju]AB[aa]AW[ab];B[hh];W[ii])`)
    await press(page, 'Review')
    await page.getByLabel('Which game?').fill('2')
    await page.keyboard.press('Enter')
    await press(page, 'Review it under free-style rules')
    await page.getByText('Turning point').waitFor()
    await press(page, 'Previous move')
    expect(await pointsSaying(page, 'Teal')).toEqual(['a15', 'h8'])
    expect(await pointsSaying(page, 'Magenta')).toEqual(['a14'])
  })

  test('a puzzle takes a wrong move back, and is solved across a reload', async () => {
    const id = '88e1q1'
    const page = await open(`/#view=puzzles&puzzle=${id}`)
    const { line, answers } = await get(`/v1/puzzles/${id}/solution`)
    await status(page, 'to play')
    const wrong = (await pointsSaying(page, 'empty')).find((name) => !answers.includes(name))!
    await point(page, wrong).click()
    await status(page, 'Not that one')
    for (const name of ['Hint', 'Where?', 'Show move']) await press(page, name)
    await page.locator(`[data-point=${line[0]}][aria-label*="hint: play here"]`).click()
    await status(page, 'Right')
    await page.reload()
    for (let turns = 0; turns < 10; turns++) {
      await status(page, /Right|Solved/)
      if (await page.getByText('Solved!').count()) break
      for (const name of ['Hint', 'Where?', 'Show move']) await press(page, name)
      await page.locator('[aria-label*="hint: play here"]').click()
    }
    await status(page, 'Solved!')
    await page.getByRole('link', { name: 'Make five' }).click()
    await status(page, 'make five in a row')
    const first = /puzzle=\w+/.exec(page.url())![0]
    await press(page, 'Next')
    await page.waitForURL(({ hash }) => hash.includes('puzzle=') && !hash.includes(first))
  })

  test('each lesson shows what it teaches, and answers a stone', async () => {
    const page = await open('/#view=learn')
    for (const [title, shape, move, result] of [
      ['The open three', 'Open three', 'j8', 'Closed three'],
      ['The closed three', 'Closed three', 'j8', 'Four'],
      ['The broken three', 'Broken three', 'h8', 'Open four'],
      ['Two threats at once', 'Double three', 'h8', 'Open three'],
      ['The block that builds', 'Open three', 'j8', 'Closed three'],
    ]) {
      const lesson = page.getByRole('region', { name: title })
      await lesson.getByText(shape, { exact: true }).waitFor()
      await lesson.locator(`[data-point=${move}]`).click()
      await lesson.getByText(result, { exact: true }).first().waitFor()
    }
    const last = page.getByRole('region', { name: 'The block that builds' })
    expect(await last.getByRole('status').textContent()).toContain('Teal: Open three')
  })

  test('every view fits 360 pixels', async () => {
    const page = await open('/#view=review&moves=h8i9i8', { viewport: { width: 360, height: 740 } })
    for (const name of ['Review', 'Study', 'Puzzles', 'Learn', 'Play']) {
      await page.getByRole('navigation').getByRole('link', { name }).click()
      await page.locator(`nav [aria-current=page]:text("${name}")`).waitFor()
      await page.getByRole('region', { name: 'Last request' }).waitFor()
      expect(await page.evaluate(() => document.documentElement.scrollWidth), name).toBe(360)
    }
  })

  test('the reference sends a real request, and calls no other host', async () => {
    const page = await open('/docs')
    await page.getByRole('button', { name: /Test Request.*post \/v1\/analyze/i }).click()
    const [response] = await Promise.all([
      page.waitForResponse('**/v1/analyze'),
      page.getByRole('button', { name: /^Send/ }).first().click(),
    ])
    expect((await response.json()).bestMove).not.toBeNull()
    expect(response.status()).toBe(200)
  })
})

describe.skipIf(!browserPath)('in Chromium, where keys are set', () => {
  const { open } = useSession({ API_KEYS: 'right-key' })

  test('the page asks for a key, goes on with it, and never shows it', async () => {
    const page = await open('/#moves=h8')
    await page.getByRole('alert').waitFor()
    await page.getByLabel('needs an API key').fill('wrong-key')
    await press(page, 'Use key')
    await page.getByLabel('not accepted').fill('right-key')
    await press(page, 'Use key')
    await status(page, 'Your move')
    expect(await page.locator('.command').innerText()).toContain('Bearer $GOMOKU_API_KEY')
    expect(page.url() + (await page.content())).not.toContain('right-key')
  })
})
