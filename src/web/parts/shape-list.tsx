import type { Shapes } from '../api/types.ts'
import { COLOURS, titleOf } from '../words.ts'
import { Chip } from './messages.tsx'

/** Threats and forks in words, beside the signs that the board draws for them. */
export function ShapeList({ threats, forks }: Pick<Shapes, 'threats' | 'forks'>) {
  const rows = [
    ...threats.map(({ player, type, stones, defenses }) => ({
      player,
      type,
      where: stones.join(' '),
      sign: defenses.length > 0 && '✕',
      note: defenses.length > 0 ? `stop at ${defenses.join(', ')}` : 'cannot be stopped',
    })),
    ...forks.map(({ player, type, point }) => ({
      player,
      type,
      where: '',
      sign: '◆',
      note: `fork at ${point}`,
    })),
  ]
  if (rows.length === 0) return <p class="quiet">No threats on the board.</p>
  return (
    <ul class="shapes">
      {rows.map(({ player, type, where, sign, note }) => (
        <li key={player + type + where + note} class={player}>
          <Chip player={player} />
          <span>
            <span class="unseen">{COLOURS[player]}: </span>
            <b>{titleOf(type)}</b> {where}
          </span>
          {type !== 'five' && (
            <span class="note">
              <i aria-hidden="true">{sign}</i> {note}
            </span>
          )}
        </li>
      ))}
    </ul>
  )
}
