// A browser's bundler cannot be relied on to copy a file or to allow a top-level await, so here the
// files are part of the script, deflated and in base64.
import { inflate } from 'pako'
import packed from '../../../build/network.json' with { type: 'json' }

const unpack = (base64: string): Uint8Array<ArrayBuffer> => inflate(Uint8Array.fromBase64(base64))

export const kernelModule: WebAssembly.Module = new WebAssembly.Module(unpack(packed.kernel))
export const weights: ArrayBuffer = unpack(packed.weights).buffer
