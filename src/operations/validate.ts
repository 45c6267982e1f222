import type * as z from 'zod'
import { listWords } from '../coach/words.ts'
import { ambiguousAxes } from '../formats/points.ts'
import { InputError, type InputErrorCode, quote } from '../game/input-error.ts'

type Issue = z.core.$ZodIssue

/** Only one mistake is reported, so a long list of them is not worth collecting. */
const FIRST_MISTAKE = { abortEarly: true, reportInput: true }

const FIELD_CODES: Record<string, InputErrorCode> = {
  board: 'invalid-board',
  rule: 'unsupported-rule',
  size: 'unsupported-board-size',
}

const isPairOfNumbers = (input: unknown): boolean =>
  Array.isArray(input) && input.length === 2 && input.every((item) => typeof item === 'number')

/** The input as the schema reads it, or an InputError that names the field at fault. */
export function validate<Schema extends z.ZodType>(
  schema: Schema,
  input: unknown,
): z.output<Schema> {
  const result = schema.safeParse(input, FIRST_MISTAKE)
  if (result.success) return result.data
  const issue = closestIssue(result.error.issues[0])
  if (issue.code === 'unrecognized_keys') {
    const place = issue.path.length > 0 ? ` in ${placeOf(issue)}` : ''
    throw new InputError('unknown-field', `unknown field ${quote(issue.keys[0])}${place}`)
  }
  const code = FIELD_CODES[String(issue.path[0])] ?? 'invalid-option'
  if (code === 'invalid-option' && isPairOfNumbers(issue.input)) throw ambiguousAxes(placeOf(issue))
  throw new InputError(code, `${placeOf(issue)} ${complaint(issue)}`)
}

/** Of a union's failures, that of the alternative which the input came closest to. */
function closestIssue(issue: Issue): Issue {
  if (issue.code !== 'invalid_union') return issue
  const inner = issue.errors
    .map(([first]) => closestIssue(first))
    .find(({ code, path }) => path.length > 0 || code !== 'invalid_type')
  return inner ? { ...inner, path: [...issue.path, ...inner.path] } : issue
}

const placeOf = ({ path }: Issue): string =>
  path
    .map((key) => (typeof key === 'number' ? `[${key}]` : `.${String(key)}`))
    .join('')
    .slice(1) || 'the input'

function complaint(issue: Issue): string {
  if (issue.input === undefined) return 'is required'
  const rule = requirement(issue)
  return rule ? `must be ${rule}, not ${show(issue.input)}` : `is wrong: ${issue.message}`
}

function requirement(issue: Issue): string | undefined {
  switch (issue.code) {
    case 'invalid_type':
      return TYPE_NAMES[issue.expected] ?? `a ${issue.expected}`
    case 'invalid_value':
      return listWords(
        issue.values.map((value) => JSON.stringify(value)),
        'or',
      )
    case 'invalid_union':
      return issue.errors.map(([first]) => requirement(first)).join(' or ')
    case 'too_small':
      return `at least ${issue.minimum}${LENGTH_UNITS[issue.origin] ?? ''}`
    case 'too_big':
      return `at most ${issue.maximum}${LENGTH_UNITS[issue.origin] ?? ''}`
    default:
      return undefined
  }
}

const TYPE_NAMES: Record<string, string> = {
  int: 'an integer',
  array: 'an array',
  object: 'an object',
  boolean: 'true or false',
}
const LENGTH_UNITS: Record<string, string> = { array: ' long', string: ' characters long' }

function show(value: unknown): string {
  if (typeof value === 'string') return quote(value)
  if (Array.isArray(value)) return `an array of ${value.length}`
  return typeof value === 'object' && value !== null ? 'an object' : String(value)
}
