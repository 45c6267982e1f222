// The engine in this browser. Long searches have a worker to themselves, so that one can be ended at
// any moment while the other stays warm for the next move.
import { signal } from '@preact/signals'
import type { Question, Reply } from '../api/exchange.ts'
import { deployment } from '../api/server.ts'
import { Lane } from './lane.ts'

/** A search up to this long is left to finish. */
export const QUICK_MS = 400

export const engineState = signal<'loading' | 'ready' | 'failed'>('loading')

let lanes: { quick: Lane; long: Lane } | undefined
const load = Promise.withResolvers<void>()

/** Resolves when the first try at loading has ended, either way. */
export const engineLoad = load.promise

/** The script is kept as a blob, from which a worker can start again offline. */
async function start(): Promise<boolean> {
  const response = await fetch('/assets/engine.js', { priority: 'low' })
  if (!response.ok) return false
  const script = URL.createObjectURL(await response.blob())
  lanes = { quick: new Lane(script), long: new Lane(script) }
  return (await lanes.quick.run('warm up')) !== undefined
}

export async function loadEngine(): Promise<void> {
  engineState.value = 'loading'
  engineState.value = (await start().catch(() => false)) ? 'ready' : 'failed'
  load.resolve()
}

/** The engine's reply, or nothing if it broke or `abort` fired. */
export async function askEngine(
  { route, input }: Question,
  abort: AbortSignal,
): Promise<Reply | undefined> {
  const job = { route, input, workPerMs: deployment.value?.engine.workPerMs }
  const isLong = (input.budgetMs ?? 0) > QUICK_MS
  return isLong ? lanes?.long.run(job, abort, abort) : lanes?.quick.run(job, abort)
}
