import { readFileSync } from 'node:fs'
import { SECTION_BYTES, SECTIONS } from '../../src/engine/network/shape.ts'

export type Engine = typeof import('#engine')

export const SHIPPED_WEIGHTS = `${import.meta.dirname}/../../src/engine/network/weights.bin`

export function readWeights(path: string): Uint8Array<ArrayBuffer> {
  const weights = new Uint8Array(readFileSync(path))
  if (weights.length !== SECTIONS * SECTION_BYTES)
    throw new Error(`${path} holds a network of another shape`)
  return weights
}

/** A copy of the engine with its own weights and constants, so that two can meet in one process. */
export async function openEngine(name: string, weights = SHIPPED_WEIGHTS): Promise<Engine> {
  const engine: Engine = await import(`${import.meta.resolve('#engine')}?${name}`)
  engine.loadWeights(readWeights(weights).buffer)
  return engine
}
