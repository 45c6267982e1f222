/** What the notes around a game say of the turn and the colours. */
import type { InputError } from '../game/input-error.ts'
import { opponentOf, type Player } from '../game/stones.ts'
import { Claim } from './claim.ts'
import { isForeign } from './foreign.ts'
import { has } from './patterns.ts'
import { isResult, readResult } from './results.ts'
import { findRuleName } from './rule-names.ts'
import {
  COLUMN_HEADING,
  DENIAL,
  FIRST,
  JUST_MOVED,
  LAST_SYMBOL,
  LEADER,
  LEGEND,
  NAME,
  PLAY_WORD,
  SIDE_TALK,
  TO_MOVE,
  UNREAD_SCRIPT,
} from './side-phrases.ts'
import { markSides, sideOf } from './sides.ts'
import { lineError, type TextLine } from './text-lines.ts'

export interface SideNotes {
  toMove: Player | undefined
  first: Player | undefined
  /** "White first" says who began a list of moves, but who is to move in a diagram. */
  leader: Player | undefined
  /** O is Black and X is White. */
  isSwapped: boolean
  /** A note that may say whose turn it is, in words that are not read. */
  unreadNote: TextLine | undefined
}

/** Most lines name no side, and so need no phrase to be compiled. */
const ANY_SIDE = /[■□●○]|\b[bw](?:tm)?\b/
const ANY_SYMBOL = /[●○]/

/** For each place where a phrase stands, the sides in it. */
const sidesIn = (marked: string, phrase: RegExp): string[][] =>
  ANY_SIDE.test(marked)
    ? [...marked.matchAll(phrase)].map((match) => match.slice(1).filter(Boolean))
    : []

/** Whether a line would change the turn or the colours, or be refused for speaking of them. */
export function speaksOfSides(text: string): boolean {
  const marked = markSides(text)
  return /[■□]/.test(marked) || has(marked, SIDE_TALK) || sidesIn(marked, TO_MOVE).length > 0
}

/** Whether a line could say whose turn it is with no word that is known. */
const mayGiveTurn = (text: string): boolean =>
  UNREAD_SCRIPT.test(text) ||
  (isForeign(text) && !speaksOfSides(text)) ||
  (LAST_SYMBOL.test(markSides(text).replace(LEGEND, ' ')) && !isResult(text))

/** The side that free comments say is to move, or else the comment that leaves it in doubt. */
export function readTurnComments(lines: TextLine[]): Pick<SideNotes, 'toMove' | 'unreadNote'> {
  const marked = markSides(lines.map(({ text }) => text).join('\n'))
  const names = [TO_MOVE, LEADER].flatMap((phrase) => sidesIn(marked, phrase).flat())
  const sides = new Set(names.map((name) => sideOf(name)))
  const toMove = sides.size === 1 && !has(marked, DENIAL) ? [...sides][0] : undefined
  const isDoubtful = (text: string) => mayGiveTurn(text) || isUnclear(text, markSides(text), false)
  return { toMove, unreadNote: lines.find(({ text }) => isDoubtful(text)) }
}

/** `isName` tells the lines in which a colour may stand with no more meaning. */
export function readSideNotes(lines: TextLine[], isName: (text: string) => boolean): SideNotes {
  const marked = lines.map(({ text }) => markSides(text))
  const isSwapped = readLegend(lines, marked)
  const [first, toMove, leader] = [1, 2, 3].map(() => new Claim<Player>('turn'))
  for (const [index, line] of lines.entries()) {
    let rest = marked[index]
    if (has(rest, DENIAL)) throw unclear(line)
    const take = (phrase: RegExp): Player[] => {
      const sides = sidesIn(rest, phrase).map(([name]) => sideOf(name, isSwapped))
      if (sides.length > 0) rest = rest.replace(phrase, ' ')
      return sides
    }
    for (const side of take(FIRST)) first.hear(line, side)
    for (const side of take(JUST_MOVED)) toMove.hear(line, opponentOf(side))
    for (const side of take(TO_MOVE)) toMove.hear(line, side)
    for (const side of take(LEADER)) leader.hear(line, side)
    if (rest === marked[index] && isUnclear(line.text, rest, isName(line.text))) throw unclear(line)
  }
  const unreadNote = lines.find(({ text }) => mayGiveTurn(text) && !isName(text))
  return { toMove: toMove.value, first: first.value, leader: leader.value, isSwapped, unreadNote }
}

/** Whether a legend says that O is Black. */
function readLegend(lines: TextLine[], marked: string[]): boolean {
  const isSwapped = new Claim<boolean>('colours')
  for (const [index, line] of lines.entries()) {
    const pairs = ANY_SYMBOL.test(marked[index]) ? sidesIn(marked[index], LEGEND) : []
    for (const [one, other] of pairs) isSwapped.hear(line, sideOf(one) !== sideOf(other))
  }
  return isSwapped.value ?? false
}

/** Whether there is talk of the turn, or a side that is not in a legend, a name, a result or a rule. */
function isUnclear(text: string, marked: string, isName: boolean): boolean {
  const rest = ANY_SYMBOL.test(marked) ? marked.replace(LEGEND, ' ') : marked
  return has(rest, SIDE_TALK) || (!isName && hasStrayColour(text, rest))
}

function unclear(line: TextLine): InputError {
  const advice = 'write "To move: white", "First: white" or "Black: O", or remove the line'
  return lineError(line, `speaks of the turn or the colours in words that are not read; ${advice}`)
}

function hasStrayColour(text: string, marked: string): boolean {
  const colours = new Set(marked.match(/[■□]/g)).size
  if (colours === 0 || COLUMN_HEADING.test(marked) || readResult(text)) return false
  if (has(marked, PLAY_WORD)) return true
  // Both colours with no symbol are the two players.
  if (colours === 2 && !ANY_SYMBOL.test(marked)) return false
  return !has(text, NAME) && !(findRuleName(text) === 'renju' && !marked.includes('□'))
}
