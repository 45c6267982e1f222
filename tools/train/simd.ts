// The trainer's kernel, and arrays that live in its memory.

import { readFileSync } from 'node:fs'

type Routine =
  | 'bake'
  | 'bakeBack'
  | 'gather'
  | 'multiply'
  | 'pool'
  | 'poolBack'
  | 'score'
  | 'scoreBack'
  | 'dense'
  | 'denseBack'
  | 'adam'

const compiled = new WebAssembly.Module(readFileSync(new URL('./simd.wasm', import.meta.url)))

/** See simd.as.ts for each routine's arguments. An array is passed as its `byteOffset`. */
export const simd = new WebAssembly.Instance(compiled).exports as Record<
  Routine,
  (...args: number[]) => void
> & { memory: WebAssembly.Memory }

/** The kernel keeps its own data below this. */
let used = 4096

function reserve(bytes: number): number {
  const at = used
  used += Math.ceil(bytes / 64) * 64
  return at
}

export const floats = (length: number): Float32Array =>
  new Float32Array(simd.memory.buffer, reserve(length * 4), length)

export const bytes = (length: number): Int8Array =>
  new Int8Array(simd.memory.buffer, reserve(length), length)

export const indices = (length: number): Uint16Array =>
  new Uint16Array(simd.memory.buffer, reserve(length * 2), length)
