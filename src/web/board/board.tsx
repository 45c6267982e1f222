import { useState } from 'preact/hooks'
import type { Player } from '../api/types.ts'
import { Drawing, MARGIN } from './drawing.tsx'
import { type Frame, frameOf, isInFrame, nameAt, placeOf } from './grid.ts'
import { describeScene, type Scene } from './scene.ts'

interface Props {
  label: string
  scene: Scene
  frame?: Frame
  /** Whose stone a press places. Without it the board can only be read. */
  turn?: Player | false
  onPlay?(point: string): void
}

const WHOLE_BOARD = frameOf('a1', 'o15')

const STEPS: Record<string, [right: number, down: number]> = {
  ArrowLeft: [-1, 0],
  ArrowRight: [1, 0],
  ArrowUp: [0, -1],
  ArrowDown: [0, 1],
}

/** A drawing under a grid of buttons, one on each intersection. It is one stop for the Tab key. */
export function Board({ label, scene, frame = WHOLE_BOARD, turn, onPlay }: Props) {
  const { cols, rows } = frame
  const [cursor, setCursor] = useState(nameAt(rows[rows.length >> 1], cols[cols.length >> 1]))
  const notes = describeScene(scene)
  const taken = new Set([...scene.stones, ...(scene.preview ?? [])].map(({ point }) => point))

  function moveCursor(event: KeyboardEvent & { currentTarget: HTMLElement }) {
    const step = STEPS[event.key]
    if (!step || event.altKey || event.metaKey) return
    event.preventDefault()
    const { x, y } = placeOf(cursor)
    const next = nameAt(y + step[1], x + step[0])
    if (!isInFrame(frame, next)) return
    event.currentTarget.querySelector<HTMLElement>(`[data-point="${next}"]`)?.focus()
  }

  const cell = (point: string) => {
    const isOpen = Boolean(turn) && !taken.has(point)
    const state = [point, ...(taken.has(point) ? [] : ['empty']), ...(notes.get(point) ?? [])]
    return (
      <td key={point}>
        <button
          type="button"
          data-point={point}
          aria-label={state.join(', ')}
          aria-disabled={!isOpen}
          tabIndex={point === cursor ? 0 : -1}
          onFocus={() => setCursor(point)}
          onClick={() => isOpen && onPlay?.(point)}
        />
      </td>
    )
  }

  const size = {
    '--cols': cols.length,
    '--rows': rows.length,
    '--near': MARGIN.near - 0.5,
    '--far': MARGIN.far - 0.5,
  }
  return (
    <div class={`board ${turn || ''}`} style={size}>
      <Drawing scene={scene} frame={frame} />
      {/* biome-ignore lint/a11y/noNoninteractiveElementToInteractiveRole: ARIA's grid is a table */}
      <table role="grid" aria-label={label} onKeyDown={moveCursor}>
        <tbody>
          {rows.map((row) => (
            <tr key={row}>{cols.map((col) => cell(nameAt(row, col)))}</tr>
          ))}
        </tbody>
      </table>
    </div>
  )
}
