import type { ComponentChildren } from 'preact'
import { colOf, rowOf, starPoints } from '../../game/point.ts'
import { linePlaces, MARGIN, nameAt, placeOf } from './grid.ts'
import type { Scene } from './scene.ts'

const CROSS = 'M-.17-.17l.34.34m0-.34l-.34.34'
const DIAMOND = 'M0-.3l.3.3-.3.3-.3-.3z'
const NO_ENTRY = 'M-.17.17a.24.24 0 0 1 .34-.34a.24.24 0 0 1-.34.34l.34-.34'

const ROLES = ['played', 'allowed', 'better'] as const

const pointsIn = (shapes: Scene['shapes'] = [], role: (typeof ROLES)[number]): string[] => [
  ...new Set(
    shapes.flatMap((shape) => (shape.role === role ? [...shape.stones, shape.point] : [])),
  ),
]

/** The board as a picture. A screen reader gets the same from the buttons that lie over it. */
export function Drawing({ scene }: { scene: Scene }) {
  const { size, winningLine } = scene
  const span = size - 1 + MARGIN.near + MARGIN.far
  const at = (point: string, key: string, children: ComponentChildren) => {
    const { x, y } = placeOf(point, size)
    return (
      <g key={point + key} transform={`translate(${x} ${y})`}>
        {children}
      </g>
    )
  }
  const through = (points: string[]): string =>
    `M${points.map((point) => placeOf(point, size)).map(({ x, y }) => `${x} ${y}`)}`
  const marks = new Map(scene.marks?.map((mark) => [mark.point, mark]))
  return (
    <svg viewBox={`${-MARGIN.far} ${-MARGIN.near} ${span} ${span}`} aria-hidden="true">
      <Lines size={size} />
      {scene.threats?.map(({ player, type, stones }) => (
        <path key={type + stones} class={`band ${player} ${type}`} d={through(stones)} />
      ))}
      {ROLES.map((role) => (
        <g key={role} class={`halo ${role}`}>
          {pointsIn(scene.shapes, role).map((point) => at(point, '', <circle r="0.62" />))}
        </g>
      ))}
      {winningLine && <path class="band winning" d={through(winningLine)} />}
      {scene.stones.map(({ point, player }) =>
        at(point, player, <circle class={`stone ${player}`} r="0.44" />),
      )}
      {winningLine && <path class="strike" d={through(winningLine)} pathLength={1} />}
      {scene.last && at(scene.last, 'last', <circle class="last" r="0.12" />)}
      {scene.threats?.map(({ player, defenses }) =>
        defenses.map((point) => at(point, '', <path class={`defence ${player}`} d={CROSS} />)),
      )}
      {scene.forks?.map(({ player, point }) =>
        at(point, player, <path class={`fork ${player}`} d={DIAMOND} />),
      )}
      {scene.forbidden?.map(({ point }) => at(point, '', <path class="ban" d={NO_ENTRY} />))}
      {scene.preview?.map(({ point, player }, index) =>
        at(point, player, <Disc kind={`preview ${player}`} label={String(index + 1)} />),
      )}
      {[...marks.values()].map(({ point, tone, label }) =>
        at(point, tone, <Disc kind={`mark ${tone} ${label ? 'labelled' : ''}`} label={label} />),
      )}
    </svg>
  )
}

const Disc = ({ kind, label }: { kind: string; label?: string }) => (
  <g class={kind}>
    <circle r={label ? 0.41 : 0.48} />
    <text>{label}</text>
  </g>
)

function Lines({ size }: { size: number }) {
  const last = size - 1
  const lines = linePlaces(size)
  return (
    <g class="lines">
      <path d={lines.map((line) => `M${line} 0V${last}M0 ${line}H${last}`).join('')} />
      {starPoints(size).map((star) => (
        <circle key={star} class="star" cx={colOf(star)} cy={rowOf(star, size)} r={0.006 * size} />
      ))}
      {lines.map((line) => (
        <g key={line}>
          <text x={line} y={last + 0.74}>
            {nameAt(line, 0, size)?.[0]}
          </text>
          <text x={-0.76} y={line}>
            {size - line}
          </text>
        </g>
      ))}
    </g>
  )
}

/** The stones' shading, which every board on the page refers to. */
export const StonePaint = () => (
  <svg class="paint" aria-hidden="true">
    {['black', 'white'].map((player) => (
      <radialGradient key={player} id={`paint-${player}`} class={player} cx="36%" cy="30%" r="75%">
        <stop class="lit" offset="0" />
        <stop class="body" offset="0.55" />
        <stop class="shade" offset="1" />
      </radialGradient>
    ))}
  </svg>
)
