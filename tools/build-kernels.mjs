// Compiles the AssemblyScript kernels. Plain JavaScript, because a git install runs it on Node 20.

import asc from 'assemblyscript/asc'

const FLAGS = ['-O3', '--enable', 'simd', '--runtime', 'stub', '--noAssert', '--use', 'abort=']

for (const [source, ...flags] of [
  ['src/engine/network/kernel.as.ts'],
  ['tools/train/simd.as.ts', '--initialMemory', '1024'],
]) {
  const output = source.replace('.as.ts', '.wasm')
  const { error } = await asc.main([source, '-o', output, ...FLAGS, ...flags], {
    stderr: process.stderr,
  })
  if (error) throw error
}
