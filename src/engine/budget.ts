/** Units of work that a millisecond of budget buys by default. docs/engine.md says how it was set. */
export const WORK_PER_MS = 27_000
