#!/usr/bin/env node
// The `gomoku-api` command. Each subcommand is loaded on demand, so it starts with only its own code.
import { Command, CommanderError, InvalidArgumentError } from 'commander'
import manifest from '../../package.json' with { type: 'json' }
import { complain, surviveOutputErrors } from './output.ts'
import { UsageError } from './usage-error.ts'

/** The exit status for a mistake in the command line itself. */
const USAGE_STATUS = 2

const EXAMPLES = `
A game is a move list, a file or standard input. "gomoku-api help COMMAND" lists
a command's options.

Examples:
  gomoku-api analyze "h8 i9 j8 i8 i7"
  gomoku-api move "h8 i9 j8" --rule renju --skill 12
  gomoku-api review-sgf game.psq --output reviewed.sgf
  gomoku-api serve --port 8787`

function readPort(text: string): number {
  if (/^\d+$/.test(text) && Number(text) <= 65_535) return Number(text)
  throw new InvalidArgumentError('It must be a number from 0 to 65535.')
}

/** Node would take an empty host to mean every interface. */
function readHost(text: string): string {
  if (text) return text
  throw new InvalidArgumentError('It needs a value.')
}

/** The commands that go on running, and talk to other programs. */
function addServices(program: Command): void {
  program.commandsGroup('Services:')
  program
    .command('serve')
    .summary('Serve the HTTP API, its reference and the page')
    .description(
      'Serves the API, its reference at /docs and the page at /. Settings such as API_KEYS and ' +
        'MAX_BUDGET_MS are read from the environment.',
    )
    .option('--port <number>', 'The port; 0 takes any free one.', readPort, 8787)
    .option('--host <address>', 'The address to listen on.', readHost, '127.0.0.1')
    .action(async (options) => (await import('./serve.ts')).serve(options))
  program
    .command('gomocup')
    .summary('Be the engine of a desktop board or a match')
    .description(
      'Plays over the Gomocup protocol on standard input and output, for boards and match ' +
        'managers. "INFO timeout_turn" sets the time for a move.',
    )
    .action(async () => (await import('./gomocup/index.ts')).gomocup())
  program
    .command('mcp')
    .summary('Offer the tools to an assistant')
    .description('Serves the Model Context Protocol on standard input and output.')
    .action(async () => {
      const { LOCAL_LIMITS } = await import('./limits.ts')
      const { serveMcpOnStdio } = await import('../chat/mcp/stdio.ts')
      serveMcpOnStdio(LOCAL_LIMITS)
    })
}

async function run(args: string[]): Promise<void> {
  if (args.length === 0) throw new UsageError('no command; "gomoku-api --help" lists them')
  const program = new Command('gomoku-api')
    .description('A Gomoku and Renju engine and tutor.')
    .version(manifest.version, '-v, --version', 'Print the version')
    .helpOption('-h, --help', 'Print this help')
    .helpCommand('help [command]', "List a command's options")
    .addHelpText('after', EXAMPLES)
    .configureOutput({ outputError() {} })
    .configureHelp({ subcommandTerm: (command) => command.name() })
    .exitOverride()
  addServices(program)
  if (!program.commands.some((service) => service.name() === args[0])) {
    const { addOperations } = await import('./operation-commands.ts')
    addOperations(program)
  }
  // Commander would answer "help" for an unknown command with the whole list, and not say why.
  const isKnown = (name: string) => program.commands.some((command) => command.name() === name)
  const isLost = args[0] === 'help' && args.length === 2 && !isKnown(args[1])
  await program.parseAsync(isLost ? args.slice(1) : args, { from: 'user' })
}

function fail(error: Error): void {
  if (error instanceof UsageError) complain(error.message, USAGE_STATUS)
  else if (!(error instanceof CommanderError)) complain(error.message)
  // Commander has printed the help, in place of an answer.
  else if (error.code === 'commander.help') process.exitCode = error.exitCode && USAGE_STATUS
  else if (error.exitCode !== 0) complain(error.message.replace(/^error: /, ''), USAGE_STATUS)
}

surviveOutputErrors()
run(process.argv.slice(2)).catch(fail)
