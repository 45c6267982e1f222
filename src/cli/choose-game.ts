import { createInterface } from 'node:readline'
import { GameRequiredError, type ListedGame } from '../formats/game-choice.ts'
import { printable } from './output.ts'
import { UsageError } from './usage-error.ts'

const RESULTS = { 'black-won': 'Black won', 'white-won': 'White won', draw: 'drawn' }

const describe = ({ number, black, white, result }: ListedGame): string =>
  `${number}.`.padStart(5) +
  ` ${black ?? '?'} vs ${white ?? '?'}${result ? `, ${RESULTS[result]}` : ''}`

/** Lists the games on the terminal, and asks until it is given one of their numbers. */
async function askWhich(games: ListedGame[]): Promise<number> {
  process.stderr.write(`${printable(games.map(describe).join('\n'))}\n`)
  const prompt = `Which game, from 1 to ${games.length}? `
  const terminal = createInterface({ input: process.stdin, output: process.stderr, prompt })
  terminal.prompt()
  for await (const line of terminal) {
    const chosen = games.find(({ number }) => number === Number(line))
    if (chosen) {
      terminal.close()
      return chosen.number
    }
    terminal.prompt()
  }
  throw new UsageError('no game was chosen')
}

/** Runs `answer`. If its record holds several games, asks which one is meant and runs it again. */
export async function choosingGame<Answer>(
  answer: (choice?: { game: number }) => Promise<Answer>,
): Promise<Answer> {
  try {
    return await answer()
  } catch (error) {
    const canAsk = process.stdin.isTTY && process.stderr.isTTY && !process.stdin.readableEnded
    if (!(error instanceof GameRequiredError && canAsk)) throw error
    return answer({ game: await askWhich(error.games) })
  }
}
