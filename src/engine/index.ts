// Everything that searches. The rest of the project imports it as '#engine', which is this file as
// tools/build-engine.ts bundles it.

export { type Memory, newMemory } from './memory.ts'
export { loadWeights } from './network/network.ts'
export type { Outlook } from './outlook.ts'
export type { Proof } from './solver/proof.ts'
export { findAnyWin, type Solution, type SolveOptions, solve } from './solver/solve.ts'
export type { Win } from './solver/win.ts'
export { type Line, type ThinkOptions, type Thought, think } from './think.ts'
export { tuning } from './tuning.ts'
export { warmUpEngine } from './warm-up.ts'
export { rankByWindows } from './window-evaluator.ts'
