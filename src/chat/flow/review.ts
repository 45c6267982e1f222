/** What is said under a finished or a pasted game: a short review, its moves and its links. */
import { isFault } from '../../coach/grades.ts'
import { findLosingMove } from '../../coach/losing-move.ts'
import { affordableMoves } from '../../coach/pages.ts'
import { loserOf } from '../../coach/summary.ts'
import { NO_INFO } from '../../formats/game-record.ts'
import { makeMoveList } from '../../formats/move-list.ts'
import { turnsOf } from '../../formats/playthrough.ts'
import { makeSgf } from '../../formats/sgf-writer.ts'
import type { Position, Status } from '../../game/position.ts'
import { PLAYERS, type Player } from '../../game/stones.ts'
import { grantBudget, type Limits } from '../../operations/limits.ts'
import { execute } from '../../operations/operation.ts'
import { positionQuery } from '../../operations/picture.ts'
import { review } from '../../operations/review.ts'
import type { Bot, View } from './conversation.ts'
import { inert } from './inert.ts'
import { addressOf, queryOf, roomIn } from './view.ts'
import { COLOUR_NAMES, type Names } from './words.ts'

export interface Subject {
  position: Position
  /** How it ended, which after a resignation or an agreed draw the board does not show. */
  result?: Status | null
  names?: Names
  /** Whose mistakes to point out. Both sides' unless given. */
  students?: readonly Player[]
}

/** No more than the rate limit counts as one request. */
const BUDGET_MS = 500
/** With less than this for each move, a review would not reach the move that lost. */
const LEAST_MS_A_MOVE = 2
const FAULTS_SHOWN = 2

type Grant = ReturnType<typeof grantBudget>

interface Graded {
  number: number
  grade: string
  reason: { text: string }
}

const sentence = ({ number, grade, reason }: Graded) => `${number} (${grade}): ${reason.text}`

const recordedResult = ({ result = null }: Subject) => (result === 'playing' ? null : result)

/** The review of as many of the game's last moves as the budget covers. */
async function reviewLines(
  subject: Subject,
  { budgetMs, work }: Grant,
  limits: Limits,
): Promise<string[]> {
  const { position, names = COLOUR_NAMES, students = PLAYERS } = subject
  // Only a record can tell the review who resigned.
  const record = makeSgf(position, '', new Map(), { ...NO_INFO, result: recordedResult(subject) })
  const count = position.played.length
  const from = Math.max(1, count + 1 - affordableMoves(position, count, work))
  const input = { record, from, budgetMs }
  const { moves, accuracy, turningPoint, losingMove, lesson } = await execute(review, input, limits)
  const percentages = PLAYERS.flatMap((player) => {
    const score = accuracy[player]
    return score === null ? [] : `${Math.round(score)}% for ${inert(names[player])}`
  })
  const key = moves.find(({ number }) => number === (losingMove ?? turningPoint))
  const worst = moves
    .filter((move) => move !== key && students.includes(move.player) && isFault(move.grade))
    .sort((a, b) => a.accuracy - b.accuracy)
    .slice(0, FAULTS_SHOWN)
    .sort((a, b) => a.number - b.number)
  return [
    `Review of moves ${from}–${from + moves.length - 1}. Accuracy: ${percentages.join('; ')}.`,
    ...(key
      ? [`${losingMove ? 'The game was lost at' : 'Turning point:'} move ${sentence(key)}`]
      : []),
    ...worst.map((fault) => `Move ${sentence(fault)}`),
    ...students.flatMap((player) => lesson[player]?.text ?? []),
  ]
}

/** A small budget goes wholly to the one question that a loser has. */
function verdictOn(subject: Subject, limits: Limits): string[] | Promise<string[]> {
  const { position, result } = subject
  const { budgetMs, work } = grantBudget(BUDGET_MS, limits, limits.maxReviewBudgetMs)
  const loser = loserOf(result ?? position.status)
  if (!loser || budgetMs >= LEAST_MS_A_MOVE * position.played.length) {
    return reviewLines(subject, { budgetMs, work }, limits)
  }
  const move = findLosingMove(position, work, loser)
  if (!move) return ['At a quick look, the game was not lost yet. The full review looks deeper.']
  const end = isFault(move.grade) ? 'was lost at' : 'had slipped away by'
  return [`At a quick look, the game ${end} move ${sentence(move)}`]
}

/** What one of Discord's descriptions holds beside some text. Any game without set-up stones fits. */
const ROOM_FOR_LINKS = 3500

function linksOf(subject: Subject, bot: Bot): View['links'] {
  const { position, names } = subject
  // Only a record keeps set-up stones and passes in a form that the page and the route both read.
  const game = position.moves
    ? positionQuery(position)
    : { record: makeSgf(position, '', new Map()) }
  const details = { ...names, result: recordedResult(subject) }
  const links = [
    { label: 'Full review', url: addressOf(`#${queryOf({ view: 'review', ...game })}`, bot) },
    { label: 'SGF', url: addressOf(`v1/game.sgf?${queryOf({ ...game, ...details })}`, bot) },
  ]
  return links[0].url.length + links[1].url.length <= ROOM_FOR_LINKS ? links : []
}

/** The lines of a review that are never left out: the accuracy, and the move that decided. */
const KEY_LINES = 2

/** A view of a game, with the review and the record added. Lesser remarks give way to the moves. */
export async function recordView(view: View, subject: Subject, bot: Bot): Promise<View> {
  const { position } = subject
  if (position.played.length === 0) return view
  const verdict = await verdictOn(subject, bot.limits)
  const moves = `Moves: ${makeMoveList(turnsOf(position), ' ')}`
  const text = () => [view.text, ...verdict, moves].join('\n').trim()
  const links = linksOf(subject, bot)
  const room = roomIn({ ...view, links }, bot.longestMessage)
  while (verdict.length > KEY_LINES && text().length > room) verdict.pop()
  return { ...view, text: text(), links }
}
