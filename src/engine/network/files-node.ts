import { readFileSync } from 'node:fs'

const read = (name: string) => new Uint8Array(readFileSync(new URL(name, import.meta.url)))

export const kernelModule: WebAssembly.Module = new WebAssembly.Module(read('./kernel.wasm'))
export const weights: ArrayBuffer = read('./weights.bin').buffer
