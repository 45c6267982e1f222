// Holds the manual to the repository: its links, and the commands and files that it names.
import { existsSync, readdirSync, readFileSync } from 'node:fs'
import { posix } from 'node:path'
import { expect, test } from 'vitest'
import manifest from '../package.json' with { type: 'json' }

const PAGES = ['README.md', ...readdirSync('docs').map((name) => `docs/${name}`)].filter((path) =>
  path.endsWith('.md'),
)

const found = (path: string, pattern: RegExp) =>
  [...readFileSync(path, 'utf8').matchAll(pattern)].map(([, part]) => part)

/** As GitHub makes them from headings. */
const anchorsOf = (path: string) =>
  found(path, /^#+ (.*)/gm).map((heading) =>
    heading
      .toLowerCase()
      .replace(/[^\w -]/g, '')
      .replaceAll(' ', '-'),
  )

function leadsSomewhere(page: string, link: string): boolean {
  const [file, anchor] = link.split('#')
  const path = file ? posix.join(posix.dirname(page), file) : page
  return existsSync(path) && (!anchor || anchorsOf(path).includes(anchor))
}

test.each(PAGES)('%s names only what there is', (page) => {
  expect([
    ...found(page, /\]\(([\w./#-]+)\)/g).filter((link) => !leadsSomewhere(page, link)),
    ...found(page, /npm run (?:-s )?([\w:]+)/g).filter((name) => !(name in manifest.scripts)),
    ...found(page, /(?<![\w/])((?:src|tools|test)\/[\w./-]*\.\w+)/g).filter(
      (path) => !existsSync(path),
    ),
  ]).toEqual([])
})

test('the README lists every page', () => {
  expect(found('README.md', /\| \[[^\]]+\]\((docs\/[^)]+)\)/g).sort()).toEqual(
    PAGES.slice(1).sort(),
  )
})
