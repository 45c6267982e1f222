/**
 * Shares one budget among a game's positions. Each gets a brief look, from the last to the first, so
 * that it starts from what is known of the one after it. Then the position with the most doubt for
 * the work it has had is searched again with several times as much, until the work runs out. The
 * searches share one table, so each goes on from those of its own position and of its neighbours.
 */
import { type Memory, newMemory } from '#engine'
import { WORK_PER_MS } from '../engine/budget.ts'
import { type Link, settle } from './chain.ts'
import { type Doubt, doubtsOf, lacksVetting } from './doubt.ts'
import { ask, isLetdown, lacksRival, type Question, workOn } from './questions.ts'

/** The brief look. */
export const FIRST_WORK = 0.7 * WORK_PER_MS
/** The least that names a better move, which a refuted one must have even when the work is out. */
const LEAST_WORK = 0.1 * WORK_PER_MS
/** A search has this many times the work of the last one of its position, and never under twice. */
const GROWTH = 3
const LEAST_GROWTH = 2
/** A search takes at most this share of the work left, so that its advice can still be checked. */
const MOST_SHARE = 0.8
/** Advice is checked even when the work is out, with up to this share of it on top. */
const OVERDRAFT_SHARE = 1 / 8
/** Settling one link and weighing its doubt, which follows every search. */
const LINK_WORK = 30

/** Yielded after each search, when the engine is free for others. */
export interface Pause {
  link: Link
  work: number
}

export class Inquiry {
  /** In the order of play. */
  readonly links: Link[] = []
  left: number
  nodes = 0
  private readonly overdraft: number
  private readonly memory: Memory

  constructor(work: number, memory = newMemory(work)) {
    this.left = work
    this.memory = memory
    this.overdraft = Math.min(FIRST_WORK, work * OVERDRAFT_SHARE)
  }

  /** Puts a link before the others. */
  add(link: Link): void {
    this.links.unshift(link)
    settle(link)
  }

  /** The first look at a link. A shared one is asked what its other page asks. */
  *look(link: Link, work: number): Generator<Pause> {
    if (link.isShared && link.found) return
    if (link.isForced && !link.isShared) yield { link, work: 0 }
    else yield* this.search(link, isLetdown(link) && !link.isShared ? 'others' : 'all', work)
  }

  /** Searches a link, and then names a better move wherever that has refuted the one played. */
  *search(link: Link, question: Question, work: number): Generator<Pause> {
    let spent = this.run(link, question, work)
    for (;;) {
      const refuted = this.links.findLast(lacksRival)
      if (!refuted) break
      yield { link: refuted.next ?? refuted, work: spent }
      const allowed = Math.min(this.left, refuted.granted, FIRST_WORK)
      spent = this.run(refuted, 'others', Math.max(LEAST_WORK, allowed))
    }
    yield { link, work: spent }
  }

  /** Spends what is left where it is likeliest to change a grade. */
  *deepen(maxSearchWork: number): Generator<Pause> {
    for (;;) {
      const most = Math.min(this.left, maxSearchWork)
      let chosen: (Doubt & { had: number }) | undefined
      for (const doubt of doubtsOf(this.links)) {
        const had = Math.max(workOn(doubt.link, doubt.question), FIRST_WORK / LEAST_GROWTH)
        if (had * LEAST_GROWTH > most) continue
        if (!chosen || doubt.size / had > chosen.size / chosen.had) chosen = { ...doubt, had }
      }
      if (!chosen) return yield* this.vet()
      const { link, question, had } = chosen
      const allowed = Math.max(had * LEAST_GROWTH, Math.min(most, this.left * MOST_SHARE))
      // A search that no later one could double takes all that it may.
      const isLast = had * GROWTH * LEAST_GROWTH > allowed
      yield* this.search(link, question, isLast ? allowed : had * GROWTH)
    }
  }

  /** Tries to refute the advice that the last searches have left unchecked. */
  private *vet(): Generator<Pause> {
    for (;;) {
      const link = this.links.findLast(lacksVetting)
      const work = Math.min(FIRST_WORK, this.left + this.overdraft)
      if (!link || work < LEAST_WORK) return
      yield* this.search(link, 'advice', work)
    }
  }

  private run(link: Link, question: Question, work: number): number {
    // Another page must get the same answer for a shared link, so nothing learnt here may reach it.
    const memory = link.isShared ? undefined : this.memory
    const thought = ask(link, question, { work, memory })
    link.outlook ??= thought.outlook
    for (let index = this.links.length - 1; index >= 0; index--) settle(this.links[index])
    const spent = thought.work + this.links.length * LINK_WORK
    this.left -= spent
    this.nodes += thought.nodes
    return spent
  }
}

/** Runs searches to their end without giving way. */
export function finish<Result>(searches: Generator<unknown, Result>): Result {
  for (;;) {
    const { done, value } = searches.next()
    if (done) return value
  }
}
