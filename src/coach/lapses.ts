/** The kinds of mistake that a player repeats, each with its cure and the puzzles that train it. */
import type { Theme } from './puzzles/themes.ts'

/** A review's cursor holds a lapse by its place in this list. */
export const LAPSES = [
  'forbidden-point',
  'missed-five',
  'ignored-four',
  'ignored-open-three',
  'ignored-broken-three',
  'allowed-fork',
  'missed-win',
  'wrong-block',
  'allowed-win',
  'early-attack',
  'stray-move',
  'lost-initiative',
  'let-build',
  'slow-move',
] as const
export type Lapse = (typeof LAPSES)[number]

interface Cure {
  /** What follows the player's name. */
  habit: string
  advice: string
  theme: Theme
}

export const CURES: Record<Lapse, Cure> = {
  'forbidden-point': {
    habit: 'played a forbidden point',
    advice: 'Before each move, count the threes and fours that the stone would make.',
    theme: 'forbidden-point',
  },
  'missed-five': {
    habit: 'missed a five',
    advice: 'Look for your own five before anything else.',
    theme: 'make-five',
  },
  'ignored-four': {
    habit: 'left a four unblocked',
    advice: "Check the four lines through your opponent's last stone before you move.",
    theme: 'block-four',
  },
  'ignored-open-three': {
    habit: 'left an open three unanswered',
    advice: 'Block an open three at once, unless you have a four to play.',
    theme: 'open-three',
  },
  'ignored-broken-three': {
    habit: 'left a broken three unanswered',
    advice: 'A three with a gap is as urgent as an open one.',
    theme: 'broken-three',
  },
  'allowed-fork': {
    habit: 'allowed a fork',
    advice: "Find the points where two of your opponent's lines cross, and get there first.",
    theme: 'double-three',
  },
  'missed-win': {
    habit: 'had a forced win, but chose a less certain move',
    advice:
      'When you have the initiative, follow each four and three to its end before you choose.',
    theme: 'four-three',
  },
  'wrong-block': {
    habit: 'blocked a three at the wrong point',
    advice: "Block on the side where your opponent's other stones are, or where yours gain a line.",
    theme: 'block-and-build',
  },
  'allowed-win': {
    habit: 'allowed a winning run of threats',
    advice: 'Before a quiet move, ask what your opponent could force with threes and fours.',
    theme: 'vct',
  },
  'early-attack': {
    habit: 'made a threat that cost more than it gained',
    advice: 'Each threat gives your opponent a stone, so keep threes and fours until they combine.',
    theme: 'vcf',
  },
  'stray-move': {
    habit: 'played far from the fight',
    advice: 'Every stone should line up with your own or get in the way of the other side.',
    theme: 'block-and-build',
  },
  'lost-initiative': {
    habit: 'played quietly when a threat was stronger',
    advice: 'A three that also builds another line keeps your opponent answering.',
    theme: 'vct',
  },
  'let-build': {
    habit: 'left the opponent free to build',
    advice: 'Shut open twos before they meet: two of them through one point are a fork.',
    theme: 'block-and-build',
  },
  'slow-move': {
    habit: 'played a move that did too little',
    advice: "Prefer points that make two twos at once, or that make one and shut your opponent's.",
    theme: 'double-three',
  },
}
