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

/** A search of 1 ms misses all of the three values below, and one of this work misses none. */
const LONG_WORK = 400 * WORK_PER_MS
/** The value of an attack, for each logit by which a proved win or loss is nearer than these. */
const ATTACK_VALUE = 6
const REMOTE_WIN = -7
const REMOTE_LOSS = -9
/** A lead in a sharp position grows by this share, for each step of doubt above the usual. */
const SHARP_GROWTH = 0.045
const USUAL_DOUBT = 6
/** A large lead tends to become a win, so its part beyond `LARGE_LEAD` grows by this share. */
const LARGE_GROWTH = 0.55
const LARGE_LEAD = 400

/** How many value points a far deeper search may well move a 1 ms one, in an even, usual position. */
const NOISE = 100
/** A lead of this much doubles the noise. Beyond `MOST_LEAD` times as much, it adds no more. */
const NOISY_LEAD = 600
const MOST_LEAD = 1.5
/** The logarithm of the noise grows by this with each step of the network's doubt. */
const DOUBT_SLOPE = 0.11
/** The noise falls with this power of the work. */
const SETTLING = 0.1

const sharpnessOf = (outlook?: Outlook): number => (outlook?.doubt ?? USUAL_DOUBT) - USUAL_DOUBT

/** What a long search would add to the value of a 1 ms one. */
function missedValue(value: number, outlook: Outlook): number {
  const attack = Math.max(0, outlook.win - REMOTE_WIN) - Math.max(0, outlook.loss - REMOTE_LOSS)
  const excess = Math.sign(value) * Math.max(0, Math.abs(value) - LARGE_LEAD)
  return ATTACK_VALUE * attack + SHARP_GROWTH * sharpnessOf(outlook) * value + LARGE_GROWTH * excess
}

/** The same lines, with estimates that can be compared with those of any other search. */
export function onOneScale(thought: Thought): Thought {
  const { work, outlook } = thought
  const factor = exp(LEAD_DRIFT * log(FITTED_WORK / Math.max(work, LEAST_SCALED_WORK)))
  const shortness = log(LONG_WORK / Math.max(work, WORK_PER_MS)) / log(LONG_WORK / WORK_PER_MS)
  const scaled = (line: Line): Line => {
    if (line.winIn !== null) return line
    const missed = outlook && shortness > 0 ? shortness * missedValue(line.value, outlook) : 0
    return { ...line, value: Math.round(line.value * factor + missed) | 0 }
  }
  return { ...thought, lines: thought.lines.map(scaled) }
}

/** How many value points a far deeper search may well move an estimate that has had this work. */
export function noiseOf(value: number, work: number, outlook: Outlook | undefined): number {
  const settling = SETTLING * log(WORK_PER_MS / Math.max(work, 1))
  const lead = Math.min(MOST_LEAD, Math.abs(value) / NOISY_LEAD)
  return NOISE * (1 + lead) * exp(DOUBT_SLOPE * sharpnessOf(outlook) + settling)
}
