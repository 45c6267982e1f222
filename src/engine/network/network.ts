// The network as an evaluator. The kernel catches up with the board only when it is asked
// something, so forced lines and wins by fours never pay for it.

import { kernelModule, weights } from '#network-files'
import { FRAME_POINTS, shifted } from '../../game/point.ts'
import type { Rule } from '../../game/rules.ts'
import { played, stoneCount } from '../board.ts'
import { type Evaluator, MOST_DOUBT, packDoubts } from '../evaluator.ts'
import { WAYS } from '../geometry.ts'
import { NO_POINT, pointOf, type Side, sideOf, slotOf } from '../packing.ts'
import { VALUE_PER_LOGIT } from '../score.ts'
import { spend, UPDATE_WORK, VALUE_WORK } from '../work.ts'
import {
  EMPTY_CELLS,
  OFFSET_OF,
  SECTIONS_OF,
  SIGHTS,
  SPOTS,
  spotFrom,
  writeEmptyKeys,
} from './inputs.ts'
import {
  DENSE_BITS,
  DOUBT_DOWN,
  DOUBT_UP,
  LOSS_SOON,
  OUTPUTS,
  SECTION_BYTES,
  SECTIONS,
  TAKEN,
  VALUE,
  WIN_SOON,
} from './shape.ts'
import { situationOf } from './situation.ts'

type Region =
  | 'section'
  | 'emptyKeys'
  | 'emptyCells'
  | 'sights'
  | 'spots'
  | 'offsets'
  | 'moves'
  | 'likeliest'
  | 'outputs'

type Kernel = Record<Region, WebAssembly.Global> & {
  memory: WebAssembly.Memory
  loadSection(index: number): void
  useSections(black: number, white: number): void
  start(size: number): void
  addStone(count: number, side: Side, point: number): number
  runTrunk(count: number, side: Side, situation: number): void
  value(side: Side, situation: number): void
  policy(count: number, side: Side, length: number, lastSpot: number, previousSpot: number): void
}

const kernel = new WebAssembly.Instance(kernelModule).exports as Kernel
const { addStone, runTrunk, value: kernelValue, policy: kernelPolicy } = kernel
const { buffer } = kernel.memory
const emptyKeys = new Uint16Array(buffer, kernel.emptyKeys.value, FRAME_POINTS * WAYS)
const candidates = new Int32Array(buffer, kernel.moves.value, FRAME_POINTS)
const likeliest = new Int32Array(buffer, kernel.likeliest.value, 8)
const outputs = new Int16Array(buffer, kernel.outputs.value, OUTPUTS)

const NO_TRUNK = -1

/** By number of stones: the slot of the stone that the kernel's next frame was built with. */
const frameStones = new Uint16Array(FRAME_POINTS)
/** `trunk` is the slot of the mover and the frame that the kernel's trunk was last run for. */
const counts = { frames: 0, rootStones: 0, trunk: NO_TRUNK }
/** The game that frame 0 was built for. Size 0 is none. */
const built = { rule: 'freestyle' as Rule, size: 0 }

/** Loads a weights file, which holds each section in turn. */
export function loadWeights(file: ArrayBuffer): void {
  if (file.byteLength !== SECTIONS * SECTION_BYTES)
    throw new Error('The weights are of another shape')
  const section = new Uint8Array(buffer, kernel.section.value, SECTION_BYTES)
  for (let index = 0; index < SECTIONS; index++) {
    section.set(new Uint8Array(file, index * SECTION_BYTES, SECTION_BYTES))
    kernel.loadSection(index)
  }
  built.size = 0
}

new Uint8Array(buffer, kernel.emptyCells.value).set(EMPTY_CELLS)
new Int32Array(buffer, kernel.sights.value).set(
  SIGHTS.flatMap(({ down, right, step }) => [shifted(0, down, right), step]),
)
new Uint16Array(buffer, kernel.spots.value).set(SPOTS)
new Uint8Array(buffer, kernel.offsets.value).set(OFFSET_OF)
loadWeights(weights)

/** Builds the frames that are missing or were built with other stones, and runs the trunk on the last. */
function catchUp(side: Side, situation: number): void {
  const count = stoneCount()
  const end = Math.min(count, counts.frames)
  let frame = Math.min(end, counts.rootStones)
  while (frame < end && frameStones[frame] === played[frame]) frame++
  for (; frame < count; frame++) {
    const watchers = addStone(frame, sideOf(played[frame]), pointOf(played[frame]))
    frameStones[frame] = played[frame]
    counts.frames = frame + 1
    counts.trunk = NO_TRUNK
    spend(UPDATE_WORK + ((3 * watchers) >> 3))
  }
  if (counts.trunk !== slotOf(side, count)) runTrunk(count, side, situation)
  counts.trunk = slotOf(side, count)
}

/** The root's stones have no order, so only the search's own moves count as recent. */
const recentSpot = (index: number): number =>
  spotFrom(index < counts.rootStones ? NO_POINT : pointOf(played[index]))

const doubtOf = (output: number): number =>
  Math.max(0, Math.min(MOST_DOUBT, output >> (DENSE_BITS - 3)))

/** After `network.value`: the log-odds that a short search proves a win for the mover, or its loss. */
export const proofLogit = (isWin: boolean): number =>
  outputs[isWin ? WIN_SOON : LOSS_SOON] / 2 ** DENSE_BITS

export const network: Evaluator = {
  start({ rule, size }) {
    if (rule !== built.rule || size !== built.size) {
      writeEmptyKeys(emptyKeys, size, TAKEN)
      kernel.useSections(...SECTIONS_OF[rule])
      kernel.start(size)
      built.rule = rule
      built.size = size
    }
    counts.frames = 0
    counts.trunk = NO_TRUNK
    counts.rootStones = stoneCount()
  },

  value(side) {
    spend(VALUE_WORK)
    const situation = situationOf(side)
    catchUp(side, situation)
    kernelValue(side, situation)
    return (outputs[VALUE] * VALUE_PER_LOGIT) >> DENSE_BITS
  },

  doubts: () => packDoubts(doubtOf(outputs[DOUBT_UP]), doubtOf(outputs[DOUBT_DOWN])),

  candidates,

  policy(side, length) {
    const count = stoneCount()
    catchUp(side, situationOf(side))
    kernelPolicy(count, side, length, recentSpot(count - 1), recentSpot(count - 2))
    return likeliest
  },
}
