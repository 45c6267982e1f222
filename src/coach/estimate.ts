/**
 * Reads a search's estimates so that searches of every size agree on average, as a review needs them
 * to, and says how far each may be off. `tools/coach/blunders.ts` measures the result.
 */
import type { Line, Outlook, Thought } from '#engine'
import { WORK_PER_MS } from '../engine/budget.ts'
import { exp, log } from '../engine/exponent.ts'

/** The search whose values were fitted to the results of games. */
const FITTED_WORK = 10 * WORK_PER_MS
/** A lead grows along the best line, so the same lead reads larger by this power of the work. */
const LEAD_DRIFT = 0.06
const LEAST_SCALED_WORK = WORK_PER_MS / 2

/** The value that a short search misses, for each logit by which a proof looks nearer. */
const ATTACK_VALUE = 12
/** Below these log-odds of a proved win and of a proved loss, there is no attack to miss. */
const REMOTE_WIN = -7
const REMOTE_LOSS = -9
/** A search of the first work misses all of that value, and one of the second misses none. */
const SHORT_WORK = 5 * WORK_PER_MS
const LONG_WORK = 400 * WORK_PER_MS

/** How many value points a far deeper search may well move a 1 ms one, where the doubt is usual. */
const NOISE = 130
const USUAL_DOUBT = 6
/** The logarithm of the noise grows by this with each step of the network's doubt. */
const DOUBT_SLOPE = 0.11
/** The noise falls with this power of the work. */
const SETTLING = 0.1

/** A short search underrates an attack, whichever side has it. */
function missedValue({ outlook, work }: Thought): number {
  if (!outlook) return 0
  const attack = Math.max(0, outlook.win - REMOTE_WIN) - Math.max(0, outlook.loss - REMOTE_LOSS)
  const share = log(LONG_WORK / Math.max(work, SHORT_WORK)) / log(LONG_WORK / SHORT_WORK)
  return ATTACK_VALUE * attack * Math.max(0, share)
}

/** The same lines, with estimates that can be compared with those of any other search. */
export function onOneScale(thought: Thought): Thought {
  const factor = exp(LEAD_DRIFT * log(FITTED_WORK / Math.max(thought.work, LEAST_SCALED_WORK)))
  const missed = missedValue(thought)
  const scaled = (line: Line): Line =>
    line.winIn === null ? { ...line, value: Math.round(line.value * factor + missed) | 0 } : line
  return { ...thought, lines: thought.lines.map(scaled) }
}

/** How many value points a far deeper search may well move an estimate that has had this work. */
export function noiseOf(work: number, outlook: Outlook | undefined): number {
  const doubt = (outlook?.doubt ?? USUAL_DOUBT) - USUAL_DOUBT
  return NOISE * exp(DOUBT_SLOPE * doubt + SETTLING * log(WORK_PER_MS / Math.max(work, 1)))
}
