// `npm run bench:api [-- --via http,library --match REGEX --budget 100 --sizes 9,19 --seed 2]`:
// the CPU time of every operation through every interface, each in a new process. It needs Linux.
import { parseArgs } from 'node:util'
import { settle, timed } from './cpu.ts'
import { percentile } from './percentile.ts'
import { makeTasks, type Task } from './tasks.ts'
import { INTERFACES, type Trial } from './trials.ts'

const { values } = parseArgs({
  options: {
    via: { type: 'string', default: Object.keys(INTERFACES).join() },
    match: { type: 'string', default: '' },
    budget: { type: 'string', default: '6' },
    sizes: { type: 'string', default: '15,22' },
    seed: { type: 'string', default: '1' },
    /** A row's requests are repeated until they have used this many milliseconds of CPU. */
    spend: { type: 'string', default: '150' },
  },
})
const budgetMs = Number(values.budget)
const MOST_REPEATS = 300

async function measure({ count, start }: Trial): Promise<string[]> {
  const subject = await start()
  await settle(subject, 10)
  const startUpMs = subject.threadMs()
  const times: number[] = []
  const processTimes: number[] = []
  for (let spent = 0; spent < Number(values.spend) && times.length < MOST_REPEATS;) {
    const { ms, processMs } = await timed(subject, () => subject.ask(times.length % count))
    spent += ms
    times.push(ms)
    processTimes.push(processMs)
  }
  // The same again with no pause between requests, as a busy server gets them.
  const stream = await timed(subject, async () => {
    for (const index of times.keys()) await subject.ask(index % count)
  })
  await subject.stop()
  const tails = [percentile(times, 0.99), percentile(processTimes, 0.99)]
  const figures = [times[0], stream.ms / times.length, ...tails].map((ms) => ms.toFixed(2))
  return [startUpMs.toFixed(0), ...figures]
}

const withBudget = (task: Task): Task =>
  task.operation.searches
    ? { ...task, inputs: task.inputs.map((input) => ({ ...input, budgetMs })) }
    : task

const sizes = values.sizes.split(',').map(Number)
const tasks = (await makeTasks(Number(values.seed), sizes)).map(withBudget)
console.log('| Via | Request | Input | Start-up | First | Warm | 99th | 99th, all threads |')
console.log('| --- | --- | --- | ---: | ---: | ---: | ---: | ---: |')
for (const via of values.via.split(',')) {
  if (!INTERFACES[via]) throw new Error(`--via takes ${Object.keys(INTERFACES).join(', ')}`)
  for (const trial of await INTERFACES[via](tasks, budgetMs)) {
    if (!new RegExp(values.match).test(`${trial.name}, ${trial.kind}`)) continue
    console.log(`| ${[via, trial.name, trial.kind, ...(await measure(trial))].join(' | ')} |`)
  }
}
