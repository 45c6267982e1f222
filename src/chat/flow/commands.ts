import { crc32 } from 'node:zlib'
import { LEVELS } from '../../coach/levels.ts'
import { InputError, quote } from '../../game/input-error.ts'
import type { Player } from '../../game/stones.ts'
import { analysis } from './analysis.ts'
import { type ChatEvent, notice, type Reply, type Table } from './conversation.ts'
import { SEEDS, startGame } from './game.ts'
import { startPuzzle } from './puzzle.ts'

/** The commands and what each does, as the platforms list them. */
export const COMMANDS = {
  play: 'Start a game against the engine',
  puzzle: "Try today's puzzle",
  analyze: 'Find the best move in a position',
  help: 'Show the rules and the commands',
}

const COLOURS = new Map<string, Player>([
  ['black', 'black'],
  ['teal', 'black'],
  ['white', 'white'],
  ['magenta', 'white'],
])

const help = (prefix: string) =>
  [
    'Gomoku: take turns placing stones. Five or more in a row wins, in any direction.',
    `${prefix}play starts a game. Add a level (${LEVELS.join(', ')}) and a colour (teal, which moves first, or magenta).`,
    `${prefix}puzzle sets today's puzzle.`,
    `${prefix}analyze finds the best move in a position that you paste: moves such as h8 i9 j8, a diagram or SGF.`,
    'To move, pick a column and then a point under the board, or press Type to enter one such as h8.',
  ].join('\n')

/** @example splitCommand('Play hard teal') // { name: 'play', text: 'hard teal' } */
export function splitCommand(line: string): { name: string; text: string } {
  const trimmed = line.trim()
  const [name] = trimmed.split(/\s/, 1)
  return { name: name.toLowerCase(), text: trimmed.slice(name.length).trim() }
}

function play({ user, id, text }: ChatEvent & { kind: 'command' }, table: Table): Reply {
  let level: (typeof LEVELS)[number] | undefined
  let side: Player | undefined
  for (const word of text.toLowerCase().split(/\s+/, 4).filter(Boolean)) {
    const named = LEVELS.find((level) => level === word)
    if (named && !level) level = named
    else if (COLOURS.has(word) && !side) side = COLOURS.get(word)
    else {
      const choices = `one level (${LEVELS.join(', ')}) and one colour (teal, magenta)`
      throw new InputError(
        'invalid-option',
        `I cannot use ${quote(word)}. A game takes ${choices}.`,
      )
    }
  }
  // Seeded by the event, so each game differs and a redelivered command starts the same one.
  const game = {
    owner: user,
    level: level ?? 'medium',
    side: side ?? 'black',
    seed: crc32(id) % SEEDS,
  }
  return { kind: 'board', think: () => startGame(game, table) }
}

/** The reply to a command. One that is not known gets the help. */
export function runCommand(command: ChatEvent & { kind: 'command' }, table: Table): Reply {
  switch (command.name) {
    case 'play':
      return play(command, table)
    case 'puzzle':
      return { kind: 'board', think: () => startPuzzle(command.user, table) }
    case 'analyze':
    case 'analyse':
      return analysis(command.text, table)
    default:
      return notice(help(table.prefix))
  }
}
