/** What the game flow and the platforms' adapters say to each other. */
import type { Limits } from '../../operations/limits.ts'

/** Something that a user did. `state` is what the message they acted on carried, if anything. */
export type ChatEvent = { user: string } & (
  | { kind: 'command'; id: string; name: string; text: string }
  | { kind: 'press'; state: string | undefined; data: string }
  | { kind: 'typed'; state: string | undefined; text: string }
)

/** A button or a picker's option. Pressing it sends back `data`, which is under 32 characters. */
export interface Control {
  label: string
  data: string
}

export interface Controls {
  /** A choice among at most 15 options. */
  picker?: { label: string; options: Control[] }
  /** At most five. */
  buttons: Control[]
}

/** A board's message. Its title and text are plain and together under 1,000 characters. */
export interface View {
  title: string
  text: string
  /** The address of the board's PNG. */
  picture: string
  /** What the message must carry and hand back with each event; absent if it takes none. */
  state?: string
  controls: Controls
}

/** Text to ask for. The answer comes back as a `typed` event or as an `analyze` command. */
export interface Form {
  id: 'move' | 'position'
  title: string
  label: string
  maxLength: number
}

/**
 * What to do about an event. Only `think` searches, so an adapter can acknowledge first. Its view
 * is a new message after a command, and otherwise replaces the message that was acted on.
 */
export type Reply =
  | { kind: 'notice'; text: string }
  | { kind: 'controls'; controls: Controls }
  | { kind: 'form'; form: Form }
  | { kind: 'board'; think: () => Promise<View> }

/** What the flow needs from the deployment. */
export interface Table {
  limits: Limits
  /** Where the platform's requests arrive. Pictures are served beside it. */
  url: string
  /** What a user types before a command's name. */
  prefix: string
  /** Counts one request against a user's rate limit, and says whether it is within it. */
  allow(user: string): Promise<boolean>
}

/** A reply that only its user needs to see, and that changes nothing. */
export const notice = (text: string): Reply => ({ kind: 'notice', text })
