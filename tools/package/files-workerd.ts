// The package's form of src/engine/network/files-workerd.ts.
import base64 from '../../build/weights.json' with { type: 'json' }

export { default as kernelModule } from '../../src/engine/network/kernel.wasm'
export const weights: ArrayBuffer = Uint8Array.fromBase64(base64).buffer
