import type { ComponentChildren } from 'preact'
import { COLUMNS, type Frame, frameOf, isInFrame, placeOf, SIZE } from './grid.ts'
import type { Scene } from './scene.ts'

/** Room round the outer lines, in units of one square. The coordinates stand left and below. */
export const MARGIN = { near: 0.8, far: 1.15 }

const STAR_POINTS = ['d4', 'd12', 'h8', 'l4', 'l12']

/** The board as a picture. A screen reader gets the same from the buttons that lie over it. */
export function Drawing({ scene, frame }: { scene: Scene; frame: Frame }) {
  const { cols, rows } = frame
  const extra = MARGIN.near + MARGIN.far - 1
  const box = [
    cols[0] - MARGIN.far,
    rows[0] - MARGIN.near,
    cols.length + extra,
    rows.length + extra,
  ]
  const at = (point: string, key: string, children: ComponentChildren) => {
    const { x, y } = placeOf(point)
    return (
      isInFrame(frame, point) && (
        <g key={point + key} transform={`translate(${x} ${y})`}>
          {children}
        </g>
      )
    )
  }
  return (
    <svg viewBox={box.join(' ')} aria-hidden="true">
      <Lines frame={frame} />
      {STAR_POINTS.map((point) => at(point, '', <circle class="star" r="0.09" />))}
      {scene.area && <Area frame={frameOf(scene.area.from, scene.area.to)} />}
      {scene.threats?.map(({ player, type, stones }) => (
        <path key={type + stones} class={`band ${player} ${type}`} d={through(stones)} />
      ))}
      {scene.winningLine && <path class="band winning" d={through(scene.winningLine)} />}
      {scene.stones.map(({ point, player }) =>
        at(point, player, <circle class={`stone ${player}`} r="0.44" />),
      )}
      {scene.winningLine && <path class="strike" d={through(scene.winningLine)} pathLength={1} />}
      {scene.last && at(scene.last, 'last', <circle class="last" r="0.12" />)}
      {scene.threats?.map(({ player, defenses }) =>
        defenses.map((point) => at(point, '', <path class={`defence ${player}`} d={CROSS} />)),
      )}
      {scene.forks?.map(({ player, point }) =>
        at(point, player, <path class={`fork ${player}`} d={DIAMOND} />),
      )}
      {scene.preview?.map(({ point, player }, index) =>
        at(point, player, <Disc kind={`preview ${player}`} label={String(index + 1)} />),
      )}
      {scene.marks?.map(({ point, tone, label }) =>
        at(point, tone, <Disc kind={`mark ${tone} ${label ? 'labelled' : ''}`} label={label} />),
      )}
    </svg>
  )
}

const CROSS = 'M-.17-.17l.34.34m0-.34l-.34.34'
const DIAMOND = 'M0-.3l.3.3-.3.3-.3-.3z'

const through = (points: string[]): string =>
  `M${points.map(placeOf).map(({ x, y }) => `${x} ${y}`)}`

const Disc = ({ kind, label }: { kind: string; label?: string }) => (
  <g class={kind}>
    <circle r={label ? 0.41 : 0.48} />
    <text>{label}</text>
  </g>
)

const Area = ({ frame: { cols, rows } }: { frame: Frame }) => (
  <rect
    class="area"
    x={cols[0] - 0.5}
    y={rows[0] - 0.5}
    width={cols.length}
    height={rows.length}
    rx="0.3"
  />
)

/** Where a frame cuts the board, its lines run on a little, so that the cut looks like no edge. */
function Lines({ frame: { cols, rows } }: { frame: Frame }) {
  const ends = (line: number[]) => {
    const last = line[0] + line.length - 1
    return [Math.max(line[0] - 0.45, 0), Math.min(last + 0.45, SIZE - 1), last]
  }
  const [left, right] = ends(cols)
  const [top, bottom, lastRow] = ends(rows)
  const lines = [
    ...cols.map((x) => `M${x} ${top}V${bottom}`),
    ...rows.map((y) => `M${left} ${y}H${right}`),
  ]
  return (
    <g class="lines">
      <path d={lines.join('')} />
      {cols.map((x) => (
        <text key={x} x={x} y={lastRow + 0.74}>
          {COLUMNS[x]}
        </text>
      ))}
      {rows.map((y) => (
        <text key={`row ${y}`} x={cols[0] - 0.76} y={y}>
          {SIZE - y}
        </text>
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
