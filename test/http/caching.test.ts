import { afterEach, expect, test, vi } from 'vitest'
import { operations } from '../../src/operations/registry.ts'
import { deployment, posting, problem, request } from './api.ts'

const PATH = '/v1/analyze?moves=h8i9&budgetMs=2'
const etagOf = async (response: Promise<Response>) => (await response).headers.get('ETag')!
const cacheControlOf = async (response: Promise<Response>) =>
  (await response).headers.get('Cache-Control')

afterEach(() => vi.restoreAllMocks())

test('a conditional request costs no search', async () => {
  const etag = await etagOf(request(PATH))
  const run = vi.spyOn(operations.analyze, 'run')
  for (const tags of [etag, `W/${etag}`, `"other", ${etag}`]) {
    const response = await request(PATH, { headers: { 'If-None-Match': tags } })
    expect([response.status, response.headers.get('ETag')]).toEqual([304, etag])
  }
  expect(run).not.toHaveBeenCalled()
  expect((await request(PATH, { headers: { 'If-None-Match': '"other"' } })).status).toBe(200)
  expect(run).toHaveBeenCalledOnce()
})

test('the ETag follows the request and the settings, and nothing else', async () => {
  const etags = await Promise.all([
    etagOf(request(PATH)),
    etagOf(request(`${PATH}&lines=2`)),
    etagOf(deployment({ WORK_PER_MS: '1000' })(PATH)),
    etagOf(deployment({ MAX_BUDGET_MS: '1' })(PATH)),
  ])
  expect(new Set(etags).size).toBe(4)
  expect(await etagOf(deployment({})(PATH))).toBe(etags[0])
})

test('each kind of answer says who may keep it', async () => {
  expect(await cacheControlOf(request(PATH))).toBe('public, max-age=3600')
  expect(await cacheControlOf(request(PATH, { method: 'HEAD' }))).toBe('public, max-age=3600')
  expect(await cacheControlOf(request('/v1/board.svg?moves=h8'))).toContain('immutable')
  expect(await cacheControlOf(request('/v1/threats', posting({ moves: '' })))).toBe('no-store')
  expect(await cacheControlOf(request('/health'))).toBe('no-store')
  expect(await etagOf(request('/v1/board.svg?moves=z8'))).toBeNull()
})

test('an answer that needed a key is private, and its ETag is no key', async () => {
  const keyed = deployment({ API_KEYS: 'hush' })
  const response = keyed(PATH, { headers: { Authorization: 'Bearer hush' } })
  expect(await cacheControlOf(response)).toBe('private, max-age=3600')
  await problem(keyed(PATH, { headers: { 'If-None-Match': await etagOf(response) } }), 401)
})
