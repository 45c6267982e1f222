// Runs the engine within a manager's limits. The engine plans its search by an amount of work, so the
// time is turned into work at this machine's speed, and the clock cuts short a plan that was too bold.
import { type Thought, think } from '#engine'
import type { Search } from '../../coach/swap2/decide.ts'
import { WORK_PER_MS } from '../../engine/budget.ts'
import type { Position } from '../../game/position.ts'
import { EMPTY } from '../../game/stones.ts'
import { findThreats, isFour } from '../../game/threats.ts'
import { Clock } from './clock.ts'

/** Enough to see a five, or the block of a four. */
const GLANCE_WORK = 2000
/** About ten hours, which is as good as endless. */
const MOST_WORK = 1e12
/** A little more work than a node usually takes. */
const WORK_PER_NODE = 45
/** The most nodes that pass between two of the engine's polls. */
const NODES_A_POLL = 2000
/** Until the speed has been measured, a fast machine is assumed. */
const HOPED_WORK_PER_MS = 2 * WORK_PER_MS
/** The weight of the last search in the estimate of the speed. */
const LEARNING_RATE = 0.3
/** A search shorter than this says little about the speed. */
const TELLING_MS = 3

/** How a search is followed from outside. */
export interface Watch {
  /** Polled during the search: whether the manager wants the move now. */
  isStopped(): boolean
  /** Called after each iteration, and with the final thought. */
  show(thought: Thought, elapsedMs: number): void
}

const countEmpty = ({ cells }: Position): number => cells.filter((cell) => cell === EMPTY).length

/** There is a five to make or a four to block, or the board is empty or has one point left. */
function isForced(position: Position): boolean {
  const empty = countEmpty(position)
  if (empty === 1 || empty === position.size ** 2) return true
  return findThreats(position).some(isFour)
}

/** For a count that is read at intervals: whether one more step like the last would reach `limit`. */
function nearing(limit: number): (count: number) => boolean {
  let last = 0
  return (count) => {
    const next = 2 * count - last
    last = count
    return next >= limit
  }
}

export class Thinker {
  readonly clock = new Clock()
  private readonly limits = new Map<string, number>()
  private workPerMs?: number

  /** Takes an `INFO` line. A limit of 0 or less is none. */
  inform(key: string, value: number): void {
    this.clock.inform(key, value)
    if (value > 0) this.limits.set(key, value)
    else this.limits.delete(key)
  }

  /** The best lines of a position that is still being played. */
  choose(position: Position, lines: number, watch: Watch): Thought {
    return this.spend(position, watch, (search) =>
      search(position, lines === 1 && isForced(position) ? 0 : 1, { lines }),
    )
  }

  /** Lends one move's allowance to `decide`, which may split it among several searches. */
  spend<Result>(position: Position, watch: Watch, decide: (search: Search) => Result): Result {
    const fixedWork = this.limits.get('max_work')
    if (!fixedWork) return this.spendTime(position, watch, decide)
    return decide((stones, share, options) =>
      think(stones, { ...options, work: shareOf(fixedWork, share) }),
    )
  }

  private spendTime<Result>(
    position: Position,
    watch: Watch,
    decide: (search: Search) => Result,
  ): Result {
    const start = performance.now()
    const elapsed = () => performance.now() - start
    const searchMs = this.clock.searchMs(countEmpty(position) / 2, this.limits.has('max_node'))
    const mostNodes = this.limits.get('max_node') ?? Number.POSITIVE_INFINITY
    const speed = this.workPerMs ?? HOPED_WORK_PER_MS
    const work = Math.min(searchMs * speed, mostNodes * WORK_PER_NODE, MOST_WORK)
    const isTimeUp = nearing(searchMs)
    const areNodesUp = (nodes: number) => nodes + NODES_A_POLL >= mostNodes
    const done = { nodes: 0, work: 0 }

    const result = decide((stones, share, options) => {
      const thought = think(stones, {
        ...options,
        work: shareOf(work, share),
        maxDepth: this.limits.get('max_depth'),
        interrupt: (nodes) =>
          isTimeUp(elapsed()) || areNodesUp(done.nodes + nodes) || watch.isStopped(),
        onDepth: (soFar) => watch.show(soFar, elapsed()),
      })
      watch.show(thought, elapsed())
      done.nodes += thought.nodes
      done.work += thought.work
      return thought
    })

    this.learnSpeed(done.work, elapsed())
    this.clock.charge(elapsed())
    return result
  }

  private learnSpeed(work: number, ms: number): void {
    if (ms < TELLING_MS || work < 10 * GLANCE_WORK) return
    const known = this.workPerMs ?? work / ms
    this.workPerMs = known + LEARNING_RATE * (work / ms - known)
  }
}

const shareOf = (work: number, share: number): number =>
  Math.max(GLANCE_WORK, Math.floor(work * share))
