import { nameOf } from '../../coach/words.ts'
import type { Position } from '../../game/position.ts'
import { opponentOf, type Player } from '../../game/stones.ts'
import { analyze } from '../../operations/analyze.ts'
import { execute, type OutputOf } from '../../operations/operation.ts'
import { readPosition } from '../../operations/position-input.ts'
import { makePosition } from '../../operations/schemas.ts'
import type { Form, Reply, Table, View } from './conversation.ts'
import { pictureUrl, sideName } from './session.ts'

/** Slack's fields hold 3,000 characters, and Discord's 4,000. */
const POSITION_FORM: Form = {
  id: 'position',
  title: 'Analyse a position',
  label: 'Moves, a diagram or SGF',
  maxLength: 3000,
}

/** Enough to see the idea, and few enough to read on a picture. */
const MOVES_SHOWN = 7

const RESULTS = {
  'black-won': `${sideName('black')} has won.`,
  'white-won': `${sideName('white')} has won.`,
  draw: 'The board is full, so it is a draw.',
}

function outlook(score: NonNullable<OutputOf<typeof analyze>['score']>, toMove: Player): string {
  const { winIn, winProbability } = score
  if (winIn === null)
    return `${nameOf(toMove)}'s chance of winning is ${Math.round(winProbability * 100)}%.`
  return `${nameOf(winIn > 0 ? toMove : opponentOf(toMove))} wins with best play.`
}

async function analysisView(position: Position, table: Table): Promise<View> {
  const view = (title: string, lines: string[], options?: Record<string, string>): View => {
    const picture = pictureUrl(position, table, options)
    return { title, text: lines.join('\n'), picture, controls: { buttons: [] } }
  }
  const { score, reason, pv } = await execute(
    analyze,
    { position: makePosition(position) },
    table.limits,
  )
  if (position.status !== 'playing') return view('Analysis', [RESULTS[position.status]])
  const line = pv.slice(0, MOVES_SHOWN)
  return view(
    `Analysis: ${sideName(position.toMove)} to move`,
    [
      `Best move: ${line[0]}`,
      ...(reason && score ? [reason.text, outlook(score, position.toMove)] : []),
      `Line: ${line.join(' ')}${pv.length > line.length ? ' …' : ''}`,
    ],
    { threats: 'true', pv: line.join('') },
  )
}

/** The reply to a pasted position, which people often put between backticks. */
export function analysis(text: string, table: Table): Reply {
  const record = text.replaceAll('`', '')
  if (record.trim() === '') return { kind: 'form', form: POSITION_FORM }
  const position = readPosition({ record })
  return { kind: 'board', think: () => analysisView(position, table) }
}
