/** What is wrong with a move: what it overlooks, or what it lets the opponent do. */
import { makePoint, type Point } from '../game/point.ts'
import { isFour, isLiveThree } from '../game/threats.ts'
import type { Comparison } from './chain.ts'
import { chanceOf, outcomeOf } from './judgement.ts'
import type { Lapse } from './lapses.ts'
import { meritOf, sideEffect } from './merits.ts'
import { hindering } from './quiet-moves.ts'
import { describeDeed, describeMove, type Reason } from './reasons.ts'
import { overline } from './rule-notes.ts'
import { inRole, isStray, type Phrase, shapeAt } from './shapes.ts'
import {
  attacks,
  forkMade,
  ownThreats,
  type Step,
  stepFrom,
  threatBlocked,
  threatIgnored,
} from './step.ts'
import { nameOf, threatName, withinMoves } from './words.ts'

/** Most serious first. A move onto a forbidden point has the code of that reason. */
export const FAULT_CODES = [
  'missed-five',
  'ignored-four',
  'ignored-three',
  'gives-up',
  'missed-win',
  'risks-win',
  'allows-fork',
  'allows-win',
  'weaker-move',
] as const

export interface Charge extends Reason<(typeof FAULT_CODES)[number] | 'forbidden'> {
  /** The habit behind it. */
  lapse: Lapse | null
}

/** From this chance up, a move that was not proved to win may well do so. */
const LIKELY = 0.6

/** The case against a move that is graded as a fault. */
export function chargeAgainst(step: Step, comparison: Comparison): Charge {
  const { best, played } = comparison
  if (step.after.position.foul) {
    return { ...describeMove(step, null), code: 'forbidden', lapse: 'forbidden-point' }
  }
  const overlooked = oversight(step, comparison)
  if (overlooked) return overlooked
  if (outcomeOf(best) === 'lost') {
    return { code: 'gives-up', text: 'puts up no defence', shapes: [], lapse: null }
  }
  if (outcomeOf(best) === 'open') return concession(step, comparison)
  const missed = { shapes: [], lapse: 'missed-win' as const }
  if (played.winIn !== null) {
    const enemy = nameOf(step.after.position.toMove)
    const text = `passes over a forced win, and lets ${enemy} force five ${withinMoves(played.winIn)}`
    return { ...missed, code: 'missed-win', text }
  }
  const { code, text } =
    chanceOf(played) >= LIKELY
      ? ({ code: 'risks-win', text: 'puts the win in doubt' } as const)
      : ({ code: 'missed-win', text: 'seems to let a forced win slip' } as const)
  if (played.pv.length < 2) return { ...missed, code, text }
  const allowed = allowance(step, stepFrom(step.after, played.pv[1]), played.pv, null)
  const link = allowed.text.startsWith('lets') ? ', and' : ':'
  return { ...missed, code, text: `${text}${link} ${allowed.text}`, shapes: allowed.shapes }
}

/** A five not made, or a threat not answered. */
function oversight(step: Step, { played }: Comparison): Charge | undefined {
  const six = overline(step)
  const lead = six ? `${six.text}, and ` : ''
  const four = ownThreats(step.before).find(isFour)
  if (four) {
    const text = `${lead}misses a five${outcomeOf(played) === 'won' ? ', though it still wins' : ''}`
    return { code: 'missed-five', text, shapes: six?.shapes ?? [], lapse: 'missed-five' }
  }
  const threat = threatIgnored(step)
  if (!threat) return undefined
  const text = `${lead}ignores ${threatName(threat)}`
  const shapes = [...(six?.shapes ?? []), ...inRole('allowed', [shapeAt(threat.gains[0], threat)])]
  if (isFour(threat)) return { code: 'ignored-four', text, shapes, lapse: 'ignored-four' }
  const lapse = threat.type === 'open-three' ? 'ignored-open-three' : 'ignored-broken-three'
  return { code: 'ignored-three', text, shapes, lapse }
}

/** What the opponent's best reply does, after what the move itself was meant to. */
function concession(step: Step, { best, played: { pv, winIn } }: Comparison): Charge {
  const deed = describeDeed(step)
  const answer = pv.length > 1 ? stepFrom(step.after, pv[1]) : undefined
  const isFork = answer && forkMade(answer)
  const code = isFork ? 'allows-fork' : winIn === null ? 'weaker-move' : 'allows-win'
  const habit = habitOf(step)
  const lapse =
    habit ??
    (code === 'weaker-move' ? omissionOf(stepFrom(step.before, best.move)) : LAPSE_OF[code])
  if (!answer) return { code, lapse, text: `only ${deed.text}`, shapes: deed.shapes }
  const { text, shapes } = allowance(step, answer, pv, winIn)
  const allowed = { code, lapse, text, shapes } as const
  if (habit === 'stray-move' && deed.code !== 'overline')
    return { ...allowed, text: `neither builds a line nor blocks one, and ${text}` }
  if (!habit && deed.code !== 'overline') return allowed
  return {
    ...allowed,
    text: `${deed.text}, but ${text}`,
    shapes: [...deed.shapes, ...allowed.shapes],
  }
}

const LAPSE_OF = { 'allows-fork': 'allowed-fork', 'allows-win': 'allowed-win' } as const

function allowance(step: Step, answer: Step, pv: Point[], winIn: number | null): Phrase {
  const enemy = nameOf(answer.before.position.toMove)
  const point = makePoint(answer.move)
  const blocked = attacks(step) && !attacks(answer) ? threatBlocked(answer) : undefined
  if (blocked?.stones.includes(step.move)) {
    const gain = sideEffect(answer)
    const wins = winIn === null ? '' : `, and can then force five ${withinMoves(-winIn - 1)}`
    const text = `${enemy} blocks at ${point}${gain ? `, which also ${gain.text}` : ''}${wins}`
    return { text, shapes: inRole('allowed', gain?.shapes ?? []) }
  }
  const { text, shapes } = meritOf(answer, pv.slice(1))
  const start = winIn === null ? 'play' : `force five ${withinMoves(winIn)}, starting with`
  return {
    text: `lets ${enemy} ${start} ${point}, which ${text}`,
    shapes: inRole('allowed', shapes),
  }
}

/** The lapse that the move shows by itself. */
function habitOf(step: Step): Lapse | undefined {
  const blocked = threatBlocked(step)
  if (blocked && isLiveThree(blocked)) return 'wrong-block'
  if (attacks(step)) return 'early-attack'
  return isStray(step.before.position, step.move) ? 'stray-move' : undefined
}

/** The lapse of a quiet move, by what the better one does. */
function omissionOf(better: Step): Lapse {
  if (attacks(better)) return 'lost-initiative'
  return hindering(better) ? 'let-build' : 'slow-move'
}
