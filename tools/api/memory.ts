import { once } from 'node:events'
import type { RunningWorker } from './workerd.ts'

/** Calls a method of V8's inspector. */
async function inspect({ inspectorPort }: RunningWorker, method: string) {
  const socket = new WebSocket(`ws://127.0.0.1:${inspectorPort}/main`)
  await once(socket, 'open')
  socket.send(JSON.stringify({ id: 1, method }))
  const result = await new Promise<Record<string, number>>((resolve) => {
    socket.onmessage = ({ data }) => {
      const message = JSON.parse(data)
      if (message.id === 1) resolve(message.result)
    }
  })
  socket.close()
  await once(socket, 'close')
  return result
}

/** The isolate's objects and buffers by V8's own count, in MB, with garbage not yet collected. */
export async function usedMb(worker: RunningWorker): Promise<number> {
  const usage = await inspect(worker, 'Runtime.getHeapUsage')
  return (usage.usedSize + usage.embedderHeapUsedSize + usage.backingStorageSize) / 2 ** 20
}

/** The same without the garbage. Only a snapshot forces a collection, and it bloats the process. */
export async function retainedMb(worker: RunningWorker): Promise<number> {
  await inspect(worker, 'HeapProfiler.takeHeapSnapshot')
  return usedMb(worker)
}
