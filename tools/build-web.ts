// Builds the static assets into dist/public: the page, the engine for its Web Worker, and the
// reference with its copy of Scalar.
import { cpSync, readFileSync, rmSync, writeFileSync } from 'node:fs'
import { build } from 'esbuild'
import { packSite } from './pack-site.ts'

const PUBLIC = 'dist/public'
const ASSETS = `${PUBLIC}/assets`
const common = {
  target: 'es2023',
  bundle: true,
  minify: true,
  metafile: true,
  logLevel: 'warning',
} as const

// A part's name holds a digest of its content, so the parts of earlier builds would pile up.
rmSync(`${ASSETS}/parts`, { recursive: true, force: true })

const [page, engine] = await Promise.all([
  build({
    ...common,
    entryPoints: ['page.tsx', 'page.css', 'docs.ts', 'docs.css', 'icon.svg'].map(
      (name) => `src/web/${name}`,
    ),
    outdir: ASSETS,
    assetNames: '[name]',
    chunkNames: 'parts/[name]-[hash]',
    loader: { '.woff2': 'file', '.svg': 'copy' },
    format: 'esm',
    splitting: true,
  }),
  build({ ...common, entryPoints: ['src/web/engine/worker.ts'], outfile: `${ASSETS}/engine.js` }),
])

// The browser fetches what the page's script imports along with it, and not a round trip later.
const preloads = page.metafile.outputs[`${ASSETS}/page.js`].imports
  .filter(({ kind }) => kind === 'import-statement')
  .map(({ path }) => `<link rel="modulepreload" href="${path.slice(PUBLIC.length)}" />`)
// It would also fetch the tab's icon again at each change of the address.
const icon = `data:image/svg+xml;base64,${readFileSync('src/web/icon.svg', 'base64')}`
const html = readFileSync('src/web/index.html', 'utf8')
  .replace('/assets/icon.svg', icon)
  .replace('<script', `${preloads.join('')}<script`)
writeFileSync(`${PUBLIC}/index.html`, html)

cpSync('src/web/docs.html', `${PUBLIC}/docs.html`)
cpSync('node_modules/@scalar/api-reference/dist/browser/standalone.js', `${ASSETS}/scalar.js`)

const bundled = Object.keys({ ...page.metafile.inputs, ...engine.metafile.inputs }).flatMap(
  (path) => /.*node_modules\/(?:@[^/]+\/)?[^/]+/.exec(path) ?? [],
)
// Scalar's packages share one licence, which the reference's own package leaves out.
const licences = [...new Set([...bundled, 'node_modules/@scalar/api-client'])].map(
  (folder) =>
    `${folder.split('node_modules/').at(-1)}\n\n${readFileSync(`${folder}/LICENSE`, 'utf8')}`,
)
writeFileSync(`${ASSETS}/licences.txt`, licences.join('\n\n'))

packSite(PUBLIC)
