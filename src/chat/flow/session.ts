/** What games and puzzles have in common: a board that somebody moves on. */
import { findForbidden } from '../../game/forbidden.ts'
import { boardPoints, type Point } from '../../game/point.ts'
import type { Position, Status } from '../../game/position.ts'
import { EMPTY } from '../../game/stones.ts'
import { controlsFor } from './controls.ts'
import type { Bot, Control, ControlMaker, Controls, Reply, View } from './conversation.ts'
import { type Drawing, pictureView } from './view.ts'
import type { Names } from './words.ts'

/** One state, as it stands for the user who is acting on it. */
export interface Session {
  title: string
  /** Its token. */
  state: string
  /** Rises with every change, so that two changes to one state can be told from two in turn. */
  revision?: number
  position: Position
  /** Whether the user has any part in it. */
  isMine: boolean
  /** Whether somebody may move. */
  open: boolean
  /** Why the user may not move now, if they may not. */
  whyNot?: string
  /** Whether the task is to name a point, so that the forbidden ones are neither shown nor barred. */
  hidesBans?: boolean
  /** Who may be shown the engine's view of it, if not everyone. */
  secrecy?: 'asker' | 'nobody'
  /** The players' names and how it ended, if it is a game. */
  record?: { names: Names; result: Status }
  /** Its own buttons, beside the pad that every open board has. */
  buttons(control: ControlMaker): Control[]
  /** Plays the user's legal move. */
  move(point: Point): Reply
  /** The reply to one of its own buttons, or undefined if that does not apply now. */
  act(action: string, argument: string): Reply | undefined
}

/** The points that may be chosen. A forbidden one loses, so it is offered only as the last resort. */
export function freePoints({ position, hidesBans }: Session): Set<Point> {
  const empty = boardPoints(position.size).filter((point) => position.cells[point] === EMPTY)
  const bans = hidesBans || position.toMove === 'white' ? [] : findForbidden(position)
  const legal = empty.filter((point) => !bans.some((ban) => ban.point === point))
  return new Set(legal.length > 0 ? legal : empty)
}

/** A session's controls: the pad while it is open, and its own buttons. */
export function controlsOf(session: Session, focus = ''): Controls {
  const control = controlsFor(session.state)
  const buttons = session.buttons(control)
  if (!session.open) return { buttons }
  return { pad: { position: session.position, free: freePoints(session), focus, control }, buttons }
}

/** A message about a session, which has no controls and carries no state. */
export function asideOf(session: Session, bot: Bot, lines: string[], drawing?: Drawing): View {
  const bans = session.hidesBans && { forbidden: false }
  return pictureView({ ...session, lines, drawing: { ...bans, ...drawing } }, bot)
}

/** A session's own message. */
export const viewOf = (session: Session, bot: Bot, lines: string[], drawing?: Drawing): View => ({
  ...asideOf(session, bot, lines, drawing),
  state: session.state,
  controls: controlsOf(session),
})
