// Every operation is a command. Its name, arguments, options and help all come from its definition.
import { type Command, InvalidArgumentError, Option } from 'commander'
import * as z from 'zod'
import { InputError } from '../game/input-error.ts'
import { parsePoint } from '../game/point.ts'
import type { Operation } from '../operations/operation.ts'
import { type Operations, operations } from '../operations/registry.ts'
import { ask } from './ask.ts'
import { helpInOptions, inOptions, kebab } from './option-names.ts'
import { UsageError } from './usage-error.ts'

/** The fields that the game on the command line stands for. */
const GAME_FIELDS = ['moves', 'board', 'record', 'position']

const GAME =
  'A move list such as "h8 i9 j8", a link to a game, or the name of a file: a saved game, a ' +
  'text diagram or a JSON request. Without it, standard input is read.'

/** What a command assumes where the API, which has no clock, must be told. */
const ASSUMED: Record<string, () => string> = {
  date: () =>
    new Date(Date.now() - new Date().getTimezoneOffset() * 60_000).toISOString().slice(0, 10),
}

const innerOf = (field: z.core.$ZodType): z.core.$ZodType =>
  field instanceof z.ZodOptional || field instanceof z.ZodDefault ? innerOf(field.unwrap()) : field

/** Keeps every value, so that an option given twice is judged as it is in a URL. */
function collect(text: string, earlier: string[] = []): string[] {
  if (text.startsWith('--')) throw new InvalidArgumentError('The option needs a value.')
  return [...earlier, text]
}

function optionFor(name: string, field: z.ZodType, description: string): Option {
  const inner = innerOf(field)
  const usual = field instanceof z.ZodDefault ? field.def.defaultValue : undefined
  if (inner instanceof z.ZodBoolean) {
    if (usual) return new Option(`--no-${kebab(name)}`, `Turn off: ${description}`)
    return new Option(`--${kebab(name)}`, description)
  }
  const help = [
    description,
    inner instanceof z.ZodEnum && `One of ${inner.options.join(', ')}.`,
    usual !== undefined && `Default: ${usual}.`,
  ]
  const flags = `--${kebab(name)} <${inner instanceof z.ZodNumber ? 'n' : 'text'}>`
  return new Option(flags, help.filter(Boolean).join(' ')).argParser(collect)
}

/** The fields that were given, as the names and texts that a URL would hold. */
function fieldsOf(command: Command, { input }: Operation): [string, string][] {
  const fields: [string, string][] = []
  command.registeredArguments.forEach((argument, index) => {
    if (!argument.variadic) fields.push([argument.name(), command.processedArgs[index]])
  })
  for (const [name, value] of Object.entries(command.opts())) {
    if (!(name in input.shape) || command.getOptionValueSource(name) !== 'cli') continue
    for (const text of [value].flat()) fields.push([name, String(text)])
  }
  return fields
}

/** In `--only h9 i9`, the shell hands over i9 as it would a move of the game. */
function checkListsAreWhole(args: string[], { input }: Operation): void {
  for (const [name, field] of Object.entries<z.ZodType>(input.shape)) {
    const flag = `--${kebab(name)}`
    const at = innerOf(field) instanceof z.ZodUnion ? args.indexOf(flag) : -1
    const [value, next = ''] = args.slice(at + 1)
    if (at < 0 || parsePoint(next.replace(/,$/, '')) === undefined) continue
    const advice = `write ${flag} "${value} ${next}", or put the game before the options`
    throw new UsageError(`${next} may belong to ${flag} or to the game; ${advice}`)
  }
}

/** A field that must be given is an argument, and the others are options. */
const isArgument = (field: z.ZodType): boolean => innerOf(field) === field

function addOperation(program: Command, name: keyof Operations): void {
  const operation: Operation = operations[name]
  const takesGame = 'record' in operation.input.shape
  const fields = Object.entries<z.ZodType>(operation.input.shape).filter(
    ([key]) => !GAME_FIELDS.includes(key),
  )
  const options = fields.flatMap(([key, field]) => (isArgument(field) ? [] : key))
  const command = program
    .command(kebab(name))
    .summary(operation.summary)
    .description(helpInOptions(operation.description, []))
  for (const [key, field] of fields) {
    const help = helpInOptions(field.description ?? '', options)
    if (key in ASSUMED) command.argument(`[${key}]`, help, ASSUMED[key]())
    else if (isArgument(field)) command.argument(`<${key}>`, help)
    else command.addOption(optionFor(key, field, help))
  }
  if (takesGame) command.argument('[game...]', GAME)
  if (!operation.mediaType) command.option('--json', "Print the API's answer, for programs.")
  command.option('-o, --output <file>', 'Write the answer to a file.').action(async () => {
    if (takesGame) checkListsAreWhole(program.args, operation)
    const { json, output } = command.opts()
    const words = takesGame ? command.processedArgs.at(-1) : undefined
    await ask(name, { fields: fieldsOf(command, operation), words, json, output }).catch(
      (error) => {
        throw error instanceof InputError ? new Error(inOptions(error.message, options)) : error
      },
    )
  })
}

export function addOperations(program: Command): void {
  program.commandsGroup('Questions:')
  for (const name of Object.keys(operations)) addOperation(program, name as keyof Operations)
}
