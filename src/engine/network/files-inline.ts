// A browser's bundler cannot be relied on to copy a file or to allow a top-level await, so here the
// files are part of the script, in base64.
import kernel from '../../../build/kernel.json' with { type: 'json' }
import base64 from '../../../build/weights.json' with { type: 'json' }

export const kernelModule: WebAssembly.Module = new WebAssembly.Module(
  Uint8Array.fromBase64(kernel),
)
export const weights: ArrayBuffer = Uint8Array.fromBase64(base64).buffer
