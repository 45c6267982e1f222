/** What a game and a puzzle have in common: a board that one user moves on. */
import { nameOf } from '../../coach/words.ts'
import type { Point } from '../../game/point.ts'
import type { Position } from '../../game/position.ts'
import type { Player } from '../../game/stones.ts'
import { positionQuery } from '../../operations/picture.ts'
import { type ControlMaker, columnPicker, controlsFor } from './controls.ts'
import type { Control, Controls, Table, View } from './conversation.ts'

export interface Session {
  title: string
  /** Its token. */
  state: string
  position: Position
  /** Whether the user may move. */
  open: boolean
  /** Its own buttons, beside those that every open board has. */
  buttons(control: ControlMaker): Control[]
  /** Plays the user's legal move and answers it. */
  move(point: Point): Promise<View>
  /** The work behind one of its own buttons, or undefined if that does not apply now. */
  act(action: string, argument: string): (() => Promise<View>) | undefined
}

/** Reasons speak of Black and White, and pictures show teal and magenta, so say both. */
export const sideName = (player: Player): string =>
  `${nameOf(player)} (${player === 'black' ? 'teal' : 'magenta'})`

/** The address of a position's PNG on this deployment, with any of the picture's options. */
export function pictureUrl(position: Position, table: Table, options: Record<string, string> = {}) {
  const query = new URLSearchParams({ ...positionQuery(position), ...options })
  return new URL(`../v1/board.png?${query}`, table.url).href
}

/** A session's controls: those for moving while it is open, then its own buttons. */
export function controlsOf(session: Session): Controls {
  const control = controlsFor(session.state)
  const own = session.buttons(control)
  if (!session.open) return { buttons: own }
  return {
    picker: columnPicker(session.position, control),
    buttons: [control('Type', 'type'), ...own],
  }
}

/** A session's message, with these lines of text and options for its picture. */
export const viewOf = (
  session: Session,
  table: Table,
  lines: string[],
  picture?: Record<string, string>,
): View => ({
  title: session.title,
  text: lines.join('\n'),
  picture: pictureUrl(session.position, table, picture),
  state: session.state,
  controls: controlsOf(session),
})
