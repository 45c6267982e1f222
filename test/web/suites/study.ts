import { readFileSync } from 'node:fs'
import { expect, test } from 'vitest'
import {
  button,
  choose,
  fieldOf,
  isBoardFocused,
  movesOf,
  open,
  play,
  pointsSaying,
  press,
  remarkOn,
  status,
  stonesOf,
} from '../session.ts'

const FORK = '/#view=study&moves=h8a1i8a3j9a5j10o1'

test('threats and forks are drawn, a line is stepped through, and closing it focuses the board', async () => {
  const page = await open(FORK)
  await page.getByText('Double three', { exact: true }).waitFor()
  expect(await pointsSaying(page, "makes Teal's double three")).toContain('j8')
  expect(await pointsSaying(page, "stops Magenta's closed three")).toEqual(['a4', 'a2'])
  await page.locator('.best-lines button').first().click()
  await press(page, 'Next step')
  expect(await pointsSaying(page, 'of the line')).toHaveLength(2)
  await button(page, 'Close').press('Enter')
  await isBoardFocused(page)
})

test('in a proof a press tries that defence, listed or not', async () => {
  const page = await open(FORK)
  await press(page, 'Find a forced win')
  await status(page, 'Teal wins by force')
  for (const defence of [(await pointsSaying(page, 'a defence')).at(-1)!, 'o15']) {
    await play(page, defence)
    await status(page, '3. Teal plays')
    expect(await pointsSaying(page, 'Magenta, move 2')).toEqual([defence])
    await press(page, 'Before the first step')
    await press(page, 'Next step')
  }
  await press(page, 'Last step')
  await press(page, 'Put these moves on the board')
  await page.getByRole('heading', { name: 'Teal wins', exact: true }).waitFor()
  expect(await movesOf(page)).toContain('o15')
})

test('a position from a book is entered with the colours, the eraser and the side to move', async () => {
  const page = await open('/#view=study&moves=')
  await choose(page, 'Magenta')
  await play(page, 'g8 h8 i8 j8 a1')
  await choose(page, 'Teal')
  await play(page, 'f8 b2')
  await choose(page, 'Erase')
  await play(page, 'a1 b2')
  await press(page, 'Undo edit')
  await choose(page, 'Magenta to move')
  await page.reload()
  await status(page, /Magenta to move.*k8/)
  expect(await stonesOf(page, 'Magenta')).toEqual(['g8', 'h8', 'i8', 'j8'])
  expect(await stonesOf(page, 'Teal')).toEqual(['f8', 'b2'])
  const shrink = () => page.getByLabel('Board size').selectOption('7')
  expect(await remarkOn(page, shrink)).toContain('Not every stone fits')
  await press(page, 'Undo edit')
  await play(page, 'k8')
  await status(page, 'Magenta wins')
})

test('a paste says when it changes the rule, and Back returns to the tries that Undo edit left', async () => {
  const page = await open('/#view=study&rule=renju&moves=a1')
  await press(page, 'Paste')
  await page.getByRole('textbox').fill('h8 i9')
  expect(await remarkOn(page, () => press(page, 'Open'))).toBe(
    'It has opened as Free-style, 15×15.',
  )
  await play(page, 'j8')
  await press(page, 'Undo edit')
  expect([await movesOf(page), await fieldOf(page, 'rule')]).toEqual([['a1'], 'renju'])
  await page.goBack()
  await button(page, '3 j8').waitFor()
})

test('a try never destroys the others, and the tree survives SGF out and in', async () => {
  const page = await open('/#view=study&rule=renju&size=19&moves=h8i9j10&at=1')
  const tree = page.getByRole('list', { name: 'Variations' }).getByRole('listitem')
  await play(page, 'h9 s19')
  await press(page, 'Previous move')
  await play(page, 'g7')
  const lines = ['1 h82 i93 j10', '2 h93 s19', '3 g7']
  expect(await tree.allTextContents()).toEqual(lines)

  const [download] = await Promise.all([page.waitForEvent('download'), press(page, 'Save SGF')])
  const sgf = readFileSync(await download.path(), 'utf8')
  await press(page, 'Make main line')
  await press(page, '2 i9')
  await press(page, 'Delete from here')
  expect(await tree.allTextContents()).toEqual(['1 h82 h93 g7', '3 s19'])

  await page.goto('/#view=study&moves=')
  await page.evaluate((text) => {
    const clipboardData = new DataTransfer()
    clipboardData.setData('text', text)
    document.body.dispatchEvent(new ClipboardEvent('paste', { clipboardData, bubbles: true }))
  }, sgf)
  await button(page, '3 g7').waitFor()
  expect(await tree.allTextContents()).toEqual(lines)
  expect([await fieldOf(page, 'rule'), await fieldOf(page, 'size')]).toEqual(['renju', '19'])
})
