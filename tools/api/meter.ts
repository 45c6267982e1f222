import { setTimeout as sleep } from 'node:timers/promises'
import { SAMPLE_SECRETS } from '../chat/requests.ts'
import { type Sample, send, startPlatforms } from './caller.ts'
import { buildWorker, type Plan, type RunningWorker, startWorker } from './workerd.ts'

/** Builds the Worker, and gives the means to start it and to time its requests one at a time. */
export async function makeMeter() {
  const folder = buildWorker()
  let onCall = () => {}
  const { port: outboundPort } = await startPlatforms(() => onCall())
  async function complete(worker: RunningWorker, sample: Sample, callsBack: boolean) {
    const called = callsBack && new Promise<void>((resolve) => (onCall = resolve))
    const answer = await send(worker.port, sample)
    if (called) await Promise.race([called, sleep(5000, undefined, { ref: false })])
    return answer
  }

  return {
    async start(plan: Plan, settings = {}) {
      const vars = { ...SAMPLE_SECRETS, ...settings }
      const worker = await startWorker(folder, { plan, vars, outboundPort })
      await settledCpuMs(worker, 10)
      return worker
    },

    /**
     * The answer, and the CPU spent until the Worker is idle again: `ms` on the request's thread,
     * and `processMs` with the threads of V8's optimiser and collector too.
     */
    async time(worker: RunningWorker, sample: Sample, callsBack = false) {
      const [before, threadBefore] = [worker.cpuMs(), worker.threadMs()]
      const answer = await complete(worker, sample, callsBack)
      const processMs = (await settledCpuMs(worker, callsBack ? 4 : 1)) - before
      return { ...answer, processMs, ms: worker.threadMs() - threadBefore }
    },

    /** The mean CPU of requests with no pause between them, as a busy isolate gets them. */
    async timeStream(worker: RunningWorker, sample: Sample, count: number, callsBack = false) {
      const before = worker.threadMs()
      for (let sent = 0; sent < count; sent++) await complete(worker, sample, callsBack)
      await settledCpuMs(worker, 4)
      return (worker.threadMs() - before) / count
    },
  }
}

async function settledCpuMs(worker: RunningWorker, quietMs: number): Promise<number> {
  for (let last = -1; ; await sleep(quietMs)) {
    const now = worker.cpuMs()
    if (now === last && worker.isIdle()) return now
    last = now
  }
}
