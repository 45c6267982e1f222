/**
 * Long patterns are written as lists, a language or an idea to a line. They are for text in lower
 * case: with the flags `iu` and `\p{L}` they would take a request ten times as long to compile.
 */

/** @example either('a|b', 'c') // '(?:a|b|c)' */
export const either = (...sources: string[]): string => `(?:${sources.join('|')})`

/** A pattern that finds any of these, wherever they stand. Test it with `has`. */
export const anyOf = (...sources: string[]): RegExp => new RegExp(sources.join('|'), 'g')

/** Unlike `test`, this keeps no place in a global pattern. */
export const has = (text: string, pattern: RegExp): boolean => text.search(pattern) >= 0

/** A letter of a script that has spaces between its words, and some of whose words are known. */
export const LETTER = '[a-zß-ɏḀ-ỹά-ώа-ӿא-תء-يپ-یअ-ह]'
