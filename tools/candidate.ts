// The engine over the Gomocup protocol, with other weights or search constants, for a match.
//
//   node tools/candidate.ts --weights runs/second.bin --tuning '{"slack":100}'

import { parseArgs } from 'node:util'
import { tuning } from '#engine'
import { gomocup } from '../src/cli/gomocup.ts'
import { useWeights } from './train/weights.ts'

const { values: options } = parseArgs({
  options: { weights: { type: 'string' }, tuning: { type: 'string', default: '{}' } },
})

useWeights(options.weights)
Object.assign(tuning, JSON.parse(options.tuning))
await gomocup()
