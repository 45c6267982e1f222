/**
 * What is known of a position or a move: proved won, proved lost, or an estimate. Analysis, levels,
 * hints, reviews and puzzles all ask here, and word only what the answer holds.
 */
import { findAnyWin, type Line, type ThinkOptions, type Thought, think } from '#engine'
import { FORCED_VALUE, winProbability } from '../engine/score.ts'
import type { Point } from '../game/point.ts'
import { type Position, play } from '../game/position.ts'
import { findThreats, isFour, isLiveThree } from '../game/threats.ts'
import { onOneScale } from './estimate.ts'

/** How a position or a move stands for its player. Only `winIn` is a proof. */
export type Score = Pick<Line, 'value' | 'winIn'>

/** `open` means only that nothing is proved, never that no win exists. */
export type Outcome = 'won' | 'lost' | 'open'

export const outcomeOf = ({ winIn }: Pick<Line, 'winIn'>): Outcome =>
  winIn === null ? 'open' : winIn > 0 ? 'won' : 'lost'

/** The chance of winning, to the three decimals that answers give, so that grades match them. */
export const chanceOf = ({ value }: Score): number =>
  Math.round(1000 * winProbability(value)) / 1000

/** Below this chance a game that is not proved lost is said to look it. */
const HOPELESS = 0.03

export const looksLost = (score: Score): boolean =>
  score.winIn === null && chanceOf(score) < HOPELESS

/** Among forced results, a quicker win and a longer defence are better. */
export const isBetter = (score: Score, other: Score): boolean =>
  score.value === other.value ? (score.winIn ?? 0) < (other.winIn ?? 0) : score.value > other.value

/** Enough to read a loss in two moves. */
const BLOCK_WORK = 2000

/** The best lines of a game in progress, for the side to move. */
export function judgePosition(position: Position, options: ThinkOptions): Thought {
  const thought = think(position, options)
  return onOneScale(withBlock(position, options, thought))
}

/** Where every move loses in two, the search has no reason to prefer one that blocks a three. */
function withBlock(position: Position, options: ThinkOptions, thought: Thought): Thought {
  const [best, second] = thought.lines
  if (best?.winIn !== -2 || second || options.only) return thought
  const threats = findThreats(position).filter(({ player }) => player !== position.toMove)
  const blocks = threats
    .filter(isLiveThree)
    .flatMap(({ defenses }) => defenses.filter((point) => !options.except?.includes(point)))
  if (threats.some(isFour) || blocks.length === 0 || blocks.includes(best.move)) return thought
  const block = think(position, { work: BLOCK_WORK, only: blocks.slice(0, 1) })
  const lines = block.lines[0].winIn === null ? thought.lines : block.lines
  return { ...thought, lines, work: thought.work + block.work }
}

/** What the solver made of a question. */
export interface Solved extends Pick<Thought, 'nodes' | 'work'> {
  /** The line that it proved, if any. */
  line?: Line
  /** More work could not change the answer. */
  isFinal: boolean
}

/** Asks whether the side to move wins by continuous threats, which a search tries only when well ahead. */
export function proveWin(position: Position, work: number): Solved {
  const { result, win, ...spent } = findAnyWin(position, work)
  const line = win
    ? { move: win.line[0], value: FORCED_VALUE, winIn: win.winIn, pv: win.line }
    : undefined
  return { line, isFinal: result !== 'unknown', ...spent }
}

/** Asks whether a move loses to continuous threats, which a search for the mover is slow to see. */
export function refuteMove(position: Position, move: Point, work: number): Solved {
  const after = play(position, move)
  if (after.status !== 'playing') return { isFinal: true, nodes: 0, work: 0 }
  const solved = proveWin(after, work)
  return { ...solved, line: solved.line && lineThrough(move, solved.line) }
}

/** A move, judged for its player. */
export interface Judged extends Omit<Thought, 'lines'> {
  line: Line
}

/** What a move is worth: whatever the position after it is not worth to the opponent. */
export function judgeMove(position: Position, move: Point, work: number): Judged {
  const after = play(position, move)
  if (after.status !== 'playing')
    return { line: lastLine(move, after), depth: 0, nodes: 0, work: 0 }
  const { lines, ...search } = judgePosition(after, { work })
  return { line: lineThrough(move, lines[0]), ...search }
}

/** The line of a move, given the opponent's best line after it. */
export function lineThrough(move: Point, { value, winIn, pv }: Line): Line {
  const moves = winIn === null ? null : winIn > 0 ? -winIn : 1 - winIn
  return { move, value: 0 - value, winIn: moves, pv: [move, ...pv] }
}

/** How the opponent stands after a move with this score. */
export const scoreAfter = ({ value, winIn }: Score): Score => ({
  value: 0 - value,
  winIn: winIn === null ? null : winIn > 0 ? 1 - winIn : -winIn,
})

/** The opponent's line after a line's first move, if it goes on. */
export const lineAfter = (line: Line): Line | undefined =>
  line.pv.length > 1 ? { move: line.pv[1], ...scoreAfter(line), pv: line.pv.slice(1) } : undefined

/** The line of a move that ends the game: a five, the last empty point, or a forbidden one. */
export function lastLine(move: Point, { status, toMove }: Position): Line {
  if (status === 'draw') return { move, value: 0, winIn: null, pv: [move] }
  const sign = status === `${toMove}-won` ? -1 : 1
  return { move, value: sign * FORCED_VALUE, winIn: sign, pv: [move] }
}
