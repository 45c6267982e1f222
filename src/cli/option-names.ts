// The API's words name its fields. On the command line, those are options.

/** @example kebab('atMove') // 'at-move' */
export const kebab = (name: string): string => name.replace(/[A-Z]/g, '-$&').toLowerCase()

/**
 * A quotation, or else what may be a field's name. Many fields are plain words too, such as "game",
 * so a plain word counts only as the subject of a message or as what it advises.
 */
const NAME =
  /"(?:[^"\\]|\\.)*"|\b[a-z]+[A-Z]\w*|^[a-z]+(?=:| must | is | needs )|(?<=\b(?:give|set|use|with) (?:[a-z]{1,9} or )?)[a-z]+\b/g

/** @example inOptions('atMove is 5', ['atMove']) // '--at-move is 5' */
export const inOptions = (message: string, fields: string[]): string =>
  message.replace(NAME, (name) => (fields.includes(name) ? `--${kebab(name)}` : name))

/** The same for a field's description, in which names are marked as code. */
export const helpInOptions = (markdown: string, fields: string[]): string =>
  markdown
    .replace(/`([^`]*)`/g, (_, name) => (fields.includes(name) ? `--${kebab(name)}` : name))
    .replaceAll('**', '')
    .replace(' or an array', '')
