// Asks the engine about a position, and has the checker try each thing that it claims as proved.

import { type Line, solve, think } from '#engine'
import type { Point } from '../../src/game/point.ts'
import { type Position, playAll } from '../../src/game/position.ts'
import { opponentOf, type Player, type Stones } from '../../src/game/stones.ts'
import { type Adviser, Checker, TooLong } from './checker.ts'

export interface Finding {
  claim: 'proof' | 'none' | 'no fours' | 'winIn' | 'lossIn' | 'zone'
  /** `skipped`: the check grew too long, or the engine could not show the way again. */
  result: 'held' | 'skipped' | 'false'
  fault?: string
}

export interface Effort {
  /** For each of the engine's two searches. */
  work: number
  /** How many positions the checker may look at for one claim. */
  positions: number
}

/** What the engine may spend on each move that the checker asks it for, at the first and last try. */
const ADVICE_WORK = [3000, 60_000, 1_500_000]
/** The checker looks at about one position in the time of this much work. */
const WORK_A_POSITION = 100

function attempt(claim: Finding['claim'], check: () => string | null): Finding {
  try {
    const fault = check()
    return fault ? { claim, result: 'false', fault } : { claim, result: 'held' }
  } catch (error) {
    if (error instanceof TooLong) return { claim, result: 'skipped' }
    throw error
  }
}

/** Asks with more and more work until there is an answer, and charges the checker for it. */
function persist<T>(checker: Checker, ask: (work: number) => [T | undefined, number]): T {
  for (const work of ADVICE_WORK) {
    const [answer, spent] = ask(work)
    checker.charge(spent / WORK_A_POSITION)
    if (answer !== undefined) return answer
  }
  throw new TooLong()
}

/** A win that is only slower than claimed is not false, as the engine does not promise the shortest. */
const adviserOf =
  (checker: Checker): Adviser =>
  (stones, most) =>
    persist(checker, (work) => {
      const thought = think(stones, { work })
      const [{ move, winIn }] = thought.lines
      const isLast = work === ADVICE_WORK.at(-1)
      if (winIn !== null && winIn <= most) return [winIn > 0 ? move : null, thought.work]
      const { win, work: solving } = solve(stones, { work })
      if (win && win.winIn <= most) return [win.line[0], thought.work + solving]
      return [isLast && !win && winIn === null ? null : undefined, thought.work + solving]
    })

const defenderOf = (checker: Checker) => (stones: Stones, first: Point) =>
  persist(checker, (work) => {
    const solution = solve(stones, { work, first })
    return [solution.result === 'unknown' ? undefined : solution.escape, solution.work]
  })

function faultInLine(position: Position, line: Point[], winner: Player, winIn: number) {
  const { status, foul } = playAll(position, line)
  const plies = 2 * winIn - Number(winner === position.toMove)
  return status === `${winner}-won` && !foul && line.length <= plies ? null : 'the line is no win'
}

function checkSolver(position: Position, { work, positions }: Effort): Finding[] {
  const { result, win } = solve(position, { work })
  const checker = new Checker(position, positions)
  if (win) {
    const { line, proof, winIn } = win
    const check = () =>
      faultInLine(position, line, position.toMove, winIn) ??
      (proof ? checker.fault(proof, winIn) : checker.faultInWin(line[0], winIn, adviserOf(checker)))
    return [attempt('proof', check)]
  }
  if (result === 'none') {
    return [attempt('none', () => (checker.holds(defenderOf(checker)) ? null : 'threats win'))]
  }
  if (solve(position, { work, foursOnly: true }).result !== 'none') return []
  return [attempt('no fours', () => (checker.winsByFours() ? 'fours win' : null))]
}

/** What became of a line's claim of a win or a loss, if it makes one. */
export function checkLine(
  position: Position,
  { move, winIn, pv }: Omit<Line, 'value'>,
  positions: number,
): Finding[] {
  // With nothing but forbidden points left, the line is that one move.
  if (winIn === null || playAll(position, [move]).foul) return []
  const winner = winIn > 0 ? position.toMove : opponentOf(position.toMove)
  const checker = new Checker({ ...position, toMove: winner }, positions)
  const advise = adviserOf(checker)
  const check = () =>
    faultInLine(position, pv, winner, Math.abs(winIn)) ??
    (winIn > 0 ? checker.faultInWin(move, winIn, advise) : checker.faultInLoss(-winIn, advise))
  return [attempt(winIn > 0 ? 'winIn' : 'lossIn', check)]
}

/** What became of each claim that the solver and the search make about a game in progress. */
export const checkClaims = (position: Position, effort: Effort): Finding[] => [
  ...checkSolver(position, effort),
  ...checkLine(position, think(position, { work: effort.work }).lines[0], effort.positions),
]
