import type { Fork, Player, Position, Threat } from './api/types.ts'

/** The page calls the sides by the colours that it draws them in. */
export const COLOURS: Record<Player, string> = { black: 'Teal', white: 'Magenta' }

/** @example titleOf('open-three') // 'Open three' */
export const titleOf = (code: Threat['type'] | Fork['type'] | (string & {})): string =>
  code[0].toUpperCase() + (code === 'four-three' ? code : code.replace('-', ' ')).slice(1)

export const percent = (chance: number): string => `${Math.round(chance * 100)}%`

export const winnerOf = ({ status }: Position): Player | undefined =>
  status === 'black-won' ? 'black' : status === 'white-won' ? 'white' : undefined

/** @example describeStatus(position) // 'Teal to move' */
export function describeStatus(position: Position): string {
  if (position.status === 'playing') return `${COLOURS[position.toMove]} to move`
  const winner = winnerOf(position)
  return winner ? `${COLOURS[winner]} wins` : 'A draw'
}
