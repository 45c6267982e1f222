// How the main search and the solver share the work. The search pauses now and then, and the solver
// tries to prove a win for whoever is well ahead: of the position, and of each move to be shown.

import { exp } from '../exponent.ts'
import type { Side } from '../packing.ts'
import type { Root, RootMove } from '../root.ts'
import { canMakeFive } from '../rules.ts'
import { LIKELY_WIN, PROVEN, WIN } from '../score.ts'
import { progress } from '../search.ts'
import { workSpent } from '../work.ts'
import { type ForcedLine, findWinByFours, pliesTo } from './find-win.ts'
import { type Claim, hasten, proveClaim, startProof } from './prover.ts'

/** A search that the solver may take turns with. */
export interface Search {
  readonly root: Root
  /** For the search and the solver together. */
  readonly work: number
  /** Whether the root has all the moves that its position calls for. */
  readonly isWhole: boolean
  /** Searches on until this much is spent in all, and says whether the caller's limits allow more. */
  runUntil(limit: number): boolean
}

/** The most of the work that may go into trying every sequence of fours, before anything else. */
const OPENING_FOURS_SHARE = 1 / 8
/** The search pauses for the solver after this share of the work, and each time its own has tripled. */
const PAUSE_SHARE = 1 / 25
const LATEST_PAUSE = 3_000_000
/** The solver gets a turn once either player leads by this much, and this share of what is left. */
const PROMISING = 400
const TURN_SHARE = 0.9
/** At that lead, a turn ends once the proof's number is this many times the square root of its work. */
const HARDEST_WIN = 1280
const HARDEST_LOSS = 960
/** That limit grows e-fold with each such step of the lead, as the search has ever less to decide. */
const LEAD_STEP = 144
/** The easiest proof is often a long way round. The solver may spend this much on cutting it. */
const HASTENING_WORK = 100_000
/** The search, given this share of the work, then finds the quickest. */
const SOLVED_SHARE = 1 / 3

/** Whose win the graph is about, while a later turn can go on with it. */
const pursuit: { winner?: Side } = {}

export const provedValue = ({ winIn }: ForcedLine): number =>
  Math.sign(winIn) * (WIN - pliesTo(winIn))

const isProven = ({ value }: RootMove): boolean => Math.abs(value) > PROVEN
const shownOf = ({ moves, lines }: Root): RootMove[] => moves.slice(0, lines)
const winnerOf = ({ side }: Root, { value }: RootMove): Side => (value > 0 ? side : side ^ 1)
const isPromising = (root: Root, entry: RootMove): boolean =>
  Math.abs(entry.value) >= PROMISING && !isProven(entry) && canMakeFive(winnerOf(root, entry))

/** Whether no move is left that could change which lines are shown, other than by a quicker five. */
const isSettled = (root: Root): boolean =>
  shownOf(root).every(({ value }) => value > PROVEN) || root.moves.every(isProven)

/** Gives a move the solver's result. A win takes its place at once, and the search replaces a loss. */
function adopt({ moves, lines }: Root, solved: ForcedLine): void {
  const index = moves.findIndex(({ move }) => move === solved.line[0])
  if (index < 0 || isProven(moves[index])) return
  const entry = Object.assign(moves[index], {
    value: provedValue(solved),
    isSearched: true,
    solved,
  })
  const place = moves.findIndex(({ value }) => value < entry.value)
  if (solved.winIn > 0 && place >= 0 && place < Math.min(index, lines))
    moves.splice(place, 0, ...moves.splice(index, 1))
}

/** Tries a claim with up to `work`, for as long as a lead of this size makes it worth trying. */
function attempt(claim: Claim, value: number, work: number): ForcedLine | null {
  if (claim.winner !== pursuit.winner) startProof(claim.winner)
  pursuit.winner = claim.winner
  const steps = (Math.abs(value) - PROMISING) / LEAD_STEP
  const hardest = (value > 0 ? HARDEST_WIN : HARDEST_LOSS) * exp(steps)
  return proveClaim(claim, work, Math.max(1, Math.sqrt(work) * hardest))
}

/** The work for one of `parts` turns that are due. */
const turnOf = ({ work }: Search, parts = 1): number =>
  (TURN_SHARE * Math.max(0, work - workSpent())) / parts

/** The quickest proof of a claim that one line's part of the work finds. */
function quickest({ root, work }: Search, claim: Claim, solved: ForcedLine): ForcedLine {
  pursuit.winner = undefined
  return hasten(claim, solved, Math.min((work - workSpent()) / root.lines, HASTENING_WORK))
}

/** The lines to show once every move is proved to lose, `stubborn` being the longest defence. */
function lostLines(search: Search, stubborn: ForcedLine): RootMove[] {
  const { side, moves, lines } = search.root
  const lostBy = (solved: ForcedLine): RootMove => ({
    ...moves[0],
    move: solved.line[0],
    value: provedValue(solved),
    solved,
  })
  const others = moves.filter(({ move }) => move !== stubborn.line[0]).slice(0, lines - 1)
  const proved = others.map((entry) => {
    if (isProven(entry)) return { ...entry }
    const claim = { side, winner: side ^ 1, first: entry.move }
    const solved = attempt(claim, -LIKELY_WIN, turnOf(search))
    return solved ? lostBy(quickest(search, claim, solved)) : { ...entry, value: -LIKELY_WIN }
  })
  return [lostBy(stubborn), ...proved]
}

/** Tries to prove the position won or lost, and returns its lines if it is lost. */
function tryPosition(search: Search): RootMove[] | undefined {
  const { root } = search
  const { side, moves } = root
  const { move, value } = moves[0]
  const claim = { side, winner: winnerOf(root, moves[0]) }
  const easiest = attempt(claim, value, turnOf(search))
  const solved = easiest && quickest(search, claim, easiest)
  if (solved && solved.winIn < 0) return lostLines(search, solved)
  // A turn that fails may still have settled the best move, which takes no work to find out.
  const known = solved ?? attempt({ ...claim, first: move }, value, 0)
  if (known) adopt(root, known)
}

/** Tries to prove each of these moves won or lost. */
function tryMoves(search: Search, entries: RootMove[]): void {
  const { root } = search
  for (const [index, entry] of entries.entries()) {
    if (!isPromising(root, entry)) continue
    const claim = { side: root.side, winner: winnerOf(root, entry), first: entry.move }
    const solved = attempt(claim, entry.value, turnOf(search, entries.length - index))
    // The search needs the work that is left to replace a move that loses.
    const willBeShown = entry.value > 0 || root.moves.length === root.lines
    if (solved) adopt(root, willBeShown ? quickest(search, claim, solved) : solved)
  }
}

/**
 * Runs a search, with turns for the solver. What it proves of single moves goes into the root. If it
 * proves that every move loses, the lines for that are returned, since the search may yet better them.
 */
export function searchWithSolver(search: Search): RootMove[] | undefined {
  const { root, work, isWhole } = search
  pursuit.winner = undefined
  const [first, second] = root.moves
  const byFours =
    !isProven(first) &&
    findWinByFours(root.side, work * OPENING_FOURS_SHARE, second ? undefined : first.move)
  if (byFours) adopt(root, byFours)
  let lost: RootMove[] | undefined
  for (let searched = 0; !lost && !isSettled(root);) {
    const step = Math.max(2 * searched, Math.min(work * PAUSE_SHARE, LATEST_PAUSE))
    searched += step
    if (!search.runUntil(workSpent() + step)) return undefined
    const isPaused = progress.stopped
    const shown = shownOf(root)
    if (isWhole && isPromising(root, shown[0])) lost = tryPosition(search)
    if (!lost) tryMoves(search, shown.slice(isWhole && !isProven(shown[0]) ? 1 : 0))
    if (!isPaused) return lost
  }
  if (lost || shownOf(root).some(({ solved }) => solved)) root.shortening = work * SOLVED_SHARE
  search.runUntil(workSpent() + work * SOLVED_SHARE)
  return lost
}
