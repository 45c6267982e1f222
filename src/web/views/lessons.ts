import type { Player } from '../api/types.ts'

/** A paragraph and a position between d5 and l11 to try it on. */
export interface Lesson {
  title: string
  text: string
  task: string
  black: string
  white: string
  toMove: Player
  /** The puzzles that practise it. */
  theme: string
}

export const LESSONS: Lesson[] = [
  {
    title: 'The open three',
    text:
      'Three in a row with room at both ends. Leave it alone and it becomes four with two open ' +
      'ends, and one stone cannot cover both. So an open three must be answered at once.',
    task: 'Stop it on a cross. Then reset, play elsewhere, and see what Teal does with it.',
    black: 'g8 h8 i8',
    white: 'g9 i7',
    toMove: 'white',
    theme: 'open-three',
  },
  {
    title: 'The closed three',
    text:
      'With one end blocked, a three can only grow into a plain four, which one stone stops. It ' +
      'can wait. Its owner keeps it in hand, to force a reply when that is useful.',
    task: 'Extend it to four, and count the points that stop it.',
    black: 'g8 h8 i8',
    white: 'f8 h9 i7',
    toMove: 'black',
    theme: 'closed-three',
  },
  {
    title: 'The broken three',
    text:
      'A gap makes a three easy to overlook, and no less dangerous: one stone in the gap makes an ' +
      'open four. It has three defences, the gap and either end.',
    task: 'Fill the gap, and watch the crosses vanish.',
    black: 'f8 g8 i8',
    white: 'g9 i7 j10',
    toMove: 'black',
    theme: 'broken-three',
  },
  {
    title: 'Two threats at once',
    text:
      'A single threat gets blocked, so games are won by a stone that makes two: two threes, or ' +
      'a four and a three. The defender has one move and two lines to stop. This is a fork.',
    task: 'Play on the diamond, then try to defend.',
    black: 'f8 g8 h9 h10',
    white: 'f10 g6 j9 j6',
    toMove: 'black',
    theme: 'double-three',
  },
  {
    title: 'The block that builds',
    text:
      'When there are two ways to block, look at your own stones first. A block that also makes a ' +
      'three of your own takes over the attack: now the other side has to answer.',
    task: 'Both crosses stop Magenta. Find the one that gives Teal a three.',
    black: 'j9 j7 f10',
    white: 'g8 h8 i8',
    toMove: 'black',
    theme: 'block-and-build',
  },
]
