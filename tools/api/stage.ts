import { setTimeout as sleep } from 'node:timers/promises'
import { SAMPLE_SECRETS } from '../chat/requests.ts'
import { type Sample, send, startPlatforms } from './caller.ts'
import { settle } from './cpu.ts'
import { buildWorker, startWorker } from './workerd.ts'

/** Builds the Worker, and gives the means to start it and to make its requests one at a time. */
export async function makeStage(folder = buildWorker()) {
  let onCall = () => {}
  const { port: outboundPort } = await startPlatforms(() => onCall())
  return {
    /** A new isolate, idle, with every bot on. */
    async start(settings: Record<string, string> = {}) {
      const vars = { ...SAMPLE_SECRETS, ...settings }
      const worker = await startWorker(folder, { vars, outboundPort })
      await settle(worker, 10)
      return worker
    },

    /** Sends a bot's request, and waits for its call to the platform too. */
    async sendToBot(port: number, sample: Sample) {
      const called = new Promise<boolean>((resolve) => (onCall = () => resolve(true)))
      const answer = await send(port, sample)
      if (await Promise.race([called, sleep(5000, false, { ref: false })])) return answer
      throw new Error(`${sample.path} made no call, and answered ${answer.status} ${answer.body}`)
    },
  }
}
