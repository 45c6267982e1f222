// Builds what the package ships into dist/.
import { execSync } from 'node:child_process'
import {
  chmodSync,
  cpSync,
  existsSync,
  readdirSync,
  readFileSync,
  rmSync,
  writeFileSync,
} from 'node:fs'
import { posix } from 'node:path'
import {
  build,
  type InputOption,
  type InputOptions,
  type OutputOptions,
  type Plugin,
} from 'rolldown'
import { esmExternalRequirePlugin } from 'rolldown/plugins'
import manifest from '../package.json' with { type: 'json' }

const ENTRIES = {
  'lib/index': 'src/index.ts',
  'lib/app': 'src/app.ts',
  'lib/client': 'src/http/client.ts',
}
const PROGRAMS = { 'cli/main': 'src/cli/main.ts', 'cli/pbrain': 'src/cli/pbrain.ts' }

/** The folder of each package that a bundle has taken code from. */
const inlined = new Set<string>()

/** Bundles into dist/, with a copy of the little that is used of any package but hono. */
async function bundle(
  input: InputOption,
  { external = [], ...options }: InputOptions & { external?: RegExp[] },
  output: OutputOptions,
): Promise<void> {
  const built = await build({
    input,
    external: [/^(hono(\/|$)|#(engine|network-files|zlib)$)/, ...external],
    // Functions keep their names, for stack traces.
    output: { minify: { mangle: { toplevel: false } }, comments: { jsdoc: false }, ...output },
    ...options,
  })
  for (const id of built.output.flatMap((file) => (file.type === 'chunk' ? file.moduleIds : []))) {
    const [name] = /^.*node_modules\/(@[^/]+\/)?[^/]+/.exec(id.replaceAll('\\', '/')) ?? []
    if (name) inlined.add(name)
  }
}

/** MCP's form for workerd runs on Node too, except that it has no standard input and output. */
const stdioOnNode: Plugin = {
  name: 'stdio-on-node',
  resolveId: (id, importer) =>
    id.endsWith('/_shims') && importer?.endsWith('stdio.mjs') ? '\0process' : null,
  load: (id) => (id === '\0process' ? "export { default as process } from 'node:process'" : null),
}

// The library, the app and the command share one set of chunks. Even zod is copied, since Node
// takes as long to load its hundred files as to run an analysis; it is installed for its types.
for (const folder of ['lib', 'cli']) rmSync(`dist/${folder}`, { recursive: true, force: true })
await bundle(
  { ...ENTRIES, ...PROGRAMS },
  {
    platform: 'neutral',
    resolve: { conditionNames: ['workerd', 'import', 'default'], mainFields: ['module', 'main'] },
    plugins: [stdioOnNode, esmExternalRequirePlugin({ external: [/^node:/] })],
  },
  { dir: 'dist', chunkFileNames: 'lib/[name]-[hash].js' },
)
for (const program of Object.keys(PROGRAMS)) chmodSync(`dist/${program}.js`, 0o755)

// Each private import has a form for each runtime. Inside dist/ they name built files.
const imports: Record<string, Record<string, string>> = manifest.imports
const { '#engine': _, ...forms } = imports
// A browser needs the weights as text. The other forms read that same file, so it is the only copy.
for (const runtime of ['node', 'workerd']) {
  forms['#network-files'][runtime] = `./tools/package/files-${runtime}.ts`
}
const besideTheScript: Plugin = {
  name: 'beside-the-script',
  resolveId: (id) =>
    /\.(json|wasm)$/.test(id) ? { id: `./${posix.basename(id)}`, external: true } : null,
}
const sources = new Set(Object.values(forms).flatMap(Object.values))
await bundle(
  [...sources],
  { external: [/^node:/], plugins: [besideTheScript], makeAbsoluteExternalsRelative: false },
  { dir: 'dist/engine', cleanDir: true },
)
for (const form of Object.values(forms)) {
  for (const [runtime, source] of Object.entries(form)) {
    form[runtime] = `./engine/${posix.basename(source, '.ts')}.js`
  }
}
imports['#engine'] = { types: './types/src/engine/index.d.ts', default: './engine/index.js' }
writeFileSync('dist/package.json', JSON.stringify({ type: 'module', imports }, null, 2))

// The engine is copied as it is, in the wrapper that keeps it fast, beside the files that it loads.
cpSync('build/engine.js', 'dist/engine/index.js')
for (const file of ['kernel.json', 'weights.json']) cpSync(`build/${file}`, `dist/engine/${file}`)
cpSync('src/engine/network/kernel.wasm', 'dist/engine/kernel.wasm')

const licences = [...inlined].sort().map((folder) => {
  const { name, license } = JSON.parse(readFileSync(`${folder}/package.json`, 'utf8'))
  const file = readdirSync(folder).find((name) => /^licen[cs]e/i.test(name))
  return `${name}\n\n${file ? readFileSync(`${folder}/${file}`, 'utf8') : license}`
})
writeFileSync('dist/licences.txt', licences.join('\n\n'))

/** Copies a declaration file and those that it names. The compiler writes one for every source. */
function keepTypes(source: string): void {
  const file = source.replace(/\.ts$/, '.d.ts')
  if (existsSync(`dist/types/${file}`)) return
  cpSync(`build/types/${file}`, `dist/types/${file}`)
  const text = readFileSync(`build/types/${file}`, 'utf8')
  for (const [, path] of text.matchAll(/['"](\.[^'"]+\.ts|#engine)['"]/g)) {
    keepTypes(path === '#engine' ? 'src/engine/index.ts' : posix.join(posix.dirname(file), path))
  }
}
rmSync('dist/types', { recursive: true, force: true })
execSync('tsc --project tsconfig.package.json', { stdio: 'inherit' })
Object.values(ENTRIES).forEach(keepTypes)
