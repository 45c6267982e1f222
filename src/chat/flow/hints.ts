import { hint } from '../../operations/hint.ts'
import { execute } from '../../operations/operation.ts'
import { makePosition } from '../../operations/schemas.ts'
import type { ControlMaker } from './controls.ts'
import type { Control, Table, View } from './conversation.ts'
import { type Session, viewOf } from './session.ts'

/** The button for each step of a hint, from step 1. */
const LABELS = ['Hint', 'Where?', 'Show me']

/** Whether a hint has such a step. */
export const isHintStep = (step: number): boolean => step - 1 in LABELS

/** The button that asks for a step, or none past the last. */
export const hintButton = (control: ControlMaker, step: number): Control[] =>
  isHintStep(step) ? [control(LABELS[step - 1], 'hint', step)] : []

/** The board with a hint up to `step`. */
export async function hintView(session: Session, step: number, table: Table): Promise<View> {
  const input = { position: makePosition(session.position), step }
  const { idea, focus, move, reason } = await execute(hint, input, table.limits)
  const sentences = [idea, focus, reason].flatMap((part) => part?.text ?? [])
  const marks = (move ? [move.point] : (focus?.stones ?? [])).join('')
  return viewOf(session, table, [`Hint: ${sentences.join(' ')}`], marks ? { marks } : {})
}
