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
    async start(plan: Plan) {
      const worker = await startWorker(folder, { plan, vars: SAMPLE_SECRETS, outboundPort })
      return { ...worker, startUpMs: await settledCpuMs(worker, 10) }
    },

    /** The answer, and all the CPU that the Worker spends until it is idle again. */
    async time(worker: RunningWorker, sample: Sample, callsBack = false) {
      const before = worker.cpuMs()
      const answer = await complete(worker, sample, callsBack)
      return { ...answer, ms: (await settledCpuMs(worker, callsBack ? 4 : 1)) - before }
    },

    /** The mean CPU of requests with no pause between them, as a busy isolate gets them. */
    async timeStream(worker: RunningWorker, sample: Sample, count: number, callsBack = false) {
      const before = worker.cpuMs()
      for (let sent = 0; sent < count; sent++) await complete(worker, sample, callsBack)
      return ((await settledCpuMs(worker, 4)) - before) / count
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
