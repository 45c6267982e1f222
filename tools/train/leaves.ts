// The positions that a search evaluates. Most of them follow a move that no player would make, so
// games alone do not teach the network to judge them.

import type { Point } from '../../src/game/point.ts'
import { fromMoves } from '../../src/game/position.ts'
import type { Engine } from './engines.ts'
import type { Game } from './games.ts'
import { playOut } from './play.ts'

/** This share of a game's undecided positions are searched again, with this many times the work. */
const SEARCHED = 0.05
const UNDECIDED = 700
const MORE_WORK = 3
/** The share of leaves that are kept: more of those whose value is near the root's, as they decide it. */
const KEPT_NEAR = 0.024
const KEPT_FAR = 0.008
const NEAR = 250

/** A share of a game's undecided positions, each as its moves and its score. */
export function* rootsOf(
  { turns }: Game,
  share: number,
  random: () => number,
): Generator<{ root: Point[]; score: number }> {
  for (const [count, { label }] of turns.entries()) {
    if (!label || Math.abs(label.score) >= UNDECIDED || random() >= share) continue
    yield { root: turns.slice(0, count).map(({ played }) => played), score: label.score }
  }
}

/** Whether the value of the leaf that `line` leads to is near the root's score. */
export const isNear = (value: number, line: Point[], score: number): boolean =>
  Math.abs((line.length % 2 ? -value : value) - score) < NEAR

/** Leaves of searches from a game's positions, each as a game with a label on its last move alone. */
export function leavesOf(engine: Engine, game: Game, work: number, random: () => number): Game[] {
  const { variant } = game
  const leaves: Point[][] = []
  for (const { root, score } of rootsOf(game, SEARCHED, random)) {
    engine.think(fromMoves(root, variant), {
      work: MORE_WORK * work,
      onLeaf(value, line) {
        if (random() < (isNear(value, line, score) ? KEPT_NEAR : KEPT_FAR))
          leaves.push([...root, ...line])
      },
    })
  }
  return leaves.map((leaf) => {
    const { turns: labelled } = playOut(fromMoves(leaf, variant), {
      search: (position) => engine.think(position, { work }).lines[0],
      longest: leaf.length + 1,
    })
    return { variant, turns: labelled.slice(0, leaf.length + 1) }
  })
}
