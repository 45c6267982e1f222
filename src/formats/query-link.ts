/** Links to this project's page and pictures, and to any other board that names its fields alike. */
import { InputError, quote } from '../game/input-error.ts'
import { PLAYERS, type Player } from '../game/stones.ts'
import { readSize } from './board-size.ts'
import { readName } from './game-info.ts'
import type { GameRecord, SavedGame, Step } from './game-record.ts'
import { readCompactBoard } from './grid.ts'
import { readMoves } from './move-list.ts'
import { readRuleName } from './rule-names.ts'

const NAMES = [
  'view',
  'moves',
  'board',
  'played',
  'rule',
  'size',
  'first',
  'toMove',
  'black',
  'white',
] as const
type Fields = { [Name in (typeof NAMES)[number]]?: string }

/** Any other field with such a name may change the position. */
const TELLING_FIELD = /rule|size|first|turn|variant|record/i
/** In these views of the page, `moves` follow stones that the link only names. */
const EXERCISES = ['puzzles', 'learn']

export function readQueryLink(link: string): SavedGame {
  const fields = readFields(link)
  return {
    info: () => ({ black: readName(fields.black), white: readName(fields.white), result: null }),
    read: (size) => readGame(fields, size),
  }
}

function readGame(fields: Fields, defaultSize: number): GameRecord {
  const { view = '', moves, board, played } = fields
  if (EXERCISES.includes(view)) {
    throw linkError(`view=${view}`, 'names an exercise, but does not hold its stones')
  }
  const rule = fields.rule ? readRuleName(fields.rule) : undefined
  const size = fields.size ? readSize(fields.size) : undefined
  const [first, toMove] = [sideIn(fields, 'first'), sideIn(fields, 'toMove')]
  const grid = board === undefined ? undefined : readCompactBoard(board)
  if (grid && size && size !== grid.size) {
    throw linkError(`size=${size}`, `contradicts its board, which is ${grid.size}×${grid.size}`)
  }
  const movesIn = (text = '') => readMoves(text, grid?.size ?? size ?? defaultSize)
  if (!grid) {
    const steps = [...movesIn(moves), ...movesIn(played)]
    if (steps.length === 0) throw new InputError('empty-record', 'the link holds no moves')
    // A picture's `toMove` is the turn before `played`.
    return { rule, size, first, toMove: played ? undefined : toMove, steps }
  }
  // The page goes on from a board with `first` and `moves`, and a picture with `toMove` and `played`.
  const isPage = view !== '' || moves !== undefined || first !== undefined
  if (isPage && (toMove || played))
    throw linkError(toMove ? 'toMove' : 'played', 'does not go with moves or first')
  const player = isPage ? (first ?? 'black') : toMove
  if (played && !player) throw linkError(played, 'is played with no toMove')
  const turn: Step[] = player ? [{ kind: 'turn', player }] : []
  return { rule, ...grid, steps: [...turn, ...movesIn(moves ?? played)] }
}

function sideIn(fields: Fields, name: 'first' | 'toMove'): Player | undefined {
  const side = PLAYERS.find((player) => player === fields[name]?.toLowerCase())
  if (side || !fields[name]) return side
  throw linkError(`${name}=${fields[name]}`, 'names neither black nor white')
}

function readFields(link: string): Fields {
  const fields: Fields = {}
  const query = link.slice(link.search(/[?#]/)).replace(/&amp;|[?#]/g, '&')
  for (const [key, value] of new URLSearchParams(query)) {
    const name = NAMES.find((name) => name === key)
    if (name && name in fields) throw linkError(key, 'is given twice')
    if (name) fields[name] = value
    else if (TELLING_FIELD.test(key)) throw linkError(key, 'is not read; send it as a field')
  }
  return fields
}

export const linkError = (part: string, cause: string): InputError =>
  new InputError('invalid-record', `in the link, ${quote(part)} ${cause}`)
