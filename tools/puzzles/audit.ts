// Hunts for a false proof, `none`, `winIn` or zone under each rule, on crowded boards and in games.
//
//     npm run proofs -- [--boards 300] [--seed 1] [--rules renju,standard] [--sizes 15,9,20]

import { parseArgs } from 'node:util'
import { RULES, type Rule } from '../../src/game/rules.ts'
import { positionQuery } from '../../src/operations/picture.ts'
import { crowdedBoard, latePosition } from '../boards.ts'
import { checkClaims, type Finding } from './claims.ts'
import { checkZone } from './zones.ts'

const WORKS = [3000, 20_000, 115_000]
const POSITIONS = 15_000

const { values: options } = parseArgs({
  options: {
    boards: { type: 'string', default: '300' },
    seed: { type: 'string', default: '1' },
    rules: { type: 'string', default: RULES.join() },
    sizes: { type: 'string', default: '15,7,15,10,22' },
  },
})

const sizes = options.sizes.split(',').map(Number)
const counts: Record<string, Record<Finding['result'], number>> = {}
for (const rule of options.rules.split(',') as Rule[]) {
  for (let index = 0; index < Number(options.boards); index++) {
    const seed = Number(options.seed) + index
    const variant = { rule, size: sizes[seed % sizes.length] }
    const position = (seed % 4 === 0 ? latePosition : crowdedBoard)(seed, variant)
    const work = WORKS[seed % WORKS.length]
    const claims = checkClaims(position, { work, positions: POSITIONS })
    for (const { claim, result, fault } of [...claims, ...checkZone(position, seed)]) {
      counts[`${rule} ${claim}`] ??= { held: 0, skipped: 0, false: 0 }
      counts[`${rule} ${claim}`][result]++
      if (!fault) continue
      console.log(
        `seed ${seed}, work ${work}, ${claim}: ${fault}`,
        JSON.stringify(positionQuery(position)),
      )
      process.exitCode = 1
    }
  }
}
console.table(Object.fromEntries(Object.entries(counts).sort()))
