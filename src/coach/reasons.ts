import { makePoint } from '../game/point.ts'
import { isFour, isLiveThree, type Threat } from '../game/threats.ts'
import { describeQuietMove, together } from './quiet-moves.ts'
import { bannedBlock, overline, temptingBan } from './rule-notes.ts'
import { banShape, forkShape, type Phrase, shapeAt } from './shapes.ts'
import {
  enemyThreats,
  forkMade,
  forkStopped,
  isForcing,
  ownThreats,
  type Step,
  threatBlocked,
  threatMade,
  winningPoints,
} from './step.ts'
import {
  aShape,
  forcesFive,
  isForbidden,
  shapeName,
  span,
  threatName,
  withinMoves,
} from './words.ts'

/** What a move does. Where several apply, the first of this list is given. */
export const REASON_CODES = [
  'forbidden',
  'win',
  'block-four',
  'open-four',
  'trap',
  'fork',
  'forced-win',
  'block-and-build',
  'block-open-three',
  'block-broken-three',
  'make-four',
  'make-three',
  'overline',
  'block-fork',
  'resist',
  'develop',
] as const
export type ReasonCode = (typeof REASON_CODES)[number]

/** A stable code, one plain sentence, and the shapes that the sentence names. */
export interface Reason<Code extends string = ReasonCode> extends Phrase {
  code: Code
}

/**
 * Says what a move does. `winIn` is what has been proved of it, if anything.
 * @example explainMove(step, null).text // "g10 blocks White's open three h10–j10."
 */
export function explainMove(step: Step, winIn: number | null): Reason {
  const said = describeMove(step, winIn)
  const isTempted = winIn === null && said.code !== 'block-four' && !namesBan(said)
  const { code, text, shapes } = withNote(said, isTempted ? temptingBan(step) : undefined)
  return { code, text: `${makePoint(step.move)} ${text}.`, shapes }
}

const namesBan = ({ shapes }: Phrase): boolean => shapes.some(({ type }) => type === 'forbidden')

/** Adds a remark after a semicolon, if there is one. */
export const withNote = <Said extends Phrase>(said: Said, note: Phrase | undefined): Said =>
  note
    ? { ...said, text: `${said.text}; ${note.text}`, shapes: [...said.shapes, ...note.shapes] }
    : said

/**
 * `explainMove` with neither subject nor full stop, to be part of a longer sentence. `loses` is how
 * to put a proved loss.
 */
export function describeMove(step: Step, winIn: number | null, loses = 'loses'): Reason {
  const ending = describeEnding(step, loses)
  if (ending) return ending
  const deed = describeDeed(step)
  const { position } = step.after
  const ban =
    bannedBlock(position, threatMade(step)) ??
    bannedBlock(step.before.position, enemyThreats(step.before).at(0))
  if (winIn === null) return withNote(deed, ban)
  const outcome =
    winIn > 0
      ? `and forces five ${withinMoves(winIn)}`
      : `but ${loses}: ${forcesFive(position.toMove, winIn)}`
  return withNote(
    { ...deed, code: codeOf(deed.code, winIn), text: `${deed.text}, ${outcome}` },
    ban,
  )
}

function codeOf(code: ReasonCode, winIn: number): ReasonCode {
  if (winIn < 0) return code === 'develop' ? 'resist' : code
  return REASON_CODES.indexOf(code) < REASON_CODES.indexOf('forced-win') ? code : 'forced-win'
}

/** A move whose result needs no search: it ends the game, or leaves a five that cannot be stopped. */
function describeEnding(step: Step, loses: string): Reason | undefined {
  const { move, before, after } = step
  const { foul, status } = after.position
  if (foul) {
    const text = `${isForbidden(foul.reason)}, and so loses the game`
    return { code: 'forbidden', text, shapes: [banShape(before.position, foul)] }
  }
  const made = threatMade(step)
  if (made?.type === 'five') {
    const shapes = [shapeAt(move, made)]
    return { code: 'win', text: `completes ${span(made.stones)} and wins`, shapes }
  }
  if (status === 'draw') return { code: 'develop', text: 'fills the board, a draw', shapes: [] }
  const blocked = threatBlocked(step)
  if (enemyThreats(before).some(isFour)) {
    const [stillWins] = winningPoints(ownThreats(after))
    if (!blocked || !isFour(blocked) || stillWins === undefined) return undefined
    const part = blocked.type === 'open-four' ? 'one end of ' : ''
    const text = `blocks ${part}${threatName(blocked)}, but ${loses}: ${makePoint(stillWins)} still makes five`
    return { code: 'block-four', text, shapes: [shapeAt(move, blocked)] }
  }
  if (!made || !isFour(made)) return undefined
  const { text, shapes } = makes(step, made)
  if (made.type === 'open-four') {
    return { code: 'open-four', text: `${text}, which cannot be blocked at both ends`, shapes }
  }
  const ban = bannedBlock(after.position, made)
  return ban && withNote({ code: 'trap', text: `${text} and wins`, shapes }, ban)
}

const makes = ({ move }: Step, threat: Threat): Phrase => ({
  text: `makes the ${shapeName(threat.type)} ${span(threat.stones)}`,
  shapes: [shapeAt(move, threat)],
})

/** The threat or threats that the move makes. */
function attack(step: Step): Reason | undefined {
  const made = threatMade(step)
  if (!made || !isForcing(made)) return undefined
  const fork = forkMade(step)
  if (!fork) return { code: isFour(made) ? 'make-four' : 'make-three', ...makes(step, made) }
  const shapes = [forkShape(step.before.position, fork)]
  return { code: 'fork', text: `makes ${aShape(fork.type)}`, shapes }
}

/** What can be seen on the board, whatever comes of it. */
export function describeDeed(step: Step): Reason {
  const deed = describeThreats(step)
  const six = overline(step)
  if (six) return deed ? { ...deed, ...together(six, deed) } : { code: 'overline', ...six }
  return deed ?? { code: forkStopped(step) ? 'block-fork' : 'develop', ...describeQuietMove(step) }
}

function describeThreats(step: Step): Reason | undefined {
  const built = attack(step)
  const blocked = threatBlocked(step)
  if (built?.code === 'fork' && !(blocked && isFour(blocked))) {
    return { ...built, text: `${built.text}, two threats at once` }
  }
  if (!blocked || !isForcing(blocked)) return built
  const block = { text: `blocks ${threatName(blocked)}`, shapes: [shapeAt(step.move, blocked)] }
  const both = together(block, built)
  if (!isLiveThree(blocked)) return { code: 'block-four', ...both }
  if (built) return { code: 'block-and-build', ...both }
  return {
    code: blocked.type === 'open-three' ? 'block-open-three' : 'block-broken-three',
    ...both,
  }
}
