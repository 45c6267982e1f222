import { readdirSync, readFileSync } from 'node:fs'

const folder = new URL('fixtures/', import.meta.url)

/** The game that every fixture holds. */
export const GAME = 'h8 i9 j8 i8 i7 g9 h10 k12 c3'

/** Each fixture's text by its name, decoded as the API decodes a body. */
export const FIXTURES: Record<string, string> = Object.fromEntries(
  readdirSync(folder).map((name) => [name, readFileSync(new URL(name, folder), 'utf8')]),
)
