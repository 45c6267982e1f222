// Checks the puzzles again with a deeper search and the separate checker. A defence puzzle with an
// answer that loses, or is likely to, is retired when `--retire` gives the last day of its use.
//
//     npm run puzzles:recheck -- [--rule renju] [--from ROW] [--work 2700000] [--retire YYYY-MM-DD]
//
// `--defences` only weighs the defences again. The rest is proof, which a new network cannot change.

import { parseArgs } from 'node:util'
import { judgeMove } from '../../src/coach/judgement.ts'
import { entriesOf, getPuzzle, type Puzzle, RETIRED } from '../../src/coach/puzzles/catalogue.ts'
import { DATED_ROWS, hasDailyTheme } from '../../src/coach/puzzles/daily.ts'
import { TOPICS } from '../../src/coach/puzzles/themes.ts'
import { makePoint, type Point } from '../../src/game/point.ts'
import type { Rule } from '../../src/game/rules.ts'
import { writeRows } from './files.ts'
import { faultsOf } from './soundness.ts'

/** By a defence's value for its player: below the first it is retired, below the second searched on. */
const DOOMED = -400
const DOUBTFUL = -150
/** The first look, the deeper one and the hunt for a proof, as multiples of `--work`. */
const DEPTHS = [1, 3, 8]

const { values: options } = parseArgs({
  options: {
    rule: { type: 'string', default: 'freestyle' },
    from: { type: 'string', default: '0' },
    work: { type: 'string', default: '2700000' },
    retire: { type: 'string' },
    defences: { type: 'boolean', default: false },
  },
})
const rule = options.rule as Rule
const work = Number(options.work)
const retired = new Map(RETIRED)

function weigh({ position }: Puzzle, move: Point) {
  const [glance, deeper, deepest] = DEPTHS.map(
    (depth) => () => judgeMove(position, move, depth * work).line,
  )
  let line = glance()
  if (line.winIn === null && line.value < DOUBTFUL) line = deeper()
  if (line.winIn === null && line.value < DOOMED) line = deepest()
  return line
}

/** The proved losses among a puzzle's answers, or null if it may stay in the lists. */
function lossesOf(puzzle: Puzzle): string[] | null {
  const lines = puzzle.lines
    .filter(([move]) => !puzzle.losses.some(({ line }) => line[0] === move))
    .map(([move]) => weigh(puzzle, move))
  if (!puzzle.isRetired && lines.every(({ value }) => value >= DOOMED)) return null
  return lines
    .flatMap(({ winIn, pv }) => (winIn !== null && winIn < 0 ? [{ moves: -winIn, line: pv }] : []))
    .concat(puzzle.losses)
    .sort((a, b) => b.moves - a.moves)
    .map(({ moves, line }) => `${moves}:${line.map(makePoint).join('')}`)
}

/** Gives each retired daily puzzle a later one of its own, for the dates that are yet to come. */
function appointStandIns(): void {
  const entries = entriesOf(rule)
  const taken = new Set([...retired].flatMap(([id, { standIn }]) => [id, standIn]))
  const spare = entries
    .slice(DATED_ROWS[rule])
    .filter((entry) => hasDailyTheme(entry) && !taken.has(entry.id))
  for (const { id } of entries.slice(0, DATED_ROWS[rule]).filter(hasDailyTheme)) {
    const retirement = retired.get(id)
    if (!retirement || retirement.standIn) continue
    const standIn = spare.shift()?.id
    if (standIn) retired.set(id, { ...retirement, standIn })
    else console.log(`${id} has no stand-in: mine more puzzles, and run this again`)
  }
}

const tally = { checked: 0, faulty: 0, 'to retire': 0, 'proved lost': 0 }
for (const { id } of entriesOf(rule).slice(Number(options.from))) {
  const puzzle = getPuzzle(id)
  const faults = puzzle.isRetired || options.defences ? [] : faultsOf(puzzle, work)
  const losses = TOPICS[puzzle.theme].goal === 'defend' ? lossesOf(puzzle) : null
  tally.checked++
  if (faults.length > 0) {
    tally.faulty++
    console.log(id, puzzle.theme, faults.join('; '))
  }
  if (!losses) continue
  tally['to retire'] += Number(!puzzle.isRetired)
  tally['proved lost'] += Math.sign(losses.length)
  retired.set(id, { until: options.retire ?? '', ...retired.get(id), losses })
}
console.table(tally)
if (options.retire) {
  appointStandIns()
  writeRows('retired', Object.fromEntries(retired))
}
process.exitCode = Number(tally.faulty > 0 || (!options.retire && tally['to retire'] > 0))
