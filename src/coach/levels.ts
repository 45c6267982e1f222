import type { ThinkOptions } from '#engine'
import { WORK_PER_MS } from '../engine/budget.ts'
import { centreOf, type Point, shifted } from '../game/point.ts'
import type { Position } from '../game/position.ts'
import { scramble, seededRandom } from '../game/random.ts'
import { isStone, OFF_BOARD } from '../game/stones.ts'
import type { Threat } from '../game/threats.ts'
import { glance, learnersGlance } from './glance.ts'
import { judgePosition } from './judgement.ts'
import { searchWork } from './overhead.ts'
import { explainMove, type Reason } from './reasons.ts'
import { type Level, MOST_SKILL } from './scale.ts'
import { habitsOf } from './skills.ts'
import { type Survey, stepFrom, survey } from './step.ts'

/** A named level, or a skill from 1 to `MOST_SKILL`, which is `expert`. */
export type Strength = { level: Level } | { skill: number }

export type TurnOptions = Strength & {
  /** Varies the play. With 0, `expert` plays exactly the best move that analysis finds. */
  seed: number
  /** The most search work to spend. Only the strongest use more than a few milliseconds' worth. */
  work: number
}

/** A move, and the position and threats after it. The move is null if the game was over. */
export interface Turn {
  move: Point | null
  reason: Reason | null
  position: Position
  threats: Threat[]
  depth: number
  nodes: number
}

interface Choice {
  move: Point
  winIn: number | null
  depth: number
  nodes: number
}

/** How a level searches. `spread` is how many value points it may give up for variety. */
type Style = Omit<ThinkOptions, 'variety' | 'except'> & { spread: number }

const STYLES: Record<Exclude<Level, 'easy'>, Style> = {
  medium: { evaluator: 'windows', maxDepth: 1, work: WORK_PER_MS, spread: 70 },
  hard: { evaluator: 'windows', work: 3 * WORK_PER_MS, spread: 30 },
  expert: { evaluator: 'network', work: Number.POSITIVE_INFINITY, spread: 20 },
}

/** A seeded first move is at most this far from the centre, and this far from the edge. */
const OPENING_REACH = 2
const OPENING_MARGIN = 3

/**
 * Plays one move at a level or a skill.
 * @example takeTurn(position, { level: 'easy', seed: 1, work: 10_000 }).position.moves
 */
export function takeTurn(position: Position, options: TurnOptions): Turn {
  const before = survey(position)
  if (position.status !== 'playing') {
    return { move: null, reason: null, position, threats: before.threats, depth: 0, nodes: 0 }
  }
  const { move, winIn, depth, nodes } = choose(before, options)
  const step = stepFrom(before, move)
  const { position: after, threats } = step.after
  return { move, reason: explainMove(step, winIn), position: after, threats, depth, nodes }
}

function choose(before: Survey, options: TurnOptions): Choice {
  const { position } = before
  const { seed, work } = options
  const random = randomFor(position, seed)
  const glanced = (move: Point): Choice => ({ move, winIn: null, depth: 1, nodes: 1 })
  const search = ({ spread, ...style }: Style): Choice => {
    const varies = seed !== 0 || style.work !== STYLES.expert.work
    const variety = varies ? { seed: Math.floor(random() * 2 ** 31), spread } : undefined
    const allowed = Math.min(searchWork(position, work), style.work)
    const { lines, depth, nodes } = judgePosition(position, { ...style, work: allowed, variety })
    return { move: lines[0].move, winIn: lines[0].winIn, depth, nodes }
  }

  if (!position.cells.some(isStone)) {
    const move = seed === 0 ? centreOf(position.size) : nearCentre(position.size, random)
    return { move, winIn: null, depth: 0, nodes: 0 }
  }
  if ('level' in options) {
    return options.level === 'easy'
      ? glanced(glance(before, random))
      : search(STYLES[options.level])
  }
  if (options.skill === MOST_SKILL) return search(STYLES.expert)
  const { haste, attention, ...style } = habitsOf(options.skill, work)
  return random() < haste ? glanced(learnersGlance(before, attention, random)) : search(style)
}

function nearCentre(size: number, random: () => number): Point {
  const reach = Math.max(0, Math.min(OPENING_REACH, ((size - 1) >> 1) - OPENING_MARGIN))
  const offset = () => Math.floor(random() * (2 * reach + 1)) - reach
  return shifted(centreOf(size), offset(), offset())
}

/** The stones join the seed, so that one seed does not make the same draw on every turn. */
function randomFor({ cells }: Position, seed: number): () => number {
  const draw = seededRandom(seed)
  const mix = (hash: number, cell: number) => (cell === OFF_BOARD ? hash : scramble(hash + cell))
  return seededRandom(cells.reduce(mix, draw() * 2 ** 32))
}
