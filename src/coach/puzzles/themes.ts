import type { Rule } from '../../game/rules.ts'
import { opponentOf, type Stones } from '../../game/stones.ts'
import { nameOf } from '../words.ts'

/** In the order in which the game is learnt. */
export const THEMES = [
  'make-five',
  'block-four',
  'open-three',
  'broken-three',
  'closed-three',
  'block-and-build',
  'double-three',
  'four-three',
  'vcf',
  'vct',
  'forbidden-point',
  'false-three',
  'forbidden-trap',
] as const
export type Theme = (typeof THEMES)[number]

/** Whether a theme is about forbidden points. */
export const needsBans = (theme: Theme): boolean =>
  THEMES.indexOf(theme) >= THEMES.indexOf('forbidden-point')

export const DIFFICULTIES = ['easy', 'medium', 'hard'] as const
export type Difficulty = (typeof DIFFICULTIES)[number]

/** `five` and `defend` take one move, `win` runs to the five, and `spot` only names a point. */
export const GOALS = ['five', 'defend', 'win', 'spot'] as const
export type Goal = (typeof GOALS)[number]

export interface Topic {
  goal: Goal
  title: string
  lesson: string
  /** What follows "Black to play:", given the opponent's name. */
  task(opponent: string): string
}

export const TOPICS: Record<Theme, Topic> = {
  'make-five': {
    goal: 'five',
    title: 'Make five',
    lesson: 'Five in a row wins at once, so look for your own five before anything else.',
    task: () => 'make five in a row',
  },
  'block-four': {
    goal: 'defend',
    title: 'Block a four',
    lesson: 'A four is one stone short of five, even with a gap in it. Take the point it needs.',
    task: (opponent) => `stop ${opponent} from making five`,
  },
  'open-three': {
    goal: 'defend',
    title: 'Answer an open three',
    lesson: 'Three in a row with both ends free become an open four, which cannot be blocked.',
    task: (opponent) => `answer ${opponent}'s open three`,
  },
  'broken-three': {
    goal: 'defend',
    title: 'Spot a broken three',
    lesson: 'A three with a gap is as dangerous as an open three: filling it makes an open four.',
    task: (opponent) => `find ${opponent}'s broken three, and stop it`,
  },
  'closed-three': {
    goal: 'defend',
    title: 'Closed or open?',
    lesson: 'A closed three only becomes a four that you can block. Answer the open one first.',
    task: (opponent) =>
      `only one of ${opponent}'s threes can become an open four, so stop that one`,
  },
  'block-and-build': {
    goal: 'defend',
    title: 'The block that builds',
    lesson: 'A block that also makes a three of your own leaves your opponent no time to go on.',
    task: (opponent) => `stop ${opponent}'s three with a move that makes a threat of your own`,
  },
  'double-three': {
    goal: 'win',
    title: 'Double three',
    lesson: 'One stone can make two threes at once, and one stone cannot block them both.',
    task: () => 'find the double three, and go on to five',
  },
  'four-three': {
    goal: 'win',
    title: 'Four-three',
    lesson: 'The four has to be blocked, which leaves the three free to become an open four.',
    task: () => 'find the four-three, and go on to five',
  },
  vcf: {
    goal: 'win',
    title: 'Continuous fours',
    lesson: 'Each four forces its block, so a chain of fours outruns any three.',
    task: () => 'win by continuous fours',
  },
  vct: {
    goal: 'win',
    title: 'Continuous threats',
    lesson: 'Make a threat with every move, each building the next, until two come at once.',
    task: () => 'win by making a threat with every move',
  },
  'forbidden-point': {
    goal: 'spot',
    title: 'Spot the forbidden point',
    lesson: 'In Renju, Black loses by making two threes, two fours or six in a row with one stone.',
    task: () => 'point out the one forbidden point',
  },
  'false-three': {
    goal: 'spot',
    title: 'The false three',
    lesson:
      'A three counts only if Black may go on to an open four, with exactly five at either end.',
    task: () => 'point out the move that looks like a double three, but is allowed',
  },
  'forbidden-trap': {
    goal: 'win',
    title: 'The forbidden block',
    lesson: 'A single four wins for White when the point that blocks it is forbidden to Black.',
    task: (opponent) => `win with a four that ${opponent} is forbidden to block`,
  },
}

const RULE_NOTES: Record<Rule, string> = {
  freestyle: '',
  standard: ', for exactly five',
  renju: ', in Renju',
}

/** @example taskOf('vcf', position) // 'Black to play, in Renju: win by continuous fours.' */
export const taskOf = (theme: Theme, { toMove, rule }: Stones): string =>
  `${nameOf(toMove)} to play${RULE_NOTES[rule]}: ${TOPICS[theme].task(nameOf(opponentOf(toMove)))}.`
