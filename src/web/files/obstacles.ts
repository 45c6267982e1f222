// Why a saved game did not open, for a player: the cause, and what to do or to choose.
import { GameRequiredError } from '../../formats/game-choice.ts'
import type { RecordOptions } from '../../formats/record.ts'
import type { InputError, InputErrorCode } from '../../game/input-error.ts'
import { RULES } from '../../game/rules.ts'
import { PLAYERS } from '../../game/stones.ts'
import { COLOURS, RULE_NAMES } from '../words.ts'

export interface Obstacle {
  message: string
  /** Ways on, each with the options to read the text again with. */
  choices?: { label: string; options: RecordOptions }[]
}

const RESULTS = { 'black-won': '1–0', 'white-won': '0–1', draw: '½–½' }

const FORMATS = 'An SGF, PlayOK or Piskvork file will do, or a list of moves such as h8 i9 j8.'

const ADVICE: Partial<Record<InputErrorCode, string>> = {
  'truncated-record': 'The end of the game is missing. Copy or save it again, whole.',
  'empty-record': `There is no game in it. ${FORMATS}`,
  'invalid-record': FORMATS,
  'conflicting-fields': 'Leave the rule and the size as saved, or correct the text.',
}

/** The readers write for those who call the API. This turns their words to a player's. */
const REWORDINGS: [RegExp, string][] = [
  [/; set rule .*|; send it as a field|, or moves as \{.*/, ''],
  [/give size/, 'choose its size'],
  [/^size is/, 'the size chosen is'],
  [/\bsend a board/, 'paste a diagram'],
  [/\bsend\b/, 'paste'],
  [/\brecord\b/g, 'file'],
]

const reworded = (message: string): string =>
  REWORDINGS.reduce((text, [words, others]) => text.replace(words, others), message)

export function obstacleOf(error: InputError, given: RecordOptions): Obstacle {
  const choice = (label: string, more: RecordOptions) => ({ label, options: { ...given, ...more } })
  if (error instanceof GameRequiredError) {
    return {
      message: `This file holds ${error.games.length} games. Which one?`,
      choices: error.games.map(({ number, black, white, result }) => {
        const players = black || white ? `${black ?? '?'} – ${white ?? '?'}` : 'Unnamed players'
        return choice(`${number}. ${players}${result ? `, ${RESULTS[result]}` : ''}`, {
          game: number,
        })
      }),
    }
  }
  if (error.code === 'side-to-move-required') {
    return {
      message: 'It does not show whose turn it is.',
      choices: PLAYERS.map((toMove) => choice(`${COLOURS[toMove]} to move`, { toMove })),
    }
  }
  const cause = `This cannot be read: ${reworded(error.message)}.`
  if (error.code === 'unsupported-rule') {
    const choices = RULES.map((rule) => choice(`Read it as ${RULE_NAMES[rule]}`, { rule }))
    return { message: cause, choices }
  }
  const advice = ADVICE[error.code] ?? 'Correct the text, or choose another file.'
  // After a semicolon, a reader has given better advice of its own.
  return { message: cause.includes('; ') ? cause : `${cause} ${advice}` }
}
