// Production has no running clock, so the engine counts its own work. Each step is charged in
// proportion to the CPU time that it takes.

/** Playing a stone and taking it back. */
export const MOVE_WORK = 7
/** Entering a search node: the table probe and the bookkeeping. */
export const NODE_WORK = 9
/** Bringing the network up to date with one stone. */
export const UPDATE_WORK = 12
/** One position's value. */
export const VALUE_WORK = 7
/** Listing and ordering a node's moves, apart from one unit for each of them. */
export const POLICY_WORK = 22

// A typed array, because a growing JavaScript number would change its type and deoptimise callers.
const meter = new Int32Array(2)
const LEFT = 0
const GRANTED = 1

/** Starts a new count. */
export function grantWork(units: number): void {
  meter.fill(Math.min(units, 2 ** 30))
}

export function spend(units: number): void {
  meter[LEFT] -= units
}

export const isOutOfWork = (): boolean => meter[LEFT] <= 0
export const workSpent = (): number => meter[GRANTED] - meter[LEFT]
