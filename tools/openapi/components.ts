// Turns zod schemas into JSON Schema, and gathers the named ones as components.
import * as z from 'zod'

export type JsonSchema = z.core.JSONSchema.JSONSchema

/** Every schema with an `id` that has been converted so far. */
export const schemas: Record<string, JsonSchema> = {}

/** A schema as the document holds it, pointing at `schemas` for its named parts. */
export function convert(schema: z.ZodType, io: 'input' | 'output'): JsonSchema {
  const text = JSON.stringify(z.toJSONSchema(schema, { io, override: loosen }))
  const { $schema, $defs, ...own } = JSON.parse(
    text.replaceAll('#/$defs/', '#/components/schemas/'),
  )
  Object.assign(schemas, $defs)
  return own
}

/** Converts a schema and files it under a name. */
export function named(name: string, schema: z.ZodType, io: 'input' | 'output'): JsonSchema {
  schemas[name] = convert(schema, io)
  return { $ref: `#/components/schemas/${name}` }
}

/** Answers may gain fields in a later release, and the bounds of a safe integer are noise. */
function loosen(node: { zodSchema: z.core.$ZodType; jsonSchema: JsonSchema }): void {
  const { zodSchema, jsonSchema } = node
  if (zodSchema instanceof z.ZodObject && !zodSchema.def.catchall) {
    delete jsonSchema.additionalProperties
  }
  if (jsonSchema.minimum === Number.MIN_SAFE_INTEGER) delete jsonSchema.minimum
  if (jsonSchema.maximum === Number.MAX_SAFE_INTEGER) delete jsonSchema.maximum
}
