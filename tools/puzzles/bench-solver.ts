// Solves a set of tactics at several budgets, and reports how many of its wins are proved.
//
//     node tools/puzzles/bench-solver.ts [--budgets 15,150] [--positions FILE.jsonl] [--check]

import { readFileSync } from 'node:fs'
import { parseArgs } from 'node:util'
import { solve, warmUpEngine, warmUpSolver } from '#engine'
import { readMoveList } from '../../src/formats/move-list.ts'
import { fromMoves } from '../../src/game/position.ts'
import { DEFAULT_LIMITS, grantBudget } from '../../src/operations/limits.ts'
import { Checker } from './checker.ts'

const { values: options } = parseArgs({
  options: {
    budgets: { type: 'string', default: '15,150' },
    positions: { type: 'string', default: `${import.meta.dirname}/../data/tactics.jsonl` },
    check: { type: 'boolean', default: false },
  },
})

const tactics = readFileSync(options.positions, 'utf8')
  .trim()
  .split('\n')
  .map((line): { moves: string; result: string } => JSON.parse(line))
  .map(({ moves, result }) => ({ position: fromMoves(readMoveList(moves)), result }))

function measure(budgetMs: number) {
  const { work } = grantBudget(budgetMs, DEFAULT_LIMITS)
  const before = process.cpuUsage()
  const solved = tactics.map((tactic) => ({
    ...tactic,
    solution: solve(tactic.position, { work }),
  }))
  const { user, system } = process.cpuUsage(before)
  const won = solved.filter(({ result }) => result === 'win').map(({ solution }) => solution)
  const count = (result: string) => won.filter((solution) => solution.result === result).length
  const isFaulty = ({ position, solution: { win } }: (typeof solved)[number]) =>
    win?.proof && new Checker(position).fault(win.proof)
  return {
    budgetMs,
    wins: won.length,
    proved: count('win'),
    percent: Number(((100 * count('win')) / won.length).toFixed(1)),
    'with proof': won.filter(({ win }) => win?.proof).length,
    none: count('none'),
    unknown: count('unknown'),
    'losses called wins': solved.filter(({ result, solution }) => result !== 'win' && solution.win)
      .length,
    ...(options.check && { 'false proofs': solved.filter(isFaulty).length }),
    'work a CPU ms': Math.round(
      (1000 * solved.reduce((sum, { solution }) => sum + solution.work, 0)) / (user + system),
    ),
  }
}

warmUpEngine()
warmUpSolver()
console.table(options.budgets.split(',').map(Number).map(measure))
