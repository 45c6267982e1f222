// Climbs towards the position and options on which a search most overspends its work, by changing
// a few stones at a time and keeping each change that costs no less.
//
//   node tools/worst-case.ts [--work 20000] [--steps 3000] [--climbs 12] [--seed 1]

import { parseArgs } from 'node:util'
import { solve, think } from '#engine'
import { makeCompactBoard } from '../src/formats/grid.ts'
import { boardPoints } from '../src/game/point.ts'
import { type Position, withTurn } from '../src/game/position.ts'
import { seededRandom } from '../src/game/random.ts'
import { LARGEST_SIZE, RULES } from '../src/game/rules.ts'
import { EMPTY } from '../src/game/stones.ts'
import { composedBoard, withoutFives } from './boards.ts'

const { values: options } = parseArgs({
  options: {
    work: { type: 'string', default: '20000' },
    steps: { type: 'string', default: '3000' },
    climbs: { type: 'string', default: '12' },
    seed: { type: 'string', default: '1' },
  },
})

/** The first steps each try a new board. */
const RESTARTS = 100

const work = Number(options.work)
const SEARCHES: Record<string, (position: Position) => { work: number }> = {
  'one line': (position) => think(position, { work }),
  'ten lines': (position) => think(position, { work, lines: 10 }),
  'every point': (position) => {
    const only = boardPoints(position.size).filter((point) => position.cells[point] === EMPTY)
    return think(position, { work, lines: 10, only })
  },
  solve: (position) => solve(position, { work }),
}

function changed(position: Position, random: () => number): Position {
  const points = boardPoints(position.size)
  const cells = position.cells.slice()
  do cells[points[Math.floor(random() * points.length)]] = Math.floor(random() * 3)
  while (random() < 0.6)
  return withoutFives(cells, position, position.toMove)
}

for (let climb = 0; climb < Number(options.climbs); climb++) {
  const random = seededRandom(Number(options.seed) * 2 ** 32 + climb)
  const variant = { rule: RULES[climb % RULES.length], size: random() < 0.5 ? 15 : LARGEST_SIZE }
  const [kind, search] = Object.entries(SEARCHES)[climb % 4]
  let worst = { position: withTurn(composedBoard(random, variant), 'black'), spent: 0 }
  for (let step = 0; step < Number(options.steps); step++) {
    const position =
      step < RESTARTS
        ? withTurn(composedBoard(random, variant), 'black')
        : changed(worst.position, random)
    const spent = position.status === 'playing' ? search(position).work : 0
    if (spent >= worst.spent) worst = { position, spent }
  }
  const board = makeCompactBoard(worst.position.cells)
  console.log(JSON.stringify({ share: worst.spent / work, kind, ...variant, board }))
}
