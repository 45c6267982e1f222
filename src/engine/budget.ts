/** Units of work that a millisecond of budget buys by default. docs/performance.md says what machine it suits. */
export const WORK_PER_MS = 27_000
