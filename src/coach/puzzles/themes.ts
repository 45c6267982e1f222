import { opponentOf, type Player } from '../../game/stones.ts'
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
] as const
export type Theme = (typeof THEMES)[number]

export const DIFFICULTIES = ['easy', 'medium', 'hard'] as const
export type Difficulty = (typeof DIFFICULTIES)[number]

export interface Topic {
  /** `five` and `defend` take one move. `win` is played out to the five. */
  goal: 'five' | 'defend' | 'win'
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
}

/** @example taskOf('make-five', 'black') // 'Black to play: make five in a row.' */
export const taskOf = (theme: Theme, student: Player): string =>
  `${nameOf(student)} to play: ${TOPICS[theme].task(nameOf(opponentOf(student)))}.`
