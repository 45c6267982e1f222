// The engine's front door: a position and an amount of work in, the best lines out.

import type { Point } from '../game/point.ts'
import type { Stones } from '../game/stones.ts'
import { setUp } from './board.ts'
import { leadWithKnownMove, type Memory, openTable, recall, remember } from './memory.ts'
import { network } from './network/network.ts'
import { type Outlook, outlookFor } from './outlook.ts'
import type { Side } from './packing.ts'
import { bestMoves, deepen, type Root, type RootMove, SHORTENING_WORK } from './root.ts'
import { type Choice, rootMoves } from './root-moves.ts'
import { canMakeFive } from './rules.ts'
import { clamp, FORCED_VALUE, LIKELY_WIN, ODDS_FACTOR, PROVEN, WIN } from './score.ts'
import { progress, startSearch } from './search.ts'
import { provedValue, searchWithSolver } from './solver/turns.ts'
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
  const isSearched = Math.abs(value) > PROVEN && !(solved && value === provedValue(solved))
  const pv = isSearched && provenLine(side, move, value)
  if (pv) return provenAs(move, value, pv)
  return solved ? provenAs(move, provedValue(solved), solved.line) : estimated(side, entry)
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

/** A line's value as the table may hold it. It could not read a proof of the solver's, so that is only likely. */
function tableValue({ move, value, solved }: RootMove, line: Line): number {
  const isSearched = !solved && move === line.move && Math.abs(value) > PROVEN
  if (line.winIn === null) return clamp(value, LIKELY_WIN)
  return isSearched ? value : Math.sign(line.winIn) * LIKELY_WIN
}

/** Searches the root in the way that the options allow. */
function searchRoot(root: Root, options: ThinkOptions): { depth: number; lost?: RootMove[] } {
  const { work, only, except, onDepth, evaluator = 'network' } = options
  const isDead = !canMakeFive(0) && !canMakeFive(1)
  const maxDepth = isDead ? 1 : (options.maxDepth ?? Number.POSITIVE_INFINITY)
  const report = (done: number) => onDepth && unmetered(() => onDepth(thoughtSoFar(root, done)))
  let depth = 0
  function runUntil(limit: number): boolean {
    progress.stopped = false
    allowWork(Math.min(limit, Math.max(work, workSpent() + CLOSING_WORK)))
    depth = deepen(root, depth, maxDepth, report)
    return depth < maxDepth && workSpent() < work && !wasInterrupted()
  }
  if (evaluator === 'windows') runUntil(Number.POSITIVE_INFINITY)
  const isWhole = !only && !except
  const lost =
    evaluator === 'network' ? searchWithSolver({ root, work, isWhole, runUntil }) : undefined
  return { depth, lost }
}

/** The search's lines if they prove as quick a loss as the solver's do, and else the solver's. */
function quickerOf(searched: Line[], solved: Line[]): Line[] {
  const longest = Math.min(...solved.map(({ winIn }) => winIn ?? 0))
  return searched.every(({ winIn }) => winIn !== null && winIn >= longest) ? searched : solved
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
  const { depth, lost } = count > 0 ? searchRoot(root, options) : { depth: 0 }
  allowWork(Math.min(work, workSpent()) + work * CLOSING_SHARE + CLOSING_WORK)
  const best = bestMoves(root)
  const linesOf = (entries: RootMove[]) => entries.map((entry) => describe(side, entry))
  const lines = lost ? quickerOf(linesOf(best), linesOf(lost)) : linesOf(best)
  if (isRecalled && !only && !except && !variety)
    remember(side, lines[0].move, tableValue(best[0], lines[0]), depth)
  // A proof whose line could not be read has become an estimate, which may change the order.
  if (!variety) lines.sort((a, b) => b.value - a.value || (a.winIn ?? 0) - (b.winIn ?? 0))
  const outlook = evaluator === network ? outlookFor(side) : undefined
  return { lines, depth, nodes: progress.nodes, work: Math.ceil(workSpent()), outlook }
}
