import { afterEach, expect, test, vi } from 'vitest'
import { readEvents } from '../../src/http/client.ts'
import { operations } from '../../src/operations/registry.ts'
import { deployment, posting, problem, request } from './api.ts'

const LIVE = { Accept: 'text/event-stream' }
const GAME = 'h8 i9 j8 i8 i7 i10 h6 g5 k9 l10 j7 i11 i12 h7'
const send = deployment({})

afterEach(() => vi.restoreAllMocks())

/** Puts in the review's place work that reports and pauses until it is stopped. */
function endlessReview() {
  const started = Promise.withResolvers<void>()
  const run = vi.spyOn(operations.review, 'run')
  run.mockImplementation(async (_input, _limits, job: any) => {
    for (let step = 1; ; step++) {
      job.report?.(step)
      await job.pause()
      started.resolve()
    }
  })
  return { started: started.promise, outcome: () => run.mock.results[0].value }
}

test.each([
  ['/v1/analyze', { moves: 'h8 i9', budgetMs: 80, lines: 2 }],
  ['/v1/review', { moves: GAME, budgetMs: 80 }],
])('the last event of %s is the ordinary answer, whatever runs meanwhile', async (path, input) => {
  const other = () => request('/v1/analyze?moves=g7h7&budgetMs=3').then((answer) => answer.text())
  const [alone, otherAlone] = [await (await request(path, posting(input))).text(), await other()]
  const response = await request(path, posting(input, LIVE))
  expect(response.headers.get('Content-Type')).toBe('text/event-stream')
  expect(response.headers.get('Cache-Control')).toBe('no-store')
  const [text, ...others] = await Promise.all([response.text(), other(), other(), other()])
  expect(text.endsWith(`event: answer\ndata: ${alone}\n\n`)).toBe(true)
  expect(others).toEqual([otherAlone, otherAlone, otherAlone])
})

test('an analysis deepens, for a quarter more work at most', async () => {
  const response = await request('/v1/analyze?moves=h8i9&budgetMs=100', { headers: LIVE })
  const events: any[] = await Array.fromAsync(readEvents(response))
  expect(events.map(({ event, data }) => [event, data.search.budgetMs])).toEqual([
    ['progress', 4],
    ['progress', 20],
    ['answer', 100],
  ])
  for (const { data } of events) operations.analyze.output.parse(data)
})

test('a review sends every move before its answer', async () => {
  const response = await request('/v1/review', posting({ moves: GAME, budgetMs: 60 }, LIVE))
  const events: any[] = await Array.fromAsync(readEvents(response))
  const numbersOf = (moves: any[]) => new Set(moves.map(({ number }) => number))
  const { moves } = events.pop().data
  expect(numbersOf(events.map(({ data }) => data))).toEqual(numbersOf(moves))
})

test('a finished game has nothing to show but its answer', async () => {
  const response = await request('/v1/analyze?moves=a1b1a2b2a3b3a4b4a5', { headers: LIVE })
  expect((await response.text()).match(/^event: .*/gm)).toEqual(['event: answer'])
})

test("the Free plan's budget is not spent on previews", async () => {
  const free = deployment({ MAX_BUDGET_MS: 6 })
  const response = await free('/v1/analyze?moves=h8', { headers: LIVE })
  expect((await response.text()).match(/^event: .*/gm)).toEqual(['event: answer'])
})

test.each([
  ['text/event-stream', 'text/event-stream'],
  ['application/json;q=0.5, Text/Event-Stream', 'text/event-stream'],
  ['application/json, text/event-stream', 'application/json'],
  ['text/event-stream;q=0', 'application/json'],
  ['*/*', 'application/json'],
])('Accept: %s gets %s', async (Accept, type) => {
  const { headers } = await request('/v1/analyze?moves=h8&budgetMs=1', { headers: { Accept } })
  expect(headers.get('Content-Type')).toBe(type)
  if (type === 'application/json') expect(headers.get('Vary')).toBe('Accept')
})

test('bad input is an ordinary error', async () => {
  const { code } = await problem(request('/v1/analyze', posting({ moves: 'h8 h8' }, LIVE)), 400)
  expect(code).toBe('point-taken')
})

test('a failure after the first event is a last event, and is logged', async () => {
  const log = vi.spyOn(console, 'log')
  vi.spyOn(operations.review, 'run').mockImplementation(async (_input, _limits, job: any) => {
    job.report(1)
    await job.pause()
    throw new Error('broken')
  })
  const events = await Array.fromAsync(readEvents(await send('/v1/review', posting('h8', LIVE))))
  expect(events).toMatchObject([{ data: 1 }, { event: 'problem', data: { status: 500 } }])
  expect(log.mock.lastCall![0]).toContain('broken')
})

test('a reader that leaves stops the work', async () => {
  const review = endlessReview()
  for await (const { data } of readEvents(await send('/v1/review', posting('h8', LIVE)))) {
    if ((data as unknown) === 3) break
  }
  await expect(review.outcome()).rejects.toMatchObject({ name: 'AbortError' })
})

test('a review whose client has gone stops, and is no fault of the server', async () => {
  const review = endlessReview()
  const client = new AbortController()
  const response = send('/v1/review', { ...posting('h8'), signal: client.signal })
  await review.started
  client.abort()
  expect((await problem(response, 400)).code).toBe('aborted')
  await expect(review.outcome()).rejects.toMatchObject({ name: 'AbortError' })
})

test('nor is an upload that breaks off', async () => {
  const body = new ReadableStream({ pull: (stream) => stream.error(new Error('connection lost')) })
  expect((await problem(send('/v1/review', { method: 'POST', body }), 400)).code).toBe('aborted')
})
