// `npm run bench:budget [-- --budgets 6,100 --games renju-22,standard-15 --count 100 --route solve
// --rate N --positions FILE]`: how much of `budgetMs` requests really use on workerd. `--rate` tries
// a WORK_PER_MS. FILE has a JSON object on each line, with `moves` and perhaps `rule` and `size`.
import { readFileSync } from 'node:fs'
import { parseArgs } from 'node:util'
import { DEFAULT_VARIANT } from '../../src/game/rules.ts'
import { send } from './caller.ts'
import { timed } from './cpu.ts'
import { type Game, nameOf, positionsFromPlay, VARIANTS, variantOf } from './games.ts'
import { percentile } from './percentile.ts'
import { makeStage } from './stage.ts'
import { capsOf } from './workerd.ts'

/** So that first requests, and the early ones after them, weigh in the 99th percentile. */
const REQUESTS_PER_ISOLATE = 25

const { values } = parseArgs({
  options: {
    budgets: { type: 'string', default: '6,20,100' },
    games: { type: 'string', default: VARIANTS.map(nameOf).join() },
    count: { type: 'string', default: '100' },
    route: { type: 'string', default: 'analyze' },
    rate: { type: 'string' },
    positions: { type: 'string' },
  },
})
const count = Number(values.count)

function positionsIn(file: string): Game[] {
  return readFileSync(file, 'utf8')
    .trim()
    .split('\n', count)
    .map((line) => ({ ...DEFAULT_VARIANT, ...JSON.parse(line) }))
    .map(({ rule, size, moves }) => ({ rule, size, moves }))
}

/** The games take turns, so that a slow spell hits all alike, and each request is a change of game. */
function positionsInTurn(names: string[]): Game[] {
  const lists = names.map((name) => positionsFromPlay(count, variantOf(name)))
  return lists[0].flatMap((_, index) => lists.map((list) => list[index]))
}

const positions = values.positions
  ? positionsIn(values.positions)
  : positionsInTurn(values.games.split(','))
const stage = await makeStage()

interface Timing {
  game: string
  ms: number
  processMs: number
  isFirst: boolean
  isUndecided: boolean
}

async function measure(budgetMs: number): Promise<Timing[]> {
  const timings: Timing[] = []
  for (let start = 0; start < positions.length; start += REQUESTS_PER_ISOLATE) {
    const worker = await stage.start({
      ...capsOf(budgetMs),
      ...(values.rate && { WORK_PER_MS: values.rate }),
    })
    for (const [index, game] of positions.slice(start, start + REQUESTS_PER_ISOLATE).entries()) {
      const sample = { path: `/v1/${values.route}`, body: JSON.stringify({ ...game, budgetMs }) }
      const { result, ms, processMs } = await timed(worker, () => send(worker.port, sample))
      const { status, body } = result
      if (status !== 200) throw new Error(`${sample.body}: ${body}`)
      const isUndecided = !/"winIn":-?\d|"result":"(win|none)"/.test(`${body}`)
      timings.push({ game: nameOf(game), ms, processMs, isFirst: index === 0, isUndecided })
    }
    await worker.stop()
  }
  return timings
}

function figuresOf(timings: Timing[]) {
  const msOf = (some: Timing[]) => some.map(({ ms }) => ms)
  const undecided = timings.filter(({ isUndecided }) => isUndecided)
  const times = [
    percentile(msOf(undecided), 0.5),
    percentile(msOf(timings.filter(({ isFirst }) => isFirst)), 1),
    percentile(msOf(timings), 0.99),
    percentile(
      timings.map(({ processMs }) => processMs),
      0.99,
    ),
  ]
  return [undecided.length, ...times.map((ms) => ms?.toFixed(1))]
}

console.log(
  '| Budget, ms | Game | Undecided | Their median | Worst first | 99th | 99th, all threads |',
)
console.log('| ---: | --- | ---: | ---: | ---: | ---: | ---: |')
for (const budgetMs of values.budgets.split(',').map(Number)) {
  const timings = await measure(budgetMs)
  for (const name of new Set(positions.map(nameOf))) {
    const own = timings.filter(({ game }) => game === name)
    console.log(`| ${[budgetMs, name, ...figuresOf(own)].join(' | ')} |`)
  }
}
