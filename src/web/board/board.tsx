import { useState } from 'preact/hooks'
import { centreOf, makePoint } from '../../game/point.ts'
import type { Player } from '../../game/stones.ts'
import { remark } from '../parts/remark.tsx'
import { describeBan } from '../words.ts'
import { Drawing } from './drawing.tsx'
import { linePlaces, MARGIN, nameAt, placeOf } from './grid.ts'
import { describeScene, type Scene } from './scene.ts'

interface Props {
  scene: Scene
  /** Whose stone a press places. Without it the board can only be read. */
  turn?: Player | 'eraser' | false
  /** Whether every point takes a press, and not only those that the rule allows. */
  isEditing?: boolean
  onPlay?(point: string): void
}

const ARROWS: Record<string, [right: number, down: number]> = {
  ArrowLeft: [-1, 0],
  ArrowRight: [1, 0],
  ArrowUp: [0, -1],
  ArrowDown: [0, 1],
}

/** A drawing under a grid of buttons, one on each intersection. It is one stop for the Tab key. */
export function Board({ scene, turn, isEditing, onPlay }: Props) {
  const { size, stones, preview = [], forbidden = [] } = scene
  const [focused, setFocused] = useState<{ point: string; size: number }>()
  const cursor = focused?.size === size ? focused.point : makePoint(centreOf(size))
  const notes = describeScene(scene)
  const taken = new Set(stones.map(({ point }) => point))
  const shown = new Set([...taken, ...preview.map(({ point }) => point)])
  // With nothing else left, a forbidden point has to be played.
  const hasBans = !isEditing && turn === 'black' && shown.size + forbidden.length < size ** 2

  function moveCursor(event: KeyboardEvent & { currentTarget: HTMLElement }) {
    const step = ARROWS[event.key]
    if (!step || event.altKey || event.metaKey) return
    event.preventDefault()
    const { x, y } = placeOf(cursor, size)
    const next = nameAt(x + step[0], y + step[1], size)
    event.currentTarget.querySelector<HTMLElement>(`[data-point="${next}"]`)?.focus()
  }

  function press(point: string) {
    const ban = hasBans && forbidden.find((each) => each.point === point)
    if (ban) remark(`${point} is ${describeBan(ban.reason)}.`)
    else onPlay?.(point)
  }

  const cell = (point = '') => {
    const isOpen = Boolean(turn) && (isEditing || !taken.has(point))
    const state = [point, ...(shown.has(point) ? [] : ['empty']), ...(notes.get(point) ?? [])]
    return (
      <td key={point}>
        <button
          type="button"
          data-point={point}
          aria-label={state.join(', ')}
          aria-disabled={!isOpen}
          tabIndex={point === cursor ? 0 : -1}
          onFocus={() => setFocused({ point, size })}
          onClick={() => isOpen && press(point)}
        />
      </td>
    )
  }

  const lines = linePlaces(size)
  const style = { '--size': size, '--near': MARGIN.near - 0.5, '--far': MARGIN.far - 0.5 }
  return (
    <div class={`board ${turn || ''}`} style={style}>
      <Drawing scene={scene} />
      {/* biome-ignore lint/a11y/noNoninteractiveElementToInteractiveRole: ARIA's grid is a table */}
      <table role="grid" aria-label="Board" onKeyDown={moveCursor}>
        <tbody>
          {lines.map((y) => (
            <tr key={size - y}>{lines.map((x) => cell(nameAt(x, y, size)))}</tr>
          ))}
        </tbody>
      </table>
    </div>
  )
}
