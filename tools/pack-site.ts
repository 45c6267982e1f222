// Compresses the static assets for `gomoku-api serve`. The package ships them only in this form,
// which is a third of the size.
import { mkdirSync, readdirSync, readFileSync, rmSync, statSync, writeFileSync } from 'node:fs'
import { dirname } from 'node:path'
import { gzipSync } from 'node:zlib'

/** The package has the weights already, so src/cli/site.ts puts them back in place of this mark. */
const WEIGHTS_MARK = '<packed weights>'

export function packSite(folder: string): void {
  const weights = JSON.parse(readFileSync('build/weights.json', 'utf8'))
  rmSync('dist/site', { recursive: true, force: true })
  for (const name of readdirSync(folder, { recursive: true, encoding: 'utf8' })) {
    if (statSync(`${folder}/${name}`).isDirectory()) continue
    const packed = `dist/site/${name}.gz`
    mkdirSync(dirname(packed), { recursive: true })
    const bytes = readFileSync(`${folder}/${name}`, 'latin1').replace(weights, WEIGHTS_MARK)
    writeFileSync(packed, gzipSync(Buffer.from(bytes, 'latin1')))
  }
}
