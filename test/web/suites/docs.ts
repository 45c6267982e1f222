import { expect, test } from 'vitest'
import { open, press, status } from '../session.ts'

test('the reference sends real requests, shows SGF as text, and links back', async () => {
  const page = await open('/docs#tag/tutoring/POST/v1/review.sgf')
  for (const [path, text] of [
    ['/v1/review.sgf', 'GM[4]'],
    ['/mcp', '"tools"'],
  ]) {
    if (path === '/mcp')
      await page.getByRole('complementary').getByText('Chat', { exact: true }).click()
    await press(page, `Test Request (post ${path})`)
    const [response] = await Promise.all([
      page.waitForResponse(`**${path}`),
      page.getByRole('button', { name: /^Send/ }).first().click(),
    ])
    expect(response.status()).toBe(200)
    await page.getByRole('dialog').getByText(text).first().waitFor()
    await page.keyboard.press('Escape')
  }
  expect(await page.getByText('has not started yet').count()).toBe(0)
  const mcp = page.locator('[id$="POST/mcp"]')
  await mcp.getByRole('tab', { name: /400/ }).click()
  await mcp.getByText('not a batch').first().waitFor()
  await page.getByRole('link', { name: 'on the page' }).click()
  await status(page, 'Your move')
})
