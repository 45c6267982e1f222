// Bundles the installed library with esbuild and Vite, with no settings, and holds its answers in
// Chromium and Firefox, on the page's thread and in a Web Worker, to the app's own bytes.
import assert from 'node:assert/strict'
import { execFileSync, spawn } from 'node:child_process'
import { once } from 'node:events'
import { cpSync, mkdtempSync, readFileSync } from 'node:fs'
import { createServer } from 'node:http'
import { createRequire } from 'node:module'
import { resolve } from 'node:path'
import { json } from 'node:stream/consumers'
import { app } from 'gomoku-api/app'

const checkout = createRequire(`${process.argv[2]}/`)
const { browserPath, launch } = await import(`${process.argv[2]}/test/web/browser.ts`)
const PATIENCE_MS = 120_000
const moves = 'h8 i9 j8 i8 i7 i10 h6 g5 k9 l10'

const CASES = [
  ['analyze', '/v1/analyze', { moves, budgetMs: 40, lines: 3 }],
  ['analyze', '/v1/analyze', { moves, budgetMs: 20, rule: 'renju', size: 22 }],
  ['move', '/v1/move', { moves, budgetMs: 20, rule: 'standard', skill: 9, seed: 3 }],
  ['swap2', '/v1/swap2', { moves: 'h8 i9 k6', budgetMs: 20 }],
  ['analyzeLive', '/v1/analyze', { moves: 'h8 i9', budgetMs: 20 }],
  ['move', '/v1/move', { moves, level: 'medium', seed: 7 }],
  ['solve', '/v1/solve', { moves, budgetMs: 20 }],
  ['hint', '/v1/hint', { moves, budgetMs: 20 }],
  ['review', '/v1/review', { moves, budgetMs: 60 }],
  ['reviewSgf', '/v1/review.sgf', { moves, budgetMs: 20 }],
  ['threats', '/v1/threats', { record: '(;GM[4]SZ[15];B[hh];W[ig];B[ih];W[aa];B[jh])' }],
  ['boardSvg', '/v1/board.svg', { moves, threats: true }],
  ['boardPng', '/v1/board.png', { moves, threats: true, numbers: true }],
]
const expected = []
for (const [name, path, input] of CASES) {
  const response = await app.request(path, { method: 'POST', body: JSON.stringify(input) })
  const bytes = Buffer.from(await response.arrayBuffer())
  assert.equal(response.status, 200, String(bytes))
  expected.push(name === 'boardPng' ? bytes.join() : String(bytes))
}

const PROGRAMS = { chromium: browserPath, firefox: process.env.FIREFOX ?? 'firefox' }
const ARGUMENTS = {
  chromium: (profile) => [
    '--headless',
    '--no-sandbox',
    '--disable-gpu',
    '--disable-background-networking',
    `--user-data-dir=${profile}`,
  ],
  firefox: (profile) => ['--headless', '--no-remote', '--profile', profile],
}

/** Serves a folder to a browser, and gives what its page reports. */
async function reportFrom(browser, folder) {
  const server = createServer(async (request, response) => {
    const { url } = request
    if (url === '/report') server.emit('report', await json(request))
    else if (url === '/cases')
      response.write(JSON.stringify(CASES.map(([name, , input]) => ({ name, input }))))
    else if (url === '/') response.write(readFileSync(`${folder}/index.html`))
    else if (url.endsWith('.js'))
      response.setHeader('Content-Type', 'text/javascript').write(readFileSync(folder + url))
    response.end()
  })
  await once(server.listen(0, '127.0.0.1'), 'listening')
  const flags = ARGUMENTS[browser](resolve(mkdtempSync('profile-')))
  const url = `http://127.0.0.1:${server.address().port}/`
  const child = spawn(PROGRAMS[browser], [...flags, url], { stdio: 'ignore' })
  try {
    return (await once(server, 'report', { signal: AbortSignal.timeout(PATIENCE_MS) }))[0]
  } finally {
    child.kill()
    server.close().closeAllConnections()
    await once(child, 'close')
  }
}

execFileSync('esbuild', ['browser/main.js', 'browser/worker.js', '--bundle', '--outdir=esbuilt'], {
  stdio: 'pipe',
})
cpSync('browser/index.html', 'esbuilt/index.html')
execFileSync('vite', ['build', 'browser'], { stdio: 'pipe' })
for (const browser of Object.keys(ARGUMENTS)) {
  for (const folder of ['esbuilt', 'browser/dist']) {
    assert.deepEqual(await reportFrom(browser, folder), [expected, expected])
    console.log(`${browser} gives the same bytes from ${folder}`)
  }
}

// The example, as someone would first run it: under Vite's development server.
const vite = await checkout('vite').createServer({
  root: 'example',
  server: { host: '127.0.0.1', port: 0 },
  // Vite finds a worker's dependency late, and then reloads the page, which would lose the click.
  optimizeDeps: { include: ['gomoku-api'] },
})
const browser = await launch()
try {
  const page = await browser.newPage()
  page.setDefaultTimeout(PATIENCE_MS)
  await page.goto((await vite.listen()).resolvedUrls.local[0])
  await page.getByRole('button').click()
  await page.locator('pre', { hasText: /X.*O|O.*X/s }).waitFor()
} finally {
  await Promise.all([browser.close(), vite.close()])
}
