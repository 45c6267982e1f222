/**
 * Shares one budget among a game's moves. Each gets a brief look. Then the move with the most doubt
 * for the work it has had is searched again with several times as much, until the work runs out.
 */
import { think } from '#engine'
import { WORK_PER_MS } from '../engine/budget.ts'
import { winProbability } from '../engine/score.ts'
import { BEST_MOVE_SHARE, type Comparison, compare, dropOf } from './comparison.ts'
import { FAULTS, gradeByRule } from './grades.ts'
import type { Step } from './step.ts'

/** The brief look. A move that cannot have this much is left for the next page. */
export const FIRST_WORK = WORK_PER_MS
/** Each search of a move starts afresh, so it must be much larger than the last to be worth it. */
const GROWTH = 4
const LEAST_GROWTH = 2
/** How many value points a deeper search may well move an unproven score. */
const NOISE = 35
/** How many times as large it may make a lead, which often turns out to be a win. */
const LEAD_GROWTH = 1.5
/** The doubt of a move whose grade looks safe, but whose win probability could still sharpen. */
const LEAST_DOUBT = 0.003
const MOST_DOUBT = 0.8

interface Entry {
  step: Step
  comparison: Comparison
  granted: number
  doubt: number
}

/** Compares each move with the best one, and yields the work spent after each position. */
export function* compareAll(
  steps: Step[],
  work: number,
  maxSearchWork: number,
): Generator<number, { comparisons: Comparison[]; nodes: number }> {
  const entries: Entry[] = []
  let left = work
  let nodes = 0
  function* search({ before, move }: Step, grant: number): Generator<number, Comparison> {
    const thought = think(before.position, { work: grant * BEST_MOVE_SHARE })
    const comparison = compare(before.position, thought, move, grant - thought.work)
    left -= comparison.work
    nodes += comparison.nodes
    yield comparison.work
    return comparison
  }

  for (const [index, step] of steps.entries()) {
    const granted = Math.max(1, Math.min(FIRST_WORK, left / (steps.length - index)))
    entries.push({ step, comparison: yield* search(step, granted), granted, doubt: 0 })
  }
  reassess(entries, 0, entries.length)
  for (;;) {
    const most = Math.min(left, maxSearchWork)
    const entry = mostDoubtful(entries, most / LEAST_GROWTH)
    if (!entry) return { comparisons: entries.map(({ comparison }) => comparison), nodes }
    entry.granted = Math.min(most, entry.granted * GROWTH)
    entry.comparison = yield* search(entry.step, entry.granted)
    const index = entries.indexOf(entry)
    reassess(entries, Math.max(0, index - 1), Math.min(entries.length, index + 2))
  }
}

function mostDoubtful(entries: Entry[], mostGranted: number): Entry | undefined {
  let chosen: Entry | undefined
  for (const entry of entries) {
    if (entry.doubt === 0 || entry.granted > mostGranted) continue
    if (!chosen || entry.doubt / entry.granted > chosen.doubt / chosen.granted) chosen = entry
  }
  return chosen
}

function reassess(entries: Entry[], from: number, to: number): void {
  for (let index = from; index < to; index++) {
    entries[index].doubt = doubtOf(entries[index], entries[index - 1], entries[index + 1])
  }
}

/**
 * How much of the range of faults a deeper search could put the move's drop in. The moves on either
 * side give a second opinion: they score the same two positions, for the opponent.
 */
function doubtOf({ step, comparison }: Entry, previous?: Entry, next?: Entry): number {
  const { best, played } = comparison
  if (best.winIn !== null && played.winIn !== null) return 0
  if (gradeByRule(step)) return LEAST_DOUBT
  // Where only one of the two is proven, the other often has the same result, a little further off.
  const isHalfProven = best.winIn !== null || played.winIn !== null
  if (isHalfProven && best.value * played.value > 0 && dropOf(comparison) >= FAULTS.inaccuracy) {
    return MOST_DOUBT
  }
  const before = rangeOf(best.value, previous?.comparison.played.value)
  const after = rangeOf(played.value, next?.comparison.best.value)
  const most = Math.min(before.high - after.low, 2 * FAULTS.blunder)
  const least = Math.max(before.low - after.high, FAULTS.inaccuracy)
  return LEAST_DOUBT + (least < FAULTS.blunder ? Math.max(0, most - least) : 0)
}

function rangeOf(value: number, opponents = -value): { low: number; high: number } {
  const opinions = [value, -opponents].flatMap((each) => [each, each * LEAD_GROWTH])
  return {
    low: winProbability(Math.min(...opinions) - NOISE),
    high: winProbability(Math.max(...opinions) + NOISE),
  }
}
