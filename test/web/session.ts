import type { Browser, BrowserContextOptions, Page } from 'playwright-core'
import { afterAll, afterEach, beforeAll, expect } from 'vitest'
import { serve } from '../cli/command.ts'
import { launch } from './browser.ts'

/** The Free plan's caps, which keep the tests quick and make a review come in many pages. */
const CAPS = { MAX_BUDGET_MS: '6', MAX_REVIEW_BUDGET_MS: '6' }

/** One browser and one server for a suite. A test fails if its page throws or calls another host. */
export function useSession(settings = {}) {
  let browser: Browser
  let server: Awaited<ReturnType<typeof serve>>
  const faults: string[] = []
  beforeAll(async () => {
    ;[browser, server] = await Promise.all([launch(), serve({ ...CAPS, ...settings })])
  })
  afterEach(async () => {
    await Promise.all(browser.contexts().map((context) => context.close()))
    expect(faults.splice(0)).toEqual([])
  })
  afterAll(async () => {
    server?.stop()
    await browser?.close()
  })
  return {
    async open(path: string, options?: BrowserContextOptions) {
      const page = await browser.newPage({ reducedMotion: 'reduce', ...options })
      page.setDefaultTimeout(20_000)
      page.on('pageerror', (error) => faults.push(String(error)))
      page.on('request', (request) => {
        if (new URL(request.url()).origin !== server.url) faults.push(request.url())
      })
      await page.goto(server.url + path)
      return page
    },
    get: async (path: string) => (await fetch(server.url + path)).json(),
  }
}

export const point = (page: Page, name: string) => page.locator(`[data-point=${name}]`)

export const press = (page: Page, name: string) =>
  page.getByRole('button', { name, exact: true }).click()

/** Waits until a status says this. */
export const status = (page: Page, text: string | RegExp) =>
  page.getByRole('status').filter({ hasText: text }).first().waitFor()

/** The points whose spoken label holds this text, in reading order. */
export const pointsSaying = (page: Page, text: string) =>
  page
    .locator(`[data-point][aria-label*="${text}"]`)
    .evaluateAll((cells) => cells.map((cell) => cell.dataset.point!))

export const movesOf = (page: Page): string[] =>
  new URLSearchParams(new URL(page.url()).hash.slice(1)).get('moves')?.match(/[a-o]\d+/g) ?? []
