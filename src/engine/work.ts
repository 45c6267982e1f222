// Production has no running clock, so the engine counts its own work. Each step is charged in
// proportion to the CPU time that it takes, and each loop that can run long asks `isOutOfWork`.

/** Playing a stone and taking it back, apart from half a unit for each class that it changes. */
export const MOVE_WORK = 5
/** Entering a search node: the table probe and the bookkeeping. */
export const NODE_WORK = 8
/** Bringing the network up to date with one stone, apart from the empty points that see it. */
export const UPDATE_WORK = 5
/** One position's value. */
export const VALUE_WORK = 9
/** Listing and ordering a node's moves, apart from one unit for each of them. */
export const POLICY_WORK = 22
/** Seeing whether a point could be forbidden, and then each stone that the full test judges. */
export const GLANCE_WORK = 2
export const BAN_WORK = 11

/** The share of its work that a search may add at the end, to read its lines or its proof. */
export const CLOSING_SHARE = 1 / 8

/** The caller's `interrupt` is asked this often. Once it says yes, this much more may be spent. */
const POLL_WORK = 40_000

// A typed array, because a growing JavaScript number would change its type and deoptimise callers.
const meter = new Float64Array(5).fill(1)
const SPENT = 0
const NEXT_CHECK = 1
const LIMIT = 2
/** No later limit passes this. */
const CEILING = 3
/** What a step on this board counts for. It is in sixteenths, so that sums are exact. */
const RATE = 4

const NEVER_INTERRUPT = (): boolean => false
const caller = { interrupt: NEVER_INTERRUPT }

/** Starts the count of one request to the engine, from zero. Every step is a little quicker on a small board. */
export function startMeter(size: number, interrupt = NEVER_INTERRUPT): void {
  caller.interrupt = interrupt
  meter.fill(0)
  meter[RATE] = (size < 12 ? 14 : 16) / 16
  meter[CEILING] = Number.POSITIVE_INFINITY
}

/** Lets the work go on until `total` has been spent since the start. */
export function allowWork(total: number): void {
  meter[LIMIT] = Math.min(total, meter[CEILING])
  meter[NEXT_CHECK] = Math.min(meter[LIMIT], meter[SPENT] + POLL_WORK)
}

export function spend(units: number): void {
  meter[SPENT] += units * meter[RATE]
}

function mayGoOn(): boolean {
  if (meter[SPENT] >= meter[LIMIT]) return false
  if (caller.interrupt()) meter[CEILING] = Math.min(meter[CEILING], meter[SPENT] + POLL_WORK)
  allowWork(wasInterrupted() ? meter[SPENT] : meter[LIMIT])
  return !wasInterrupted()
}

export const isOutOfWork = (): boolean => meter[SPENT] >= meter[NEXT_CHECK] && !mayGoOn()
export const wasInterrupted = (): boolean => meter[CEILING] !== Number.POSITIVE_INFINITY
export const workSpent = (): number => meter[SPENT]

/** Runs a task that only watches a search, and so must not change what that search can afford. */
export function unmetered(task: () => void): void {
  const spent = meter[SPENT]
  task()
  meter[SPENT] = spent
}
