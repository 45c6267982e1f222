/** Why one move is better than another that looks much the same. */
import { distance, makePoint, type Point } from '../game/point.ts'
import { play } from '../game/position.ts'
import { building, hindering, reaching, together } from './quiet-moves.ts'
import { describeDeed } from './reasons.ts'
import type { Phrase, Shape } from './shapes.ts'
import { attacks, type Step, stepFrom, survey } from './step.ts'

/** What a threat or a block does besides. */
export const sideEffect = (step: Step): Phrase | undefined => building(step) ?? hindering(step)

/**
 * What a move does. A plain block or threat also gets what sets it apart: its side effect, or else
 * its player's next move in `pv`, the expected line from the move on.
 */
export function meritOf(step: Step, pv: readonly Point[]): Phrase {
  const deed = describeDeed(step)
  const isBlock = deed.code === 'block-open-three' || deed.code === 'block-broken-three'
  const isThreat = deed.code === 'make-three' || deed.code === 'make-four'
  if (!isBlock && !isThreat) return deed
  const besides = sideEffect(step)
  if (besides) return together(deed, besides)
  return (isThreat && withSequel(deed, step, pv)) || deed
}

function withSequel(deed: Phrase, step: Step, pv: readonly Point[]): Phrase | undefined {
  if (pv.length < 3) return undefined
  const next = stepFrom(survey(play(step.after.position, pv[1])), pv[2])
  const sequel = attacks(next) ? describeDeed(next) : sideEffect(next)
  if (!sequel) return undefined
  const text = `${deed.text}, and after ${makePoint(pv[1])}, ${makePoint(pv[2])} ${sequel.text}`
  return { text, shapes: deed.shapes }
}

const isSameShape = (a: Shape, b: Shape): boolean =>
  a.type === b.type && a.player === b.player && a.stones.join() === b.stones.join()

/**
 * The merit of a better move. If the move played has that merit too, it says so, and adds what
 * follows, or the stones that only the better move reaches, or that it stands closer.
 */
export function meritOver(played: Step, better: Step, pv: readonly Point[]): Phrase {
  const merit = meritOf(better, pv)
  const { shapes } = describeDeed(played)
  const isShared = (shape: Shape) => shapes.some((own) => isSameShape(own, shape))
  if (merit.shapes.length === 0 || !merit.shapes.every(isShared)) return merit
  const same = { ...merit, text: `${describeDeed(better).text}, as ${makePoint(played.move)} does` }
  return withSequel(same, better, pv) ?? withEdge(same, better, played.move)
}

function withEdge({ text, shapes }: Phrase, better: Step, played: Point): Phrase {
  const reach = reaching(better, played)
  if (reach)
    return { text: `${text}, but also ${reach.text}`, shapes: [...shapes, ...reach.shapes] }
  const stones = shapes.flatMap((shape) => shape.stones)
  const gapFrom = (move: Point) => Math.min(...stones.map((stone) => distance(stone, move)))
  return {
    text: gapFrom(better.move) < gapFrom(played) ? `${text}, but from closer` : text,
    shapes,
  }
}
