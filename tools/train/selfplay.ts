// The games that a network learns from.

import { MOST_EVALUATION, ODDS_FACTOR, WIN } from '../../src/engine/score.ts'
import type { Point } from '../../src/game/point.ts'
import { fromMoves, type Position } from '../../src/game/position.ts'
import type { Rule } from '../../src/game/rules.ts'
import type { Engine } from './engines.ts'
import type { Game } from './games.ts'
import { leavesOf } from './leaves.ts'
import { randomOpening, randomSize } from './openings.ts'
import { playOut } from './play.ts'

/** How often a merely plausible move is played, since the search must judge those too. */
const STRAY_CHANCE = 0.06
const STRAY_CHOICES = 8
const STRAY_WORK = 1000
/** Most games stop here, and this share go on until the board is full or the second length. */
const USUAL_LENGTH = 110
const PLAYED_OUT = 0.2
const LONGEST = 225
/** Few games last, so this share of those that do are played again from a late, even position. */
const REPLAYED = 0.6
const LATE = 36
const EVEN_SCORE = 250

function strayMove(engine: Engine, position: Position, random: () => number): Point | undefined {
  const { lines } = engine.think(position, { work: STRAY_WORK, lines: STRAY_CHOICES })
  const choices = lines.filter(({ value }) => Math.abs(value) < MOST_EVALUATION * ODDS_FACTOR)
  return choices[Math.floor(random() * choices.length)]?.move
}

function lateStart({ variant, turns }: Game, random: () => number): Position | undefined {
  const even = [...turns.keys()].filter(
    (ply) =>
      ply >= LATE && ply < USUAL_LENGTH && Math.abs(turns[ply].label?.score ?? WIN) < EVEN_SCORE,
  )
  if (even.length === 0 || random() >= REPLAYED) return undefined
  const moves = turns.slice(0, even[Math.floor(random() * even.length)]).map(({ played }) => played)
  return fromMoves(moves, variant)
}

/** A game from a random opening on a random size, any that branch off it, and leaves of their searches. */
export function playFamily(engine: Engine, rule: Rule, work: number, random: () => number): Game[] {
  const games: Game[] = []
  const variant = { rule, size: randomSize(random) }
  let start: Position | undefined = randomOpening(
    engine,
    random,
    variant,
    random() < 0.75 ? 160 : 450,
  )
  while (start) {
    const branchPoint: Position | undefined = games.length > 0 ? start : undefined
    const game = playOut(start, {
      search: (position) => engine.think(position, { work }).lines[0],
      stray: (position) =>
        position === branchPoint || random() < STRAY_CHANCE
          ? strayMove(engine, position, random)
          : undefined,
      longest: random() < PLAYED_OUT ? LONGEST : USUAL_LENGTH,
    })
    games.push(game)
    start = lateStart(game, random)
  }
  return [...games, ...games.flatMap((game) => leavesOf(engine, game, work, random))]
}
