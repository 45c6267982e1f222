// The page and the reference, as `serve` has them. On Workers they are static assets.
import { readdirSync, readFileSync } from 'node:fs'
import { fileURLToPath } from 'node:url'
import { gunzipSync, gzipSync } from 'node:zlib'
import { type Handler, Hono } from 'hono'
import { accepts } from 'hono/accepts'
import { getMimeType } from 'hono/utils/mime'
import { weights } from '#network-files'
import { digestOf } from '../http/settings.ts'

/** The same from this source file and from its bundle, which lies as deep. */
const FOLDER = fileURLToPath(new URL('../../dist/site', import.meta.url))

const PAGES: Record<string, string> = { 'index.html': '/', 'docs.html': '/docs' }

/** Stands in the page's engine for the weights, which the package would otherwise hold once more. */
const WEIGHTS_MARK = '<packed weights>'

function unpack(file: string) {
  let packed = readFileSync(`${FOLDER}/${file}`)
  let plain = gunzipSync(packed)
  if (plain.includes(WEIGHTS_MARK)) {
    plain = Buffer.from(String(plain).replace(WEIGHTS_MARK, new Uint8Array(weights).toBase64()))
    packed = gzipSync(plain)
  }
  return { packed, plain, etag: `W/"${digestOf(packed)}"` }
}

function handlerOf(file: string, name: string): Handler {
  const type = getMimeType(name) ?? 'application/octet-stream'
  let asset: ReturnType<typeof unpack> | undefined
  return (c) => {
    asset ??= unpack(file)
    const { packed, plain, etag } = asset
    const headers = {
      'content-type': type,
      'cache-control': 'private, no-cache',
      vary: 'Accept-Encoding',
      etag,
    }
    if (c.req.header('If-None-Match')?.includes(etag)) return c.body(null, 304, headers)
    return accepts(c, { header: 'Accept-Encoding', supports: ['gzip'], default: '' })
      ? c.body(packed, 200, { ...headers, 'content-encoding': 'gzip' })
      : c.body(plain, 200, headers)
  }
}

/** A route for each file that tools/pack-site.ts has compressed. */
export function makeSite(): Hono {
  const site = new Hono()
  for (const file of readdirSync(FOLDER, { recursive: true, encoding: 'utf8' })) {
    if (!file.endsWith('.gz')) continue
    const name = file.slice(0, -'.gz'.length).replaceAll('\\', '/')
    site.get(PAGES[name] ?? `/${name}`, handlerOf(file, name))
  }
  return site
}
