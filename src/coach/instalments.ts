/**
 * A review that one request cannot afford, made from the last move back in instalments of one size.
 * Each looks at a few moves beyond those that it grades, and leaves its notes on them to the next.
 * A page is a whole number of instalments, so its size does not change the review.
 */
import type { Line } from '#engine'
import { WORK_PER_MS } from '../engine/budget.ts'
import { type Position, rewind } from '../game/position.ts'
import { endLink, isProved, type Notes, notesOf } from './chain.ts'
import { hasMove, linksOf, reviewMove } from './game-chain.ts'
import { Inquiry, type Pause } from './inquiry.ts'
import { wordingWork } from './overhead.ts'
import { affordableMoves, firstWork, type Page } from './pages.ts'
import { survey } from './step.ts'

/** What an instalment leaves to the next. */
export interface Handover {
  /** The best line before the last move that it graded, with the score that was shown. */
  line: Line
  /** On the links before that, the latest first. */
  notes: Notes[]
}

export interface BackPage extends Page {
  handover?: Handover
}

/** What a request has on the Free plan. */
const INSTALMENT_WORK = 4.25 * WORK_PER_MS
/** A longer game has several moves to an instalment, to stay well within the rate limit. */
const MOST_INSTALMENTS = 60
/** An instalment looks at up to this many moves beyond its own, while it has this share of its work. */
const LOOK_AHEAD = 8
const DEEPENING_SHARE = 0.65
/** Carrying a link's notes in the cursor, and making the link again from them. */
const RECALL_WORK = 0.05 * WORK_PER_MS

/** Grades moves from `to` back towards `from`. `handover` is from the page that graded the next move. */
export function* pageBackwards(
  game: Position,
  from: number,
  to: number,
  work: number,
  handover?: Handover,
): Generator<Pause, BackPage> {
  const each = Math.min(work, INSTALMENT_WORK)
  const page: BackPage = { moves: [], nodes: 0, handover }
  for (let left = work; left >= each && to - page.moves.length >= from; left -= each) {
    const part = yield* instalment(game, from, to - page.moves.length, each, page.handover)
    page.moves.unshift(...part.moves)
    page.nodes += part.nodes
    page.handover = part.handover
  }
  return page
}

function* instalment(
  game: Position,
  from: number,
  to: number,
  work: number,
  handover?: Handover,
): Generator<Pause, BackPage> {
  const end = rewind(game, to)
  const wording = wordingWork(end)
  const wanted = Math.ceil(game.played.length / MOST_INSTALMENTS)
  const count = Math.min(wanted, affordableMoves(game, to, work), to - from + 1)
  const notes = [...(handover?.notes ?? [])]
  const inquiry = new Inquiry(work - count * wording - notes.length * RECALL_WORK)
  if (handover) inquiry.add({ ...endLink(survey(end)), isShared: true, found: handover.line })

  const first = to - count + 1
  for (let number = to; number >= Math.max(from, first - LOOK_AHEAD); number--) {
    const isOptional = number < first && notes.length === 0
    if (isOptional && inquiry.left < DEEPENING_SHARE * work) break
    for (const link of linksOf(game, number, inquiry.links.at(0))) {
      const noted = notes.shift()
      inquiry.add(Object.assign(link, noted))
      if (!noted || !link.best) yield* inquiry.look(link, firstWork(work))
    }
  }
  const links = inquiry.links.filter(hasMove)
  // A game's last moves are often proved at a glance, and the first page then has them all.
  const proved = links.length - 1 - links.findLastIndex(({ best }) => !isProved(best))
  const spare = Math.floor(inquiry.left / wording)
  const graded = links.slice(-Math.max(count, handover ? 0 : Math.min(proved, spare)))
  inquiry.left -= (graded.length - count) * wording
  yield* inquiry.deepen(work)

  const moves = graded.map(reviewMove)
  const [{ best, before }] = moves
  const line = { ...best, value: before.value, winIn: before.winIn }
  const ahead = inquiry.links.slice(0, inquiry.links.indexOf(graded[0]))
  return { moves, nodes: inquiry.nodes, handover: { line, notes: ahead.map(notesOf).reverse() } }
}
