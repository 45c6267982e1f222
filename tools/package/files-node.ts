// The package's form of src/engine/network/files-node.ts.
import { readFileSync } from 'node:fs'

const read = (name: string) => readFileSync(new URL(name, import.meta.url))

/** A multiple of four, so that each piece is whole base64. */
const PIECE = 2 ** 16

/** A JSON string of base64. To parse it whole would cost a process 5 MB and some milliseconds. */
function decode(json: Buffer): ArrayBuffer {
  const text = json.subarray(1, -1)
  const bytes = Buffer.alloc((text.length / 4) * 3)
  let length = 0
  for (let at = 0; at < text.length; at += PIECE) {
    length += bytes.write(text.toString('latin1', at, at + PIECE), length, 'base64')
  }
  return bytes.buffer.transfer(length)
}

export const kernelModule: WebAssembly.Module = new WebAssembly.Module(read('./kernel.wasm'))
export const weights: ArrayBuffer = decode(read('./weights.json'))
