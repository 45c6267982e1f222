import { readFileSync } from 'node:fs'
import { loadWeights } from '#engine'

/** Has the engine play with a weights file, if one is named, in place of the shipped one. */
export function useWeights(path: string | undefined): void {
  if (path) loadWeights(new Uint8Array(readFileSync(path)).buffer)
}
