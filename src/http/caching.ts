import build from '../../build/stamp.json' with { type: 'json' }
import type { Reply } from './exchange.ts'
import { targetOf } from './public-url.ts'
import { digestOf, type Settings } from './settings.ts'

const CACHE_CONTROL = {
  public: 'public, max-age=3600',
  immutable: 'public, max-age=31536000, immutable',
} as const

/**
 * Makes a GET's answer cacheable. An answer follows from the code, the limits and the URL alone,
 * so its ETag is known beforehand and a conditional request never calls `answer`.
 */
export async function cached(
  request: Pick<Request, 'url' | 'headers'>,
  { limits }: Settings,
  scope: keyof typeof CACHE_CONTROL,
  answer: () => Reply | Promise<Reply>,
): Promise<Reply> {
  const etag = `"${digestOf(JSON.stringify([build.source, limits, targetOf(request.url)]))}"`
  const headers = { 'cache-control': CACHE_CONTROL[scope], etag }
  // Cloudflare weakens the tag of an answer that it compresses, and a client may list several.
  if (request.headers.get('If-None-Match')?.includes(etag)) {
    return { status: 304, headers, body: null }
  }
  const reply = await answer()
  return { ...reply, headers: { ...reply.headers, ...headers } }
}
