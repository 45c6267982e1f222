// `npm run bench:budget [-- --budgets 6,100 --count 200 --route solve --rate N --positions FILE]`:
// how much of `budgetMs` requests really use on workerd. `--rate` tries a WORK_PER_MS, and FILE
// has a JSON object with `moves` on each line.
import { readFileSync } from 'node:fs'
import { parseArgs } from 'node:util'
import { positionsFromPlay } from './games.ts'
import { makeMeter } from './meter.ts'
import { percentile } from './percentile.ts'

/** So that first requests, and the early ones after them, weigh in the 99th percentile. */
const REQUESTS_PER_ISOLATE = 25

const { values } = parseArgs({
  options: {
    budgets: { type: 'string', default: '6,20,100' },
    count: { type: 'string', default: '200' },
    route: { type: 'string', default: 'analyze' },
    rate: { type: 'string' },
    positions: { type: 'string' },
  },
})
const count = Number(values.count)
const positions: string[] = values.positions
  ? readFileSync(values.positions, 'utf8')
      .trim()
      .split('\n', count)
      .map((line) => JSON.parse(line).moves)
  : positionsFromPlay(count)
const meter = await makeMeter()

async function measure(budgetMs: number) {
  const all: number[] = []
  const allThreads: number[] = []
  const first: number[] = []
  const undecided: number[] = []
  for (let start = 0; start < positions.length; start += REQUESTS_PER_ISOLATE) {
    const worker = await meter.start('paid', values.rate ? { WORK_PER_MS: values.rate } : {})
    for (const moves of positions.slice(start, start + REQUESTS_PER_ISOLATE)) {
      const sample = { path: `/v1/${values.route}`, body: JSON.stringify({ moves, budgetMs }) }
      const { status, body, ms, processMs } = await meter.time(worker, sample)
      if (status !== 200) throw new Error(`${moves}: ${body}`)
      allThreads.push(processMs)
      if (all.push(ms) === start + 1) first.push(ms)
      if (!/"winIn":-?\d|"result":"(win|none)"/.test(`${body}`)) undecided.push(ms)
    }
    await worker.stop()
  }
  const times = [
    percentile(undecided, 0.5),
    Math.max(...first),
    percentile(all, 0.99),
    percentile(allThreads, 0.99),
  ]
  return [undecided.length, ...times.map((ms) => ms?.toFixed(1))]
}

console.log('| Budget, ms | Undecided | Their median | Worst first | 99th | 99th, all threads |')
console.log('| ---: | ---: | ---: | ---: | ---: | ---: |')
for (const budgetMs of values.budgets.split(',').map(Number)) {
  console.log(`| ${[budgetMs, ...(await measure(budgetMs))].join(' | ')} |`)
}
