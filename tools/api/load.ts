// `npm run load [-- --requests N]`: a mix of every route, rule and size on bare workerd over
// loopback. It fails unless each answer, and each bot's message, is byte for byte what the same
// request gets alone.
import { setTimeout as sleep } from 'node:timers/promises'
import { parseArgs } from 'node:util'
import { seededRandom } from '../../src/game/random.ts'
import { SAMPLE_SECRETS } from '../chat/requests.ts'
import { type Answer, dropConnections, type Sample, send, startPlatforms } from './caller.ts'
import { type Case, makeCases } from './cases.ts'
import { type Cpu, settle } from './cpu.ts'
import { retainedMb, usedMb } from './memory.ts'
import { makeTasks } from './tasks.ts'
import { buildWorker, startWorker } from './workerd.ts'

const CONNECTIONS = 50
const ROUNDS = 10
const MAX_MEMORY_MB = 64
/** Optimised code takes some room. */
const MAX_GROWTH_MB = 6
/** Short searches keep the run quick, while a review is still long enough to yield. */
const CAPS = { MAX_BUDGET_MS: '3', MAX_REVIEW_BUDGET_MS: '60' }

const { values } = parseArgs({ options: { requests: { type: 'string', default: '50000' } } })
const perRound = Math.ceil(Number(values.requests) / ROUNDS)

type Entry = Omit<Case, 'samples'> & { sample: Sample }

const tasks = await makeTasks(1, [15, 9, 22])
const makeMix = async (): Promise<Entry[]> =>
  Object.values(await makeCases(tasks))
    .flat()
    .flatMap(({ samples, ...rest }) => samples.map((sample) => ({ ...rest, sample })))
    // A bot's calls take long to wait for, so a third of its samples will do.
    .filter(({ callsBack }, index) => !callsBack || index % 3 === 0)

/** Large bodies and reviews are in the mix, but as rare as they are in life. */
const weightOf = ({ name, sample }: Entry): number =>
  (sample.body?.length ?? 0) > 100_000 || /review|resign|openapi/.test(name) ? 1 : 8

let calls: string[] = []
const { port: outboundPort } = await startPlatforms((call) => calls.push(call))
const vars = { ...SAMPLE_SECRETS, ...CAPS }
const folder = buildWorker()
const start = () => startWorker(folder, { vars, outboundPort, inspect: true })

/** A Worker's calls to the platforms, once there are `count` and it has nothing left to do. */
async function takeCalls(caller: Cpu, count: number): Promise<string[]> {
  for (let waits = 0; calls.length < count && waits < 6000; waits++) await sleep(10)
  if (count > 0) await settle(caller, 20)
  const taken = calls
  calls = []
  return taken
}

const quiet = await start()
const alone: (Answer & { calls: string[] })[] = []
for (const { name, sample, status, callsBack } of await makeMix()) {
  dropConnections()
  const answer = await send(quiet.port, sample)
  if (answer.status !== status) throw new Error(`${name}: ${answer.status} ${answer.body}`)
  alone.push({ ...answer, calls: await takeCalls(quiet, callsBack ? 1 : 0) })
}
const beforeMb = await retainedMb(quiet)
await quiet.stop()

const worker = await start()
const random = seededRandom(1)
const faults: string[] = []

const asAnswer = (error: Error): Answer => ({ status: 0, body: Buffer.from(String(error)) })

async function runRound(): Promise<void> {
  const mix = await makeMix()
  const lots = mix.flatMap((entry, index) => Array<number>(weightOf(entry)).fill(index))
  const queue = Array.from({ length: perRound }, () => lots[Math.floor(random() * lots.length)])
  const expected = queue.flatMap((index) => alone[index].calls).sort()
  const connection = async () => {
    for (let index = queue.pop(); index !== undefined; index = queue.pop()) {
      const { name, kind, sample } = mix[index]
      const { status, body } = await send(worker.port, sample).catch(asAnswer)
      if (status === alone[index].status && body.equals(alone[index].body)) continue
      faults.push(`${name} (${kind}): ${status} ${body.subarray(0, 200)}`)
    }
  }
  dropConnections()
  await Promise.all(Array.from({ length: CONNECTIONS }, connection))
  const made = (await takeCalls(worker, expected.length)).sort()
  if (made.join() !== expected.join()) faults.push("the bots' messages differ")
}

console.log('| Requests | Faults | CPU a request, ms | Isolate with garbage, MB | Process, MB |')
console.log('| ---: | ---: | ---: | ---: | ---: |')
for (let round = 1; round <= ROUNDS; round++) {
  const before = worker.cpuMs()
  await runRound()
  const ms = (worker.cpuMs() - before) / perRound
  const memory = await usedMb(worker)
  const figures = [ms.toFixed(2), memory.toFixed(1), worker.residentMb().toFixed(0)]
  console.log(`| ${[round * perRound, faults.length, ...figures].join(' | ')} |`)
}
const afterMb = await retainedMb(worker)
await worker.stop()
console.log(`\nRetained: ${beforeMb.toFixed(1)} MB with no load, ${afterMb.toFixed(1)} MB after it`)
if (afterMb > Math.min(MAX_MEMORY_MB, beforeMb + MAX_GROWTH_MB)) faults.push('the memory has grown')
for (const fault of new Set(faults)) console.error(fault)
process.exitCode = faults.length > 0 ? 1 : 0
