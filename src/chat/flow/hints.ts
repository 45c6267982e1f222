import { hint } from '../../operations/hint.ts'
import { execute } from '../../operations/operation.ts'
import { makePosition } from '../../operations/schemas.ts'
import type { Table, View } from './conversation.ts'
import { controlsOf, type Session, viewOf } from './session.ts'

/** The board with a hint up to `step`, and a button for the step after. */
export async function hintView(session: Session, step: number, table: Table): Promise<View> {
  const input = { position: makePosition(session.position), step }
  const { idea, focus, move, reason } = await execute(hint, input, table.limits)
  const sentences = [idea, focus, reason].flatMap((part) => part?.text ?? [])
  const marks = (move ? [move.point] : (focus?.stones ?? [])).join('')
  const view = viewOf(session, table, [`Hint: ${sentences.join(' ')}`], marks ? { marks } : {})
  return { ...view, controls: controlsOf(session, step + 1) }
}
