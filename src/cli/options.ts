import { parseArgs } from 'node:util'
import { UsageError } from './usage-error.ts'

export interface Option {
  /** In camel case, as in the API: `budgetMs` is typed as `--budget-ms`. */
  name: string
  /** What stands for its value in the help. A switch has none. */
  placeholder?: string
  description: string
}

export interface Options {
  help: boolean
  /** By name, in the order given. A switch's value is empty. */
  values: [name: string, text: string][]
  words: string[]
}

const flagOf = (name: string): string => name.replace(/[A-Z]/g, '-$&').toLowerCase()

/**
 * Reads a command's arguments. Only a command that `takesWords` may have any but options.
 * @example readOptions('serve', ['--port', '80'], options).values // [['port', '80']]
 */
export function readOptions(
  command: string,
  args: string[],
  options: Option[],
  takesWords = false,
): Options {
  const types = options.map(({ name, placeholder }) => [
    flagOf(name),
    { type: placeholder ? 'string' : 'boolean' },
  ])
  const { tokens } = parseArgs({
    args,
    options: Object.fromEntries(types),
    strict: false,
    tokens: true,
  })
  const read: Options = { help: false, values: [], words: [] }
  for (const token of tokens) {
    if (token.kind === 'positional') {
      if (!takesWords) throw new UsageError(`${command} takes no ${JSON.stringify(token.value)}`)
      read.words.push(token.value)
    } else if (token.kind === 'option') {
      if (token.name === 'help' || token.name === 'h') read.help = true
      else read.values.push(readOption(command, token, options))
    }
  }
  return read
}

function readOption(
  command: string,
  { name, rawName, value }: { name: string; rawName: string; value?: string },
  options: Option[],
): [string, string] {
  const option = options.find((option) => flagOf(option.name) === name)
  if (!option) {
    const near = options.find((option) => flagOf(option.name).startsWith(flagOf(name)))
    const advice = near ? `did you mean --${flagOf(near.name)}?` : `see "${command} --help"`
    throw new UsageError(`unknown option ${rawName}; ${advice}`)
  }
  const isGiven = value !== undefined && !value.startsWith('--')
  if (option.placeholder && !isGiven) throw new UsageError(`${rawName} needs a value`)
  if (!option.placeholder && isGiven) throw new UsageError(`${rawName} takes no value`)
  return [option.name, value ?? '']
}

const INDENT = 24

/** A command's help: its usage, what it does, and a table of its options. */
export function makeHelp(usage: string, description: string, options: Option[]): string {
  const rows = options.map(({ name, placeholder = '', description }) => {
    const lines = description.match(/\S.{0,73}(?=\s|$)/g) ?? []
    const flag = `  --${flagOf(name)} ${placeholder}`.padEnd(INDENT)
    return flag + lines.join(`\n${' '.repeat(INDENT)}`)
  })
  return [`Usage: gomoku-api ${usage}`, '', description, '', 'Options:', ...rows].join('\n')
}
