import type { ReviewedMove } from '../api/types.ts'
import { percent } from '../words.ts'

interface Props {
  moves: ReviewedMove[]
  /** The game's length, of which `moves` may be the beginning. */
  length: number
  at: number
  onPick(at: number): void
}

const forTeal = ({ player, winProbability }: ReviewedMove, when: 'before' | 'after'): number =>
  player === 'black' ? winProbability[when] : 1 - winProbability[when]

/** Teal's chance of winning after each move. A slider lies over it, for clicks and for keys. */
export function ChanceGraph({ moves, length, at, onPick }: Props) {
  const chances = moves.length > 0 ? [forTeal(moves[0], 'before')] : []
  chances.push(...moves.map((move) => forTeal(move, 'after')))
  const x = (number: number) => (100 * number) / length
  const y = (number: number) => 100 - 100 * chances[number]
  const curve = chances.map((_, number) => `${x(number)},${y(number)}`).join(' ')
  const end = x(moves.length)
  const chance = at < chances.length ? `, Teal ${percent(chances[at])} to win` : ''
  return (
    <div class="graph">
      <svg viewBox="0 0 100 100" preserveAspectRatio="none" aria-hidden="true">
        <polygon class="white" points={`0,0 ${curve} ${end},0`} />
        <polygon class="black" points={`0,100 ${curve} ${end},100`} />
        <path class="even" d="M0 50H100" />
        <polyline points={curve} />
        <path class="cursor" d={`M${x(at)} 0V100`} />
        {moves.map(({ number, grade }) => (
          <path key={number} class={`dot ${grade}`} d={`M${x(number)} ${y(number)}h0`} />
        ))}
      </svg>
      <input
        type="range"
        min={0}
        max={length}
        value={at}
        aria-label="Chance of winning, move by move"
        aria-valuetext={`Move ${at}${chance}`}
        onInput={(event) => onPick(event.currentTarget.valueAsNumber)}
      />
    </div>
  )
}
