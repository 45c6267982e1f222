// Iterative deepening over the root's moves, which stay in order, best first.

import type { Point } from '../game/point.ts'
import { countOf, MAKES_FIVE, play, undo } from './board.ts'
import { shareOf } from './margins.ts'
import type { Side } from './packing.ts'
import { forcedReply, LOST } from './rules.ts'
import { clamp, FOUL, LIKELY_WIN, MOST_EVALUATION, PROVEN, WIN } from './score.ts'
import { progress, searchMove } from './search.ts'
import type { ForcedLine } from './solver/find-win.ts'
import { MOST_DEPTH } from './table.ts'
import { tuning } from './tuning.ts'
import { DOUBLE_PLIES } from './vcf.ts'
import { isOutOfWork, spend, workSpent } from './work.ts'

export interface RootMove {
  readonly move: Point
  /** How far its policy logit is below the likeliest move's. */
  readonly gap: number
  /** Added to an undecided value, to vary the play. */
  readonly bonus: number
  /** Exact for the best lines, and for others the most that they were last seen to be worth. */
  value: number
  isSearched: boolean
  /** The solver's result, whose line the table does not hold. */
  solved?: ForcedLine
}

export interface Root {
  readonly side: Side
  readonly moves: RootMove[]
  /** How many moves need an exact value. */
  readonly lines: number
  /** Once the result is proven, the search for a quicker five gets this much more work. */
  shortening: number
}

export const SHORTENING_WORK = 60_000
const SHORTENING_ITERATIONS = 4

const isProven = ({ value }: RootMove): boolean => Math.abs(value) > PROVEN
const isLost = ({ value }: RootMove): boolean => value <= -LIKELY_WIN

/** What moves are ranked by. */
const worthOf = ({ value, bonus }: RootMove): number =>
  Math.abs(value) >= LIKELY_WIN ? value : value + bonus
const byWorth = (a: RootMove, b: RootMove): number => worthOf(b) - worthOf(a)

/** Finds a move's value, in ever wider windows around its last. A rise is followed up less deeply. */
function score({ side }: Root, entry: RootMove, fullDepth: number): void {
  let depth = fullDepth
  let width = entry.isSearched ? tuning.aspiration : 2 * LIKELY_WIN
  let alpha = Math.max(entry.value - width, -LIKELY_WIN)
  let beta = Math.min(entry.value + width, LIKELY_WIN)
  for (;;) {
    const value = searchMove(side, entry.move, depth, alpha, beta, 0)
    if (progress.stopped) return
    entry.value = value
    entry.isSearched = true
    if (Math.abs(value) >= LIKELY_WIN || (value > alpha && value < beta)) return
    width *= 2
    if (value <= alpha) alpha = Math.max(value - width, -LIKELY_WIN)
    else {
      beta = Math.min(value + width, LIKELY_WIN)
      depth = Math.max(0, depth - tuning.riseCost)
    }
  }
}

/** Tries to prove a likely result, or to bring a proven five nearer, and says if it did. */
function prove({ side }: Root, entry: RootMove, depth: number): boolean {
  const isWin = entry.value > 0
  const alpha = isWin ? entry.value : entry.value - 1
  const value = searchMove(side, entry.move, depth, alpha, alpha + 1, 0)
  if (progress.stopped || value > alpha !== isWin) return false
  entry.value = value
  return true
}

/** Whether a move beats `rival`, first at its own reduced depth and then at the full one. */
function beats(root: Root, entry: RootMove, rival: RootMove, depth: number, cost: number): boolean {
  const alpha = Math.abs(rival.value) >= LIKELY_WIN ? rival.value : worthOf(rival) - entry.bonus
  let value = searchMove(root.side, entry.move, depth - cost, alpha, alpha + 1, 0)
  if (value > alpha && cost > 0)
    value = searchMove(root.side, entry.move, depth, alpha, alpha + 1, 0)
  if (progress.stopped) return false
  // Short of a proven rival, a value that looks like a win is only a bound.
  entry.value = value > alpha ? value : Math.min(value, LIKELY_WIN)
  entry.isSearched = true
  return value > alpha
}

/** Gives the move at `index` the place of the first line that is worth less. */
function promote({ moves, lines }: Root, index: number): void {
  const entry = moves[index]
  let place = 0
  while (place < Math.min(index, lines) && worthOf(moves[place]) >= worthOf(entry)) place++
  if (place === lines) return
  for (let at = index; at > place; at--) moves[at] = moves[at - 1]
  moves[place] = entry
}

function iterate(root: Root, depth: number): void {
  const { moves, lines } = root
  let forgiven = Number.MAX_SAFE_INTEGER
  for (let index = 0; index < moves.length && !progress.stopped; index++) {
    const entry = moves[index]
    const rival = moves[lines - 1]
    if (index < lines || isLost(rival)) {
      if (!isProven(entry)) score(root, entry, depth)
      if (!isLost(entry)) forgiven = Math.min(forgiven, entry.gap)
    } else {
      if (entry.value < -PROVEN) continue
      const cost = shareOf(Math.max(0, entry.gap - forgiven), tuning.rootGapShare)
      if (depth - cost < -tuning.rootSlack || !beats(root, entry, rival, depth, cost)) continue
      if (!isProven(entry)) score(root, entry, depth)
    }
    if (entry.value >= LIKELY_WIN) prove(root, entry, depth)
    if (!progress.stopped || !isLost(entry)) promote(root, index)
  }
}

/** When a line to be shown is lost, so is every later move. Finds the ones that resist longest. */
function proveLosses(root: Root, depth: number): void {
  const { moves, lines } = root
  while (isLost(moves[lines - 1])) {
    let isQuicker = false
    for (let index = 0; index < lines; index++) {
      if (moves[index].value > FOUL && isLost(moves[index]) && prove(root, moves[index], depth))
        isQuicker = true
    }
    if (!isQuicker) return
    spend(moves.length)
    moves.sort(byWorth)
    if (isOutOfWork()) progress.stopped = true
    if (progress.stopped) return
  }
}

/** Searches on from iteration `from` until the work runs out, and returns how many are complete. */
export function deepen(
  root: Root,
  from: number,
  mostIterations: number,
  report: (done: number) => void,
): number {
  const { moves, lines } = root
  let done = from
  let last = Math.min(mostIterations, Math.floor(MOST_DEPTH / tuning.iterationStep))
  let provenAt = -1
  // Nothing is quicker than a five now, or than a double when there is no five.
  if (moves[lines - 1].value >= WIN - DOUBLE_PLIES) return done
  while (done < last) {
    iterate(root, done * tuning.iterationStep)
    if (!progress.stopped) proveLosses(root, done * tuning.iterationStep)
    if (progress.stopped) break
    spend(moves.length >> 2)
    report(++done)
    if (!moves.slice(0, lines).every(isProven)) continue
    if (provenAt < 0) provenAt = workSpent()
    if (workSpent() - provenAt > root.shortening) break
    last = Math.min(last, done + SHORTENING_ITERATIONS)
  }
  return done
}

/** A move's value by the fours on the board and the evaluator alone, when no work is left to search. */
function glance(side: Side, move: Point): number {
  play(side, move)
  let value = 2 - WIN
  if (countOf(side ^ 1, MAKES_FIVE) === 0) {
    const evaluation = clamp(progress.evaluator.value(side ^ 1), MOST_EVALUATION)
    value = forcedReply(side ^ 1) === LOST ? WIN - DOUBLE_PLIES : 0 - evaluation
  }
  undo()
  return value
}

/**
 * The best lines. A move that was just refuted gives way to one that there was no time to refute,
 * though that is likely to lose as well.
 */
export function bestMoves(root: Root): RootMove[] {
  const { moves, lines } = root
  const best: RootMove[] = []
  let most = WIN
  for (const entry of moves) {
    if (best.length === lines) break
    progress.stopped = false
    if (!entry.isSearched) score(root, entry, 0)
    if (!entry.isSearched) entry.value = Math.min(most, glance(root.side, entry.move))
    if (!isLost(entry)) best.push(entry)
    else if (best.length === 0) most = 1 - LIKELY_WIN
  }
  return [...best, ...moves.filter(isLost)].sort(byWorth).slice(0, lines)
}
