// The transposition table: buckets of two entries, checked against the whole 64-bit hash. It is
// allocated once, and a search uses only as much as its budget can fill.

import { hashHigh, hashLow, stoneCount } from './board.ts'
import { lastingTable } from './lasting.ts'
import { NO_POINT, POINT_BITS, pack, pointOf, rankOf } from './packing.ts'
import { PROVEN } from './score.ts'
import { spend } from './work.ts'

export const NO_ENTRY = -1

/** What an entry's value says: a bit for "at least", a bit for "at most", or both. */
export const LOWER = 1
export const UPPER = 2

/** The deepest search that an entry can record. */
export const MOST_DEPTH = 8191

/** How many of a position's likeliest moves its entry keeps. */
export const SHORTLIST = 7

// An entry is eight integers: the hash's two, `value << 16 | evaluation`, and
// `depth << 10 | doubts << 2 | bound` packed with the move. The rest are halves: first
// `threat << 10 | cost << 4 | count`, and then each move of the shortlist packed with its gap.
const ENTRY = 8
const SCORES = 2
const DETAILS = 3
const MOVES = 4
/** Gaps and costs are kept in these units. */
const UNIT = 16
const MOST_GAP_UNITS = 127
const MOST_COST_UNITS = 63
const FEWEST_ENTRIES = 1 << 9
export const MOST_ENTRIES = 1 << 18
export const WORK_PER_ENTRY = 100
/** A proof outlives deeper guesses, since the line to the five is read from the table. */
const PROOF_PRIORITY = 1024

const entries = lastingTable(MOST_ENTRIES * ENTRY)
const halves = new Uint16Array(entries.buffer)
const inUse = new Int32Array(2)
const FIRST_WORD = 0
const BUCKET_MASK = 1

/** How many entries this much work can fill. */
export function entriesFor(work: number): number {
  let count = FEWEST_ENTRIES
  while (count < MOST_ENTRIES && count * WORK_PER_ENTRY < work) count *= 2
  return count
}

const wordsInUse = (): Int32Array => entries.subarray(inUse[FIRST_WORD], bucketOf(-1) + 2 * ENTRY)

/** Confines the table to `count` entries, a power of two, and returns their words. */
export function useEntries(first: number, count: number): Int32Array {
  inUse[FIRST_WORD] = first * ENTRY
  inUse[BUCKET_MASK] = count / 2 - 1
  return wordsInUse()
}

export function clearTable(): void {
  spend((wordsInUse().fill(0).length / ENTRY) >> 4)
}

/** Makes every entry claim less, so that old ones give way to new. */
export function halveDepths(): void {
  const end = bucketOf(-1) + 2 * ENTRY
  for (let entry = inUse[FIRST_WORD]; entry < end; entry += ENTRY)
    entries[entry + DETAILS] -= (depthOf(entry) >> 1) << (10 + POINT_BITS)
  spend(inUse[BUCKET_MASK] >> 2)
}

const detailsOf = (entry: number): number => entries[entry + DETAILS] >>> POINT_BITS

const shortlistOf = (entry: number): number => halves[2 * (entry + MOVES)]

export const evaluationOf = (entry: number): number => (entries[entry + SCORES] << 16) >> 16
export const moveOf = (entry: number): number => pointOf(entries[entry + DETAILS])
export const boundOf = (entry: number): number => detailsOf(entry) & 3
export const doubtsOf = (entry: number): number => (detailsOf(entry) >> 2) & 255
export const depthOf = (entry: number): number => detailsOf(entry) >> 10

export const hasShortlist = (entry: number): boolean => shortlistOf(entry) !== 0
/** The plies of the opponent's win by fours, or 0. */
export const threatOf = (entry: number): number => shortlistOf(entry) >> 10
/** What the position's likeliest move costs. */
export const costOf = (entry: number): number =>
  UNIT * ((shortlistOf(entry) >> 4) & MOST_COST_UNITS)
/** How many moves the position calls for, up to one more than the shortlist holds. */
export const moveCountOf = (entry: number): number => shortlistOf(entry) & 15

/** A move of the shortlist, packed with minus its gap. */
export function shortlisted(entry: number, index: number): number {
  const half = halves[2 * (entry + MOVES) + 1 + index]
  return pack(0 - UNIT * rankOf(half), pointOf(half))
}

const inUnits = (amount: number, most: number): number =>
  Math.min(most, ((amount + UNIT / 2) / UNIT) | 0)

/** Keeps the likeliest of `count` moves, given in order, packed with their logits. */
export function storeShortlist(
  entry: number,
  likeliest: Int32Array,
  count: number,
  threat: number,
  cost: number,
): void {
  const at = 2 * (entry + MOVES)
  halves[at] =
    (threat << 10) | (inUnits(cost, MOST_COST_UNITS) << 4) | Math.min(count, SHORTLIST + 1)
  for (let i = 0; i < Math.min(count, SHORTLIST); i++) {
    const gap = rankOf(likeliest[0]) - rankOf(likeliest[i])
    halves[at + 1 + i] = pack(inUnits(gap, MOST_GAP_UNITS), pointOf(likeliest[i]))
  }
}

/** Moves a proof's five this many plies further off. Entries count from their own position. */
const delay = (value: number, plies: number): number =>
  value > PROVEN ? value - plies : value < -PROVEN ? value + plies : value

export const scoreOf = (entry: number, ply: number): number =>
  delay(entries[entry + SCORES] >> 16, ply)

const isProof = (value: number, bound: number): boolean =>
  bound === LOWER ? value > PROVEN : bound === UPPER && value < -PROVEN

export const holdsProof = (entry: number): boolean => isProof(scoreOf(entry, 0), boundOf(entry))

/** Where the bucket for the low half of a hash begins. */
const bucketOf = (low: number): number => inUse[FIRST_WORD] + (low & inUse[BUCKET_MASK]) * 2 * ENTRY

const touched = new Int32Array(1)

/** Reads the bucket that a position will need, so that it arrives from memory while the move is played. */
export function fetchAhead(low: number): void {
  touched[0] = entries[bucketOf(low)]
}

const matches = (entry: number, count: number): boolean =>
  entries[entry + 1] === hashHigh[count] && entries[entry] === hashLow[count]

/** The entry of the position on the board, valid until another is created. */
export function probe(): number {
  const count = stoneCount()
  const first = bucketOf(hashLow[count])
  return matches(first, count) ? first : matches(first + ENTRY, count) ? first + ENTRY : NO_ENTRY
}

const priorityOf = (entry: number): number =>
  entries[entry] === 0 ? -1 : depthOf(entry) + (holdsProof(entry) ? PROOF_PRIORITY : 0)

/** Records a position that has just been met: its evaluation, and nothing searched. */
export function create(evaluation: number, doubts: number): number {
  const count = stoneCount()
  const first = bucketOf(hashLow[count])
  const entry = priorityOf(first) <= priorityOf(first + ENTRY) ? first : first + ENTRY
  entries[entry] = hashLow[count]
  entries[entry + 1] = hashHigh[count]
  entries[entry + SCORES] = evaluation & 0xffff
  entries[entry + DETAILS] = pack(doubts << 2, NO_POINT)
  entries[entry + MOVES] = 0
  return entry
}

/** The position's entry, made again if searching its moves has pushed it out. */
export function reclaim(evaluation: number, doubts: number): number {
  const entry = probe()
  return entry === NO_ENTRY ? create(evaluation, doubts) : entry
}

/** Records a search in its position's entry. Only a shorter proof replaces a proof. */
export function store(
  entry: number,
  value: number,
  bound: number,
  move: number,
  depth: number,
  ply: number,
): void {
  const own = delay(value, 0 - ply)
  const isShorter = isProof(own, bound) && Math.abs(own) >= Math.abs(scoreOf(entry, 0))
  if (holdsProof(entry) && !isShorter) return
  entries[entry + SCORES] = (own << 16) | (entries[entry + SCORES] & 0xffff)
  const details = (Math.min(MOST_DEPTH, depth) << 10) | (doubtsOf(entry) << 2) | bound
  entries[entry + DETAILS] = pack(details, move)
}
