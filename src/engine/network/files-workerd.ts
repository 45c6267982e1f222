/// <reference path="./files.d.ts" />

export { default as kernelModule } from './kernel.wasm'
export { default as weights } from './weights.bin'
