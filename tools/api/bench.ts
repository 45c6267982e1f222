// `npm run bench:api [-- --plan free --match REGEX]`: workerd's CPU for every route, bot and MCP
// tool, as an isolate's first request and warm. Linux only.
import { parseArgs } from 'node:util'
import { type Case, makeCases } from './cases.ts'
import { makeMeter } from './meter.ts'
import { percentile } from './percentile.ts'
import { PLANS, type Plan } from './workerd.ts'

/** A case is repeated until it has used this much CPU, within the bounds below. */
const CPU_PER_CASE_MS = 250
const MIN_REPEATS = 2
const MAX_REPEATS = 200

const { values } = parseArgs({
  options: { plan: { type: 'string' }, match: { type: 'string', default: '' } },
})
const meter = await makeMeter()
const startUps: number[] = []

async function measure(plan: Plan, { name, sample, status, callsBack }: Case) {
  const worker = await meter.start(plan)
  startUps.push(worker.startUpMs)
  const times: number[] = []
  for (let spent = 0; times.length <= MIN_REPEATS || spent < CPU_PER_CASE_MS; ) {
    const answer = await meter.time(worker, sample, callsBack)
    if (answer.status !== status) throw new Error(`${name}: ${answer.status} ${answer.body}`)
    spent += answer.ms
    if (times.push(answer.ms) > MAX_REPEATS) break
  }
  const [first, ...warm] = times
  const busy = await meter.timeStream(worker, sample, warm.length, callsBack)
  await worker.stop()
  return [first, percentile(warm, 0.5), percentile(warm, 0.99), busy].map((ms) => ms.toFixed(2))
}

console.log('| Plan | Request | Input | First, ms | Next, median | Next, 99th | Back to back |')
console.log('| --- | --- | --- | ---: | ---: | ---: | ---: |')
for (const plan of PLANS.filter((plan) => plan === (values.plan ?? plan))) {
  for (const [index, { name, input }] of (await makeCases()).entries()) {
    if (!new RegExp(values.match).test(`${name} ${input}`)) continue
    const times = await measure(plan, (await makeCases())[index])
    console.log(`| ${[plan, name, input, ...times].join(' | ')} |`)
  }
}
console.log(
  `\nStart-up, the process's own included: ${percentile(startUps, 0.5).toFixed(0)} ms of CPU`,
)
