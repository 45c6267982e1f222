// Adds puzzles from self-play games to the end of a rule's file, at most one a game, until the lists
// hold `--each` of every theme and difficulty. The rows that are there stay.
//
//     node tools/puzzles/mine.ts [--rule renju] [--each 24] [--themes vcf,vct] [--games 5000] GAMES.txt...

import { createHash } from 'node:crypto'
import { parseArgs } from 'node:util'
import { takeTurn } from '../../src/coach/levels.ts'
import {
  countPuzzles,
  entriesOf,
  ID_LENGTH,
  PUZZLE_SIZE,
} from '../../src/coach/puzzles/catalogue.ts'
import { DIFFICULTIES, needsBans, THEMES, type Theme } from '../../src/coach/puzzles/themes.ts'
import type { Level } from '../../src/coach/scale.ts'
import type { Point } from '../../src/game/point.ts'
import { fromMoves, type Position, play } from '../../src/game/position.ts'
import { seededRandom } from '../../src/game/random.ts'
import { RULES, type Rule, termsOf } from '../../src/game/rules.ts'
import { readGames } from '../train/games.ts'
import { classify } from './classify.ts'
import { makeRow, writeRows } from './files.ts'
import { type Wanted, wantsAny } from './find.ts'
import { shapeOf } from './shape.ts'

const LONGEST_GAME = 60
const TURN_WORK = 5000

const { values: options, positionals: paths } = parseArgs({
  options: {
    rule: { type: 'string', default: 'freestyle' },
    each: { type: 'string', default: '24' },
    themes: { type: 'string', default: THEMES.join() },
    games: { type: 'string', default: 'Infinity' },
  },
  allowPositionals: true,
})

const rule = options.rule as Rule
const { hasBans } = termsOf(rule, 'black')
const themes = (options.themes.split(',') as Theme[]).filter(
  (theme) => hasBans || !needsBans(theme),
)
const added: Parameters<typeof makeRow>[0][] = []
const ids = new Set(RULES.flatMap(entriesOf).map(({ id }) => id))
const countsOf = (theme: Theme) =>
  Object.fromEntries(
    DIFFICULTIES.map((level) => [level, countPuzzles({ rule, theme, difficulty: level })]),
  )
const counts = Object.fromEntries(themes.map((theme) => [theme, countsOf(theme)]))
const wanted: Wanted = (theme, difficulty) => counts[theme]?.[difficulty] < Number(options.each)

/** The id follows from the shape, so a position that is there already is known by it. */
function idOf(position: Position): string {
  const digest = createHash('sha256').update(shapeOf(position)).digest()
  return digest.readUIntBE(0, 6).toString(36).slice(-ID_LENGTH)
}

const isOpen = ({ status, played }: Position) =>
  status === 'playing' && played.length < LONGEST_GAME

/**
 * A game's positions from a random move on. Then those of a game that the weak levels play from
 * that move, since the engine never overlooks a four-three, and stops before the five.
 */
function* positionsOf(moves: Point[], seed: number): Generator<Position> {
  const random = seededRandom(seed)
  const cut = Math.floor(Math.min(moves.length, LONGEST_GAME) * random())
  const positions = [fromMoves([], { rule, size: PUZZLE_SIZE })]
  for (const move of moves) {
    const position = play(positions[positions.length - 1], move)
    if (!isOpen(position)) break
    positions.push(position)
  }
  yield* positions.slice(cut)
  for (let position = positions.at(cut); position && isOpen(position);) {
    yield position
    const level: Level = random() < 0.75 ? 'easy' : 'medium'
    position = takeTurn(position, { level, seed, work: TURN_WORK }).position
  }
}

function mineGame(moves: Point[], seed: number): void {
  for (const position of positionsOf(moves, seed)) {
    const find = classify(position, wanted)
    const id = find && idOf(position)
    if (!find || !id || ids.has(id)) continue
    ids.add(id)
    counts[find.theme][find.difficulty]++
    added.push({ id, position, ...find })
    return
  }
}

let games = 0
for (const path of paths) {
  for (const { variant, turns } of readGames(path)) {
    if (variant.size !== PUZZLE_SIZE) continue
    if (games >= Number(options.games) || !themes.some((theme) => wantsAny(wanted, theme))) break
    mineGame(
      turns.map(({ played }) => played),
      ++games,
    )
  }
}
const rank = ({ theme, difficulty }: (typeof added)[number]) =>
  THEMES.indexOf(theme) * DIFFICULTIES.length + DIFFICULTIES.indexOf(difficulty)
const known = entriesOf(rule).map(({ row }) => row)
writeRows(rule, [...known, ...added.sort((a, b) => rank(a) - rank(b)).map(makeRow)])
console.table(counts)
console.log(`${added.length} puzzles added from ${games} games`)
