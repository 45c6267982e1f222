/**
 * The threats on one line, on bit masks: a line has at most 15 points, so a window is a shifted
 * constant and "these stones all belong to that threat" is one AND.
 */
import { countBits } from './lines.ts'

/** Most urgent first. */
export const THREAT_TYPES = [
  'five',
  'open-four',
  'four',
  'open-three',
  'broken-three',
  'closed-three',
] as const
export type ThreatType = (typeof THREAT_TYPES)[number]

/** A threat whose sets of points are masks of its line. */
export interface LineThreat {
  type: ThreatType
  stones: number
  gains: number
  defenses: number
}

/** Five points in a row. */
const WINDOW = 0b11111
/** An open window is six points in a row: two empty ends around an inside of four. */
const ENDS = 0b100001
const INSIDE = 0b011110

/**
 * The threats that the stones in `own` hold, given the line's `empty` points.
 * @example lineThreats(0b0011100, 0b1100011) // one open three, as in ..XXX..
 */
export function lineThreats(own: number, empty: number): LineThreat[] {
  const threats: LineThreat[] = []
  const windows = windowsHolding(3, own, empty)
  if (windows.length === 0) return threats
  addFives(threats, windows, own)
  addOpenFours(threats, windows, own, empty)
  addFours(threats, windows, own)
  addOpenThrees(threats, windows, own, empty)
  for (const window of windows) {
    if (countBits(window & own) !== 3) continue
    addThree(threats, 'closed-three', window & own, window & empty, window & empty)
  }
  return threats
}

/** The windows with no enemy stone and at least `count` own ones. */
export function windowsHolding(count: number, own: number, empty: number): number[] {
  const usable = own | empty
  const windows: number[] = []
  for (let window = WINDOW; window <= usable; window <<= 1) {
    if ((window & usable) === window && countBits(window & own) >= count) windows.push(window)
  }
  return windows
}

/** `XXXXX`, and `XXXXXX`, whose two full windows are one run. */
function addFives(threats: LineThreat[], windows: number[], own: number): void {
  for (const window of windows) {
    if (window & ~own) continue
    const run = threats.find((five) => five.stones & window)
    if (run) run.stones |= window
    else threats.push({ type: 'five', stones: window, gains: 0, defenses: 0 })
  }
}

/** `.XXXX.` */
function addOpenFours(threats: LineThreat[], windows: number[], own: number, empty: number): void {
  for (const window of windows) {
    const stones = openInside(window, empty)
    if (stones === 0 || stones & ~own) continue
    threats.push({ type: 'open-four', stones, gains: ENDS * startOf(window), defenses: 0 })
  }
}

/** `XXXX.`, `XXX.X` and `XX.XX`: one threat for each winning point that no open four has. */
function addFours(threats: LineThreat[], windows: number[], own: number): void {
  for (const window of windows) {
    const gain = window & ~own
    if (countBits(gain) !== 1 || threats.some((threat) => threat.gains & gain)) continue
    let stones = 0
    for (const other of windows) if ((other & ~own) === gain) stones |= other & own
    if (threats.some((threat) => threat.type !== 'four' && !(stones & ~threat.stones))) continue
    threats.push({ type: 'four', stones, gains: gain, defenses: gain })
  }
}

/** `.XXX..`, and the broken `.XX.X.` */
function addOpenThrees(threats: LineThreat[], windows: number[], own: number, empty: number): void {
  for (const window of windows) {
    const inside = openInside(window, empty)
    const stones = inside & own
    if (countBits(stones) !== 3) continue
    const type = stones === 0b111 * startOf(stones) ? 'open-three' : 'broken-three'
    const gain = inside & empty
    addThree(threats, type, stones, gain, gain | (ENDS * startOf(window)))
  }
}

/** Windows on the same three stones are one threat: any gain will do, but a defence must stop all. */
function addThree(
  threats: LineThreat[],
  type: ThreatType,
  stones: number,
  gains: number,
  defenses: number,
): void {
  const holder = threats.find((threat) => !(stones & ~threat.stones))
  if (!holder) {
    threats.push({ type, stones, gains, defenses })
  } else if (holder.type === type) {
    holder.gains |= gains
    holder.defenses &= defenses
  }
}

/** The inside of the open window that starts where `window` does, or 0 if an end is not empty. */
function openInside(window: number, empty: number): number {
  const start = startOf(window)
  return (ENDS * start) & ~empty ? 0 : INSIDE * start
}

/** A mask's lowest bit. Multiplying a pattern by it shifts the pattern there. */
const startOf = (mask: number): number => mask & -mask
