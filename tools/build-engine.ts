// Compiles the AssemblyScript kernels and bundles the engine.

import { globSync, mkdirSync, readFileSync, statSync, writeFileSync } from 'node:fs'
import { build } from 'rolldown'

const FLAGS = [
  '-O3',
  '--converge',
  '--enable',
  'simd',
  '--runtime',
  'stub',
  '--noAssert',
  '--use',
  'abort=',
]
const SOURCES = globSync(['src/engine/network/shape.ts', '{src,tools}/**/*.as.ts'])
const changedAt = (path: string): number => statSync(path, { throwIfNoEntry: false })?.mtimeMs ?? 0

for (const [source, ...flags] of [
  ['src/engine/network/kernel.as.ts'],
  ['tools/train/simd.as.ts', '--initialMemory', '1024'],
]) {
  const output = source.replace('.as.ts', '.wasm')
  if (changedAt(output) > Math.max(...SOURCES.map(changedAt))) continue
  const { main } = await import('assemblyscript/asc')
  const { error } = await main([source, '-o', output, ...FLAGS, ...flags], process)
  if (error) throw error
}

// The network as a browser loads it, and as the package holds it; see files-inline.ts.
mkdirSync('build', { recursive: true })
for (const [name, file] of Object.entries({ kernel: 'kernel.wasm', weights: 'weights.bin' })) {
  const base64 = readFileSync(`src/engine/network/${file}`, 'base64')
  writeFileSync(`build/${name}.json`, JSON.stringify(base64))
}

// V8 folds a function's constants and typed arrays into the code that it compiles, but not a
// module's imports, nor the `var`s that Wrangler's bundler leaves. Wrapped in one function, the
// search is a third faster, however it is bundled afterwards.
await build({
  input: 'src/engine/index.ts',
  external: ['#network-files'],
  output: {
    file: 'build/engine.js',
    format: 'iife',
    name: 'engine',
    globals: { '#network-files': 'networkFiles' },
    postBanner: "import * as networkFiles from '#network-files'",
    postFooter: ({ exports }) => `export const { ${exports.join(', ')} } = engine`,
  },
})
