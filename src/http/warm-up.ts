// An isolate compiles each function when it is first called, on the CPU time of whichever request
// gets there first. Start-up has time to spare, so it walks those paths itself.
import type { Operation } from '../operations/operation.ts'
import { operations } from '../operations/registry.ts'
import { app } from './app.ts'
import { answerCall } from './operation-handler.ts'
import { readSettings } from './settings.ts'

/** Answers every operation's example on a small budget. Safe at module scope. */
export async function warmUpApp(): Promise<void> {
  const settings = readSettings({ MAX_BUDGET_MS: '2', MAX_REVIEW_BUDGET_MS: '2' })
  app.router.match('GET', '/health')
  for (const operation of Object.values<Operation>(operations)) {
    const body = new TextEncoder().encode(JSON.stringify(operation.example))
    const call = { url: 'http://localhost/', headers: new Headers(), params: [] }
    await answerCall(operation, { ...call, readBody: async () => body }, settings)
  }
}
