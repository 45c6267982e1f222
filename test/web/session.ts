// One browser and one server for all the page's suites, which page.test.ts gathers.
import type { Browser, BrowserContextOptions, Page, Route } from 'playwright-core'
import { afterAll, afterEach, beforeAll, expect } from 'vitest'
import { serve } from '../cli/command.ts'
import { launch } from './browser.ts'

/** The Free plan's caps, which keep the tests quick and make a review come in many pages. */
export const CAPS = { MAX_BUDGET_MS: '6', MAX_REVIEW_BUDGET_MS: '6' }

/** How long any wait for the page may last. Only a failing test waits it out. */
export const PATIENCE_MS = 60_000

export const PHONE = { viewport: { width: 360, height: 640 }, hasTouch: true, isMobile: true }

let browser: Browser
let server: Awaited<ReturnType<typeof serve>>
const faults: string[] = []

/** A test fails if its page throws or calls another host. */
export function useSession() {
  beforeAll(async () => {
    ;[browser, server] = await Promise.all([launch(), serve(CAPS)])
  })
  afterEach(async () => {
    await Promise.all(browser.contexts().map((context) => context.close()))
    expect(faults.splice(0)).toEqual([])
  })
  afterAll(async () => {
    server?.stop()
    await browser?.close()
  })
}

interface Options extends BrowserContextOptions {
  /** Without it the engine fails to load, and the server answers everything. */
  hasEngine?: boolean
  origin?: string
  before?(page: Page): Promise<unknown>
}

/** Runs in the page, and takes chance and the machine's speed out of what a press does. */
function steady() {
  let state = 1
  Math.random = () => {
    state = (state * 48_271) % 2_147_483_647
    return state / 2_147_483_647
  }
  // The page drops the second half of a double tap, and a fast machine makes any two presses one.
  let pausesMs = 0
  const timeOf = Object.getOwnPropertyDescriptor(Event.prototype, 'timeStamp')!.get!
  Object.defineProperty(Event.prototype, 'timeStamp', {
    get() {
      return timeOf.call(this) + pausesMs
    },
  })
  const pause = ({ detail }: MouseEvent) => {
    if (detail === 1) pausesMs += 1000
  }
  addEventListener('mousedown', pause, { capture: true })
}

export async function open(path: string, options: Options = {}) {
  const { hasEngine, origin = server.url, before, ...context } = options
  const page = await browser.newPage({ reducedMotion: 'reduce', baseURL: origin, ...context })
  page.setDefaultTimeout(PATIENCE_MS)
  page.on('pageerror', (error) => faults.push(String(error)))
  page.on('request', (request) => {
    if (new URL(request.url()).origin !== origin) faults.push(request.url())
  })
  if (!hasEngine) await page.route('**/engine.js', (route) => route.abort())
  await page.addInitScript(steady)
  await before?.(page)
  await page.goto(path)
  await page.evaluate(() => document.fonts.ready)
  return page
}

export const get = async (path: string) => (await fetch(server.url + path)).json()

/** The paths of the API that the page calls from now on. */
export function callsOf(page: Page): string[] {
  const paths: string[] = []
  page.on('request', (request) => {
    const { pathname } = new URL(request.url())
    if (pathname.startsWith('/v1/')) paths.push(pathname)
  })
  return paths
}

export const refuse = (status: number) => (route: Route) =>
  route.fulfill({ status, json: { status, detail: 'refused' } })

export const point = (page: Page, name: string) => page.locator(`[data-point=${name}]`)

export async function play(page: Page, names: string) {
  for (const name of names.split(' ')) {
    await page.locator(`[data-point=${name}][aria-disabled=false]`).click()
  }
}

export const button = (page: Page, name: string) => page.getByRole('button', { name, exact: true })

/** Waits until the status expects no answer. One that comes in mid-press can move the control. */
export const settled = (page: Page) => page.locator('.status.busy').waitFor({ state: 'detached' })

export const press = (page: Page, name: string) =>
  settled(page).then(() => button(page, name).click())
export const follow = (page: Page, name: string) =>
  settled(page).then(() => page.getByRole('link', { name, exact: true }).click())
export const choose = (page: Page, name: string) =>
  settled(page).then(() => page.getByRole('radio', { name, exact: true }).check())

/** What the page remarks on an action. A remark soon goes, so the page itself watches for it. */
export async function remarkOn(page: Page, act: () => Promise<unknown>): Promise<string> {
  const remarks = await page.locator('.remark').evaluateHandle((box) => {
    const texts: string[] = []
    const note = () => box.textContent && texts.push(box.textContent)
    new MutationObserver(note).observe(box, { childList: true, characterData: true, subtree: true })
    return texts
  })
  await act()
  return (await page.waitForFunction((texts) => texts[0], remarks)).jsonValue()
}

/** Waits until a status says this. */
export const status = (page: Page, text: string | RegExp) =>
  page.getByRole('status').filter({ hasText: text }).first().waitFor()

/** Waits until an alert says this. */
export const alert = (page: Page, text: string | RegExp) =>
  page.getByRole('alert').filter({ hasText: text }).waitFor()

/** Waits until the computer, as Magenta, has moved. */
export const replied = (page: Page) => page.locator('[aria-label*="Magenta, last move"]').waitFor()

/** Waits until a review is whole. */
export const reviewed = (page: Page) => page.getByText('Turning point', { exact: true }).waitFor()

/** Asks for all three steps of a hint. */
export async function showMove(page: Page) {
  for (const name of ['Hint', 'Where?', 'Show move']) await press(page, name)
}

/** The points whose spoken label holds this text, in reading order. */
export const pointsSaying = (page: Page, text: string) =>
  page
    .locator(`[data-point][aria-label*="${text}"]`)
    .evaluateAll((cells) => cells.map((cell) => cell.dataset.point!))

export const stonesOf = async (page: Page, colour: 'Teal' | 'Magenta') =>
  page
    .locator(`[data-point]:is([aria-label$=", ${colour}"], [aria-label*=", ${colour},"])`)
    .evaluateAll((cells) => cells.map((cell) => cell.dataset.point!))

export const fieldOf = (page: Page, name: string) =>
  page.evaluate((name) => new URLSearchParams(location.hash.slice(1)).get(name), name)

export const movesOf = async (page: Page): Promise<string[]> =>
  (await fieldOf(page, 'moves'))?.match(/[a-v]\d+/g) ?? []

export const isBoardFocused = (page: Page) =>
  page.waitForFunction(() => document.activeElement?.closest('.board'))

/** Waits until the whole of an element lies within the window. */
export const isInView = (page: Page, selector: string) =>
  page.waitForFunction((selector) => {
    const box = document.querySelector(selector)?.getBoundingClientRect()
    return (
      box && box.top >= 0 && box.left >= 0 && box.bottom <= innerHeight && box.right <= innerWidth
    )
  }, selector)

export async function drop(page: Page, text: string, repeats = 1) {
  const dataTransfer = await page.evaluateHandle(
    ({ text, repeats }) => {
      const transfer = new DataTransfer()
      transfer.items.add(new File([text.repeat(repeats)], 'game.sgf'))
      return transfer
    },
    { text, repeats },
  )
  await page.getByRole('form', { name: 'Saved game' }).dispatchEvent('drop', { dataTransfer })
}
