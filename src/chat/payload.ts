import type * as z from 'zod'
import { InputError } from '../game/input-error.ts'

/** Reads the fields that an adapter uses from a platform's JSON, or throws an InputError. */
export function readPayload<Schema extends z.ZodType>(
  schema: Schema,
  json: string,
): z.output<Schema> {
  try {
    return schema.parse(JSON.parse(json))
  } catch {
    throw new InputError('invalid-option', 'the body is not an event that the platform sends')
  }
}
