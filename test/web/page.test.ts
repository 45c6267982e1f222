import { readFileSync } from 'node:fs'
import { gzipSync } from 'node:zlib'
import { describe, expect, test } from 'vitest'
import { browserPath } from './browser.ts'
import { useSession } from './session.ts'

const SUITES = 'play study review puzzles learn links failures phone engine docs'.split(' ')

test('the first paint needs under 40 KB of gzipped script', () => {
  const scripts = readFileSync('dist/public/index.html', 'utf8').match(/\/assets\/[^"]+\.js/g)!
  const sizes = scripts.map((path) => gzipSync(readFileSync(`dist/public${path}`)).length)
  expect(scripts).toContain('/assets/page.js')
  expect(sizes.reduce((sum, size) => sum + size)).toBeLessThan(40_000)
})

describe.skipIf(!browserPath)('in Chromium', () => {
  useSession()
  for (const name of SUITES) describe(name, () => import(`./suites/${name}.ts`))
  describe('stored', () => import('../stored/links.ts'))
})
