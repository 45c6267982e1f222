// Writes what the app says about its own build: its version, digests of its source for ETags and
// /health, and openapi.yaml as JSON text.
import { createHash, type Hash } from 'node:crypto'
import { mkdirSync, readdirSync, readFileSync, writeFileSync } from 'node:fs'
import { parse } from 'yaml'

function digestOf(folder: string): Hash {
  const hash = createHash('sha256')
  const files = readdirSync(folder, { recursive: true }).map((name) => `${folder}/${name}`)
  for (const file of files.sort()) {
    if (/\.(ts|bin|json|txt)$/.test(file)) {
      hash.update(readFileSync(file))
    }
  }
  return hash
}

const short = (hash: Hash): string => hash.digest('hex').slice(0, 12)
const openapi = JSON.stringify(parse(readFileSync('openapi.yaml', 'utf8')))
const { version } = JSON.parse(readFileSync('package.json', 'utf8'))
const stamp = JSON.stringify({
  version,
  engine: short(digestOf('src/engine')),
  source: short(digestOf('src').update(openapi)),
  openapi,
})

mkdirSync('build', { recursive: true })
writeFileSync('build/stamp.json', stamp)
