/**
 * Two quick actions both arrive with the same old board, and the later write would wipe out the
 * earlier. No platform offers a conditional edit, so each isolate remembers for a little while
 * which action it let through on each board. Losing this memory loses no game.
 */
import type { Work } from './conversation.ts'

interface Dated {
  since: number
}

/** It dates from its latest write. */
interface Claim extends Dated {
  /** Of the state that was acted on. */
  revision: number
  action: string
  /** Those under way. The same action twice makes the same write, so both may run. */
  writes: Set<Dated>
  written: boolean
  /** The claim before it, until that has settled. Every one of these writes waits for it. */
  earlier?: Claim
}

/** No write is under way for longer than a Worker outlives its response. */
const LIFETIME_MS = 30_000
const MOST_CLAIMS = 10_000
const POLL_MS = 50

/** By board, the oldest first. */
const claims = new Map<string, Claim>()

const isFresh = ({ since }: Dated): boolean => Math.abs(Date.now() - since) < LIFETIME_MS

function forgetOld(): void {
  for (const [board, claim] of claims) {
    if (isFresh(claim) && claims.size < MOST_CLAIMS) return
    claims.delete(board)
  }
}

/** A Worker may not await another request's promise, so this looks again until it has settled. */
async function awaitTurn(claim: Claim): Promise<void> {
  while (claim.earlier?.writes.values().some(isFresh))
    await new Promise((look) => setTimeout(look, POLL_MS))
  claim.earlier = undefined
}

/**
 * The work, made to wait for earlier writes to its board. Undefined if another action on the same
 * revision, or on a later one, came first.
 */
export function claim(
  board: string,
  revision: number,
  action: string,
  work: Work,
): Work | undefined {
  forgetOld()
  const held = claims.get(board)
  const isRepeat = held?.revision === revision && held.action === action
  if (held && held.revision >= revision && !isRepeat) return undefined
  const write = { since: Date.now() }
  const own: Claim = isRepeat
    ? Object.assign(held, write)
    : { ...write, revision, action, writes: new Set(), written: false, earlier: held }
  own.writes.add(write)
  claims.delete(board)
  claims.set(board, own)
  return {
    ...work,
    think: () => awaitTurn(own).then(work.think),
    settle(written) {
      own.writes.delete(write)
      own.written ||= written
      if (own.written || own.writes.size > 0 || claims.get(board) !== own) return
      // Its revision is free again. An event from before that is still too late.
      claims.set(board, { ...own, revision: revision - 1, action: '' })
    },
  }
}
