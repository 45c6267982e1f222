import { once } from 'node:events'
import type { AddressInfo } from 'node:net'
import { fileURLToPath } from 'node:url'
import { createAdaptorServer } from '@hono/node-server'
import { serveStatic } from '@hono/node-server/serve-static'
import { Hono } from 'hono'
import { warmUpEngine } from '#engine'
import { app } from '../http/app.ts'
import { readSettings } from '../http/settings.ts'
import { makeHelp, type Option, readOptions } from './options.ts'
import { UsageError } from './usage-error.ts'

/** The same from this source file and from its bundle, which lies as deep. */
const PUBLIC = fileURLToPath(new URL('../../dist/public', import.meta.url))

const OPTIONS: Option[] = [
  { name: 'port', placeholder: 'N', description: '8787 unless given; 0 takes any free port' },
  { name: 'host', placeholder: 'ADDRESS', description: '127.0.0.1 unless given' },
]

const ABOUT =
  'Serves the API, its reference at /docs and the page at /. Settings such as API_KEYS and\n' +
  'MAX_BUDGET_MS are read from the environment. There is no rate limit on Node.'

/** Serves the app and the page on Node, until the process is stopped. */
export async function serve(args: string[]): Promise<void> {
  const { help, values } = readOptions('serve', args, OPTIONS)
  if (help) return console.log(makeHelp('serve [options]', ABOUT, OPTIONS))
  const { port = '8787', host = '127.0.0.1' } = Object.fromEntries(values)
  if (!/^\d+$/.test(port) || Number(port) > 65_535) {
    throw new UsageError(`--port must be a number from 0 to 65535, not ${JSON.stringify(port)}`)
  }
  // Node would take an empty host to mean every interface.
  if (!host) throw new UsageError('--host needs a value')
  const env = { ...process.env }
  readSettings(env)
  warmUpEngine()

  const site = new Hono()
    .get('/', serveStatic({ root: PUBLIC, path: 'index.html' }))
    .get('/docs', serveStatic({ root: PUBLIC, path: 'docs.html' }))
    .get('/assets/*', serveStatic({ root: PUBLIC }))
    .all('*', (c) => app.fetch(c.req.raw, env))
  const server = createAdaptorServer({ fetch: site.fetch }).listen(Number(port), host)
  await once(server, 'listening')
  const { address, family, port: bound } = server.address() as AddressInfo
  const name = family === 'IPv6' ? `[${address}]` : address
  console.log(`gomoku-api is serving http://${name}:${bound}`)
}
