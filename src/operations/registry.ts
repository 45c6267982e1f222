import { analyze } from './analyze.ts'
import { move } from './move.ts'
import type { Operation } from './operation.ts'
import { threats } from './threats.ts'

/** Every public operation by name, in the order of the reference. */
export const operations = {
  analyze,
  move,
  threats,
} satisfies Record<string, Operation>

export type Operations = typeof operations
