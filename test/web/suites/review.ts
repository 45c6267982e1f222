import type { Page } from 'playwright-core'
import { expect, test } from 'vitest'
import {
  alert,
  button,
  callsOf,
  choose,
  drop,
  follow,
  get,
  open,
  play,
  pointsSaying,
  press,
  reviewed,
  status,
  stonesOf,
} from '../session.ts'

const SGF = '(;GM[4]SZ[15]PB[<i>Ann];B[hh];W[ig];B[ih];W[jf];B[jh];W[ao];B[kh];W[gh];B[lh])'
const GAME = '/#view=review&moves=h8i9i8j10j8a1k8g8l8'

async function paste(page: Page, text: string) {
  await page.getByRole('textbox').fill(text)
  await press(page, 'Review')
}

test('a dropped file is reviewed; the graph is labelled, and every chance is for one side', async () => {
  const page = await open('/#view=review')
  await drop(page, SGF)
  await reviewed(page)
  await page.getByText("<i>Ann's accuracy").waitFor()
  await page.getByRole('figure').getByText("Teal's chance to win").waitFor()
  const graph = page.getByRole('slider')
  await graph.click({ position: { x: ((await graph.boundingBox())!.width * 6) / 9, y: 30 } })
  await status(page, /6\. a1/)
  expect(await stonesOf(page, 'Magenta')).toEqual(['j10', 'i9', 'a1'])
  expect(await pointsSaying(page, 'in the sentence')).toEqual(expect.arrayContaining(['i8', 'j8']))
  const chances = await page.locator('.graded .chance').allTextContents()
  expect(chances.slice(5)).toEqual(['100%', '100%', '100%', '100%'])
})

test('a fault is replaced in Study, and coming back grades nothing again', async () => {
  const page = await open(`${GAME}&at=6`)
  await reviewed(page)
  const calls = callsOf(page)
  const [better] = await pointsSaying(page, 'the better move')
  await follow(page, 'Study this position')
  await play(page, better)
  expect(await stonesOf(page, 'Magenta')).toEqual(['j10', 'i9', better])
  await button(page, '6 a1').waitFor()
  await page.goBack()
  await reviewed(page)
  expect(calls).not.toContain('/v1/review')
})

test('the lesson leads to the moves that decided the game, and to puzzles', async () => {
  const page = await open(GAME)
  const decisive = page.getByRole('button', { name: /^See move/ }).first()
  await decisive.click()
  await status(page, `${(await decisive.innerText()).slice('See move '.length)}. `)
  await choose(page, 'Faults only')
  expect(await page.locator('.graded .grade:is(.best, .good, .forced)').count()).toBe(0)
  await page.getByRole('link', { name: 'Practise this' }).last().click()
  await status(page, 'to play')
})

test('a game that was resigned is reviewed with its result', async () => {
  const page = await open('/#view=review')
  const [response] = await Promise.all([
    page.waitForResponse('**/v1/review'),
    paste(page, '(;GM[4]SZ[15]RE[B+R];B[hh];W[aa];B[ih];W[ac];B[jh];W[ae])'),
  ])
  expect((await response.json()).result).toBe('black-won')
})

test('stones with no moves open in Study', async () => {
  const page = await open('/#view=review')
  const { position } = await get('/v1/threats?moves=h8i9')
  for (const record of [position.board.join('\n'), '(;GM[4]SZ[15]AB[hh]AW[ig])']) {
    await paste(page, record)
    await page.getByRole('region', { name: 'Analysis' }).waitFor()
    expect([await stonesOf(page, 'Teal'), await stonesOf(page, 'Magenta')]).toEqual([
      ['h8'],
      ['i9'],
    ])
    await page.goBack()
    expect(await page.getByRole('textbox').inputValue()).toBe(record)
  }
})

test('the rule chosen for a pasted game is still chosen on coming back', async () => {
  const page = await open('/#view=review')
  await page.getByLabel('Rule').selectOption('renju')
  await paste(page, 'h8 i9')
  await status(page, 'Renju, 15×15')
  await page.goBack()
  await paste(page, 'h8 i9 j8')
  await status(page, /3\. j8.*Renju, 15×15/)
})

test('a file that cannot be read gets the cause and what to do, and its text stays text', async () => {
  const page = await open('/#view=review')
  for (const [text, repeats, message] of [
    [SGF.slice(0, -9), 1, /cut off.*Copy or save it again/],
    [SGF, 20_000, /too large.*Save the one game/],
    ['\x89PNG\r\n\x1a\n\0\0\0\rIHDR', 1, /binary; export the game as SGF/],
    ['h8 <img/src=x> i9', 1, /<img/],
  ] as const) {
    await drop(page, text, repeats)
    await alert(page, message)
    expect(await page.getByRole('alert').innerText()).not.toMatch(/record|field|body/)
    expect(await button(page, 'Try again').count()).toBe(0)
  }
})

test('a file of several games offers them, and a rule that is not played offers those that are', async () => {
  const page = await open('/#view=review')
  await paste(page, `${SGF}(;SZ[15]RU[Caro]PB[Bo]PW[Cy]RE[W+]AB[aa]AW[ab];B[hh];W[ii])`)
  await press(page, '2. Bo – Cy, 0–1')
  await button(page, 'Read it as Renju').press('Enter')
  await reviewed(page)
  await status(page, 'Renju, 15×15')
  await press(page, 'Previous move')
  expect([await stonesOf(page, 'Teal'), await stonesOf(page, 'Magenta')]).toEqual([
    ['a15', 'h8'],
    ['a14'],
  ])
})

test('a game with a pass is reviewed, and studied from before the pass', async () => {
  const page = await open('/#view=review')
  await paste(page, '(;SZ[15];B[ee];W[];B[ef];W[aa])')
  await reviewed(page)
  await press(page, 'Previous move')
  await press(page, 'Previous move')
  await status(page, '1. e11')
  await press(page, 'Before the first move')
  await follow(page, 'Study this position')
  await status(page, 'Teal to move')
  expect(await stonesOf(page, 'Teal')).toEqual([])
})
