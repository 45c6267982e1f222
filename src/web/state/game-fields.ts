// A game as the fields of an address, in and out.
import { InputError, quote } from '../../game/input-error.ts'
import {
  DEFAULT_VARIANT,
  LARGEST_SIZE,
  RULES,
  SMALLEST_SIZE,
  type Variant,
} from '../../game/rules.ts'
import { PLAYERS, type Player } from '../../game/stones.ts'
import { type Game, namedIn, rowsOf, SIZES, type Stone, stonesOfBoard } from '../game.ts'
import type { Address } from './address.ts'

/** A link picks up the punctuation round it. Anything else is kept, so that an error names it. */
export const splitMoves = (text = ''): string[] =>
  text.toLowerCase().match(/[a-z]\d+|[a-z]+|\d+|[^\s\p{P}>]/gu) ?? []

/** The stones of a link: an answer's rows joined, or the API's compact form, as in `98o13x112`. */
function readStones(board: string, size: number): Stone[] {
  const marks = board.replace(/(?!\.)[\p{P}>]$/u, '')
  const dots = (run: string) => '.'.repeat(Math.min(Number(run), LARGEST_SIZE ** 2 + 1))
  return stonesOfBoard(marks.replace(/\d+/g, dots), size)
}

export function readVariant({ rule, size }: Pick<Address, 'rule' | 'size'>): Variant {
  const known = {
    rule: rule ? RULES.find((each) => each === rule) : DEFAULT_VARIANT.rule,
    size: size ? SIZES.find((each) => each === Number.parseInt(size, 10)) : DEFAULT_VARIANT.size,
  }
  if (!known.rule) {
    throw new InputError('unsupported-rule', `${quote(String(rule))} is not a rule played here`)
  }
  if (!known.size) {
    const sizes = `boards run from ${SMALLEST_SIZE} to ${LARGEST_SIZE}`
    throw new InputError('unsupported-board-size', `${sizes}, not ${quote(String(size))}`)
  }
  return { rule: known.rule, size: known.size }
}

/** A side that a link names, or else Black. */
export function readPlayer(name?: string): Player {
  const player = PLAYERS.find((each) => each === (splitMoves(name).join('') || 'black'))
  if (player) return player
  throw new InputError('invalid-option', `${quote(String(name))} is neither black nor white`)
}

/** The game in an address. Throws an InputError for a rule, size or board that there cannot be. */
export function readGame(address: Address): Game {
  const variant = readVariant(address)
  return {
    ...variant,
    setUp: readStones(address.board ?? '', variant.size),
    first: readPlayer(address.first),
    moves: splitMoves(address.moves),
  }
}

/** The fields of an address that `readVariant` reads. */
export function variantFields(variant: Variant): Pick<Address, 'rule' | 'size'> {
  const { rule, size } = namedIn(variant)
  return { rule, size: size?.toString() }
}

/** The fields of an address that `readGame` reads. */
export const fieldsOf = (game: Game): Partial<Address> => ({
  ...variantFields(game),
  board: game.setUp.length > 0 ? rowsOf(game.setUp, game.size).join('') : undefined,
  first: game.first === 'white' ? game.first : undefined,
  moves: game.moves.join(''),
})
