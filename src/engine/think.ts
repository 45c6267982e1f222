// The engine's front door: a position and an amount of work in, the best lines out.

import type { Point } from '../game/point.ts'
import type { Stones } from '../game/stones.ts'
import { setUp } from './board.ts'
import { exp } from './exponent.ts'
import { leadWithKnownMove, type Memory, openTable, recall, remember } from './memory.ts'
import { network } from './network/network.ts'
import { type Outlook, outlookFor } from './outlook.ts'
import type { Side } from './packing.ts'
import { adoptWin, bestMoves, deepen, type Root, type RootMove, SHORTENING_WORK } from './root.ts'
import { type Choice, rootMoves } from './root-moves.ts'
import { canMakeFive } from './rules.ts'
import { clamp, FORCED_VALUE, LIKELY_WIN, ODDS_FACTOR, PROVEN, valueOfWin, WIN } from './score.ts'
import { progress, startSearch } from './search.ts'
import { findWinByFours } from './solver/find-win.ts'
import { prove, shorten, startProof, type Verdict } from './solver/prover.ts'
import { expectedLine, provenLine } from './variation.ts'
import { type LeafWatcher, watched } from './watched.ts'
import { windows } from './window-evaluator.ts'
import {
  allowWork,
  CLOSING_SHARE,
  startMeter,
  unmetered,
  wasInterrupted,
  workSpent,
} from './work.ts'

export interface ThinkOptions extends Choice {
  /** Units of work to spend. Any amount gives a legal move that takes a five or blocks a four. */
  work: number
  /** `network` by default. */
  evaluator?: 'network' | 'windows'
  /**
   * Shares what is learnt with the other searches that are given this memory. The answer then
   * depends on those that came before it, and on no others.
   */
  memory?: Memory
  /** Stop after this many iterations. */
  maxDepth?: number
  /** Told of each completed iteration, whose proven lines may stop short of the five. It must not search. */
  onDepth?(thought: Thought): void
  /** Asked about once a millisecond, with the nodes so far. The search ends when it says yes. */
  interrupt?(nodes: number): boolean
  /** Told of each position that the main search evaluates, for training. It must not search. */
  onLeaf?: LeafWatcher
}

export interface Line {
  move: Point
  /** 200 times the log-odds that the side to move wins, and ±10,000 when that is proven. */
  value: number
  /** Proven: five by the mover's nth move at the latest, or by the opponent's if negative. */
  winIn: number | null
  pv: Point[]
}

export interface Thought {
  /** Best first. */
  lines: Line[]
  /** Completed iterations. */
  depth: number
  nodes: number
  /** The work that was spent. */
  work: number
  /** Of the position itself, once a search with the network has ended. */
  outlook?: Outlook
}

/** What even the smallest search may add to its work, to score its lines and to read them. */
const CLOSING_WORK = 1000
/** The most of the work that may go into trying every sequence of fours, before anything else. */
const FOURS_SHARE = 1 / 8
/** The share of the work that may go into bettering the solver's win. */
const SOLVED_SHARE = 1 / 3
const NO_LIMIT = Number.POSITIVE_INFINITY

/** The search pauses for the solver after this share of the work, and each time its own has tripled. */
const PAUSE_SHARE = 1 / 25
const LATEST_PAUSE = 3_000_000
/** The solver gets a turn once either player leads by this much, and this share of what is left. */
const PROMISING = 400
const TURN_SHARE = 0.9
/** At that lead, a turn ends once the proof's number is this many times the root of its work. */
const HARDEST_WIN = 640
const HARDEST_LOSS = 320
/** That limit grows e-fold with each such step of the lead, as the search has ever less to decide. */
const LEAD_STEP = 144
/** Looking for a shorter proof takes it at most this work. */
const SHORTER_WORK = 100_000

/** How far a search got, and the solver's verdict if it reached one. */
interface Outcome {
  depth: number
  verdict?: Verdict
}

function provenAs(move: Point, value: number, pv: Point[]): Line {
  const moves = Math.ceil((WIN - Math.abs(value)) / 2)
  return { move, value: Math.sign(value) * FORCED_VALUE, winIn: Math.sign(value) * moves, pv }
}

function estimated(side: Side, { move, value }: RootMove): Line {
  // A player with no window left cannot be ahead, whatever the evaluator says.
  const most = canMakeFive(side) ? LIKELY_WIN : 0
  const least = canMakeFive(side ^ 1) ? -LIKELY_WIN : 0
  const bounded = Math.max(least, Math.min(most, Math.round(value * ODDS_FACTOR))) | 0
  return { move, value: bounded, winIn: null, pv: expectedLine(side, move) }
}

/** A result counts as proven only along with its line: the table's, or else the solver's. */
function describe(side: Side, entry: RootMove): Line {
  const { move, value, solved } = entry
  const isAsSolved = solved && value === valueOfWin(solved.winIn)
  const pv = !isAsSolved && Math.abs(value) > PROVEN && provenLine(side, move, value)
  if (pv) return provenAs(move, value, pv)
  if (solved) return { move, value: FORCED_VALUE, winIn: solved.winIn, pv: solved.line }
  return estimated(side, entry)
}

function thoughtSoFar({ side, moves, lines }: Root, depth: number): Thought {
  const glimpse = (entry: RootMove): Line =>
    Math.abs(entry.value) > PROVEN
      ? provenAs(entry.move, entry.value, entry.solved?.line ?? expectedLine(side, entry.move))
      : estimated(side, entry)
  return {
    lines: moves.slice(0, lines).map(glimpse),
    depth,
    nodes: progress.nodes,
    work: Math.ceil(workSpent()),
  }
}

/** The search's line if it proves as quick a five as the solver's, and else the solver's. */
function quickerOf(searched: Line, { plies, line }: Verdict): Line {
  if (searched.winIn !== null && Math.abs(searched.winIn) <= (plies + 1) >> 1) return searched
  return provenAs(line[0], plies & 1 ? WIN - plies : plies - WIN, line)
}

/** A line's value as the table may hold it. It could not read a proof of the solver's, so that is only likely. */
function tableValue({ move, value, solved }: RootMove, line: Line): number {
  const isSearched = !solved && move === line.move && Math.abs(value) > PROVEN
  if (line.winIn === null) return clamp(value, LIKELY_WIN)
  return isSearched ? value : Math.sign(line.winIn) * LIKELY_WIN
}

/** Searches on from an iteration until `limit` work is spent in all, and returns the depth reached. */
function searchUntil(root: Root, options: ThinkOptions, from: number, limit: number): number {
  const { onDepth } = options
  const isDead = !canMakeFive(0) && !canMakeFive(1)
  const maxDepth = isDead ? 1 : (options.maxDepth ?? Number.POSITIVE_INFINITY)
  const report = (depth: number) => onDepth && unmetered(() => onDepth(thoughtSoFar(root, depth)))
  progress.stopped = false
  allowWork(Math.min(limit, Math.max(options.work, workSpent() + CLOSING_WORK)))
  return deepen(root, from, maxDepth, report)
}

/** Searches with pauses, in which the solver tries to prove a win for whoever is well ahead. */
function searchWithSolver(root: Root, options: ThinkOptions): Outcome {
  const { work, only, except } = options
  const { side, moves } = root
  let winner: Side | undefined
  let depth = 0
  for (let searched = 0; ;) {
    const step = Math.max(2 * searched, Math.min(work * PAUSE_SHARE, LATEST_PAUSE))
    searched += step
    depth = searchUntil(root, options, depth, workSpent() + step)
    if (!progress.stopped || workSpent() >= work || wasInterrupted()) return { depth }
    const { move, value } = moves[0]
    const lead = Math.abs(value)
    // Among some moves only, the solver is asked about the best, whose loss says nothing of the others.
    const first = only || except ? move : undefined
    if (lead < PROMISING || lead > PROVEN) continue
    if (value < 0 && first !== undefined && only?.length !== 1) continue
    const claim = { side, winner: value > 0 ? side : side ^ 1, first }
    if (claim.winner !== winner) startProof(claim.winner)
    winner = claim.winner
    const turn = TURN_SHARE * (work - workSpent())
    const hardest = (value > 0 ? HARDEST_WIN : HARDEST_LOSS) * exp((lead - PROMISING) / LEAD_STEP)
    const verdict = prove(claim, turn, Math.sqrt(turn) * hardest)
    if (!verdict) continue
    // The easiest proof is often a long way round. The solver soon cuts it by a few moves, and the
    // search, given longer, finds the quickest.
    const shorter = shorten(claim, verdict, Math.min(work - workSpent(), SHORTER_WORK))
    depth = searchUntil(root, options, depth, workSpent() + work * SOLVED_SHARE)
    return { depth, verdict: shorter }
  }
}

/** Searches the root in the way that the options allow. */
function searchRoot(root: Root, options: ThinkOptions): Outcome {
  const { work, only, evaluator = 'network' } = options
  const maySolve = () => evaluator === 'network' && Math.abs(root.moves[0].value) < PROVEN
  const sole = only?.length === 1 ? only[0] : undefined
  const win = maySolve() && findWinByFours(root.side, work * FOURS_SHARE, sole)
  // It may be a long way round, so the search goes on to look for a quicker.
  if (win && adoptWin(root, win)) root.shortening = work * SOLVED_SHARE
  return maySolve() && root.lines === 1
    ? searchWithSolver(root, options)
    : { depth: searchUntil(root, options, 0, NO_LIMIT) }
}

/**
 * Searches a position that has no five and at least one empty point. The same arguments always
 * give the same answer.
 *
 * @example think(fromMoves(readMoveList('h8 i9'), DEFAULT_VARIANT), { work: 100_000 }).lines[0].move
 */
export function think(stones: Stones, options: ThinkOptions): Thought {
  const { work, interrupt, onLeaf, memory, only, except, variety } = options
  startMeter(stones.size, interrupt && (() => interrupt(progress.nodes)))
  const side = setUp(stones)
  const evaluator = options.evaluator === 'windows' ? windows : network
  const isRecalled = memory && recall(memory, stones, options.evaluator ?? 'network', work)
  if (!isRecalled) openTable(work)
  startSearch(onLeaf ? watched(evaluator, onLeaf) : evaluator, stones)
  const moves = rootMoves(side, options)
  leadWithKnownMove(moves)
  const count = Math.min(options.lines ?? 1, moves.length)
  const root = { side, moves, lines: count, shortening: SHORTENING_WORK }
  const { depth, verdict }: Outcome = count > 0 ? searchRoot(root, options) : { depth: 0 }
  allowWork(Math.min(work, workSpent()) + work * CLOSING_SHARE + CLOSING_WORK)
  const best = bestMoves(root)
  const lines = best.map((entry) => describe(side, entry))
  if (verdict) lines[0] = quickerOf(lines[0], verdict)
  if (isRecalled && !only && !except && !variety)
    remember(side, lines[0].move, tableValue(best[0], lines[0]), depth)
  // A proof whose line could not be read has become an estimate, which may change the order.
  if (!variety) lines.sort((a, b) => b.value - a.value)
  const outlook = evaluator === network ? outlookFor(side) : undefined
  return { lines, depth, nodes: progress.nodes, work: Math.ceil(workSpent()), outlook }
}
