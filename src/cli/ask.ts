// The commands that put one question to an operation. Their options are its input's fields.
import { gatherInput } from '../http/input.ts'
import { analyze } from '../operations/analyze.ts'
import { DEFAULT_LIMITS, type Limits } from '../operations/limits.ts'
import { execute, type Operation, type OutputOf } from '../operations/operation.ts'
import { review } from '../operations/review.ts'
import { solve } from '../operations/solve.ts'
import { readGame } from './game-source.ts'
import { makeHelp, type Option, readOptions } from './options.ts'
import { reportAnalysis, reportReview, reportSolution } from './reports.ts'

/** Here the CPU is the user's own, so the caps are as high as a deployment may set them. */
const LIMITS: Limits = { ...DEFAULT_LIMITS, maxBudgetMs: 25_000, maxReviewBudgetMs: 25_000 }

const GAME =
  'GAME is a move list such as "h8 i9 j8", or the name of a file: SGF, Piskvork .psq, a move\n' +
  'list, a text diagram or a JSON request. Without it, standard input is read.'

const option = (name: string, placeholder: string, description: string): Option => ({
  name,
  placeholder,
  description,
})

const SHARED: Option[] = [
  option('atMove', 'N', 'Use the position after this many moves'),
  option('game', 'N', 'Which game to read, in a file of several'),
  option('first', 'SIDE', 'Who made the first move: black, unless white is given'),
  option('toMove', 'SIDE', 'Whose turn it is in a diagram: black or white'),
  option('rule', 'freestyle', 'Read a record of other rules, such as Renju, as free-style'),
  { name: 'json', description: "Print the API's answer, for programs" },
]

const define =
  <Op extends Operation>(
    operation: Op,
    report: (answer: OutputOf<Op>) => Promise<string>,
    ...own: Option[]
  ) =>
  async (command: string, args: string[]): Promise<string> => {
    const { budgetMs } = operation.input.parse(operation.example)
    const budget = option('budgetMs', 'MS', `CPU time to spend; ${budgetMs} unless given`)
    const options = [budget, ...own, ...SHARED]
    const { help, values, words } = readOptions(command, args, options, true)
    if (help)
      return makeHelp(`${command} [GAME] [options]`, `${operation.summary}.\n\n${GAME}`, options)
    const fields = values.filter(([name]) => name !== 'json')
    const input = gatherInput(operation, fields, await readGame(words))
    const answer = await execute(operation, input, LIMITS)
    return fields.length < values.length ? JSON.stringify(answer) : report(answer)
  }

const COMMANDS = {
  analyze: define(
    analyze,
    reportAnalysis,
    option('lines', 'N', 'Score the best N moves, up to 10'),
    option('only', 'POINTS', 'Score just these points: "h9,g7"'),
  ),
  review: define(
    review,
    reportReview,
    option('from', 'N', 'The first move to grade'),
    option('to', 'N', 'The last move to grade'),
  ),
  solve: define(solve, reportSolution),
}

/** Runs `analyze`, `review` or `solve`, and prints the answer. */
export async function ask(command: keyof typeof COMMANDS, args: string[]): Promise<void> {
  console.log(await COMMANDS[command](command, args))
}
