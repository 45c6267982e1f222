// One section of the network in floats: one player's view under one rule.

import {
  DENSE_BITS,
  EMBEDDING_BITS,
  HEAD_WIDTH,
  LAYER_NUMBERS,
  OUTPUTS,
  POLICY_WIDTH,
  SECTION_BYTES,
  SITUATIONS,
  TRAINER_NUMBERS,
  TRUNK_WIDTH,
  WIDTH,
} from '../../src/engine/network/shape.ts'
import { LARGEST_SIZE } from '../../src/game/rules.ts'
import { encode, OWN_VIEW } from './encode.ts'
import { Dense, Embedding, Shift, type Signal, signal } from './layers.ts'

/** The kernel reads pooled embeddings at the dense layers' scale, which shrinks them by this. */
export const POOL_SCALE = 2 ** (EMBEDDING_BITS - DENSE_BITS)

/** Muon's rate, as a multiple of Adam's. */
const MUON_RATE = 5
/** How many 16-bit numbers end a section. */
const WIDE_NUMBERS = LAYER_NUMBERS + TRAINER_NUMBERS

export class Section {
  readonly rows = new Embedding()
  readonly pooled = signal(2 * WIDTH)
  private readonly trunk = signal(TRUNK_WIDTH)
  private readonly head = signal(HEAD_WIDTH)
  readonly outputs = signal(OUTPUTS)
  readonly context = signal(2 * POLICY_WIDTH)
  /** By situation: the trunk's layer, the head's and the outputs'. */
  private readonly stacks = Array.from({ length: SITUATIONS }, () => [
    new Dense(this.pooled, this.trunk, Number.NEGATIVE_INFINITY),
    new Dense(this.trunk, this.head, 0),
    new Dense(this.head, this.outputs, 0),
  ])
  private readonly toContext = new Dense(this.trunk, this.context, 0)
  /** The last move of a game's position was searched, and so is sounder than that of a search's leaf. */
  private readonly shifts = [new Shift(this.trunk), new Shift(this.head)]
  /** By situation: the engine's layers, and then those for a game's position, each in the order that they run. */
  readonly layers = this.stacks.map((stack) => [...stack, this.toContext])
  readonly gameLayers = this.layers.map(([trunk, head, ...rest]) => [
    trunk,
    this.shifts[0],
    head,
    this.shifts[1],
    ...rest,
  ])
  private readonly saved = [...this.stacks.flat(), this.toContext, ...this.shifts]
  /** By size: the pooled features of an empty board, from which the network's are counted. */
  private readonly empty = Array.from({ length: LARGEST_SIZE + 1 }, () => ({
    ...signal(WIDTH),
    isKnown: false,
  }))

  /** Finds the pooled features of an empty board, once in each batch. It overwrites the encoding. */
  emptyBoard(size: number): Signal {
    const board = this.empty[size]
    if (!board.isKnown) {
      board.values.fill(0)
      board.gradient.fill(0)
      this.rows.pool(board.values.byteOffset, OWN_VIEW, encodeEmpty(size))
      board.isKnown = true
    }
    return board
  }

  /** Ends a batch. */
  step(rate: number, decay: number): void {
    for (const [size, board] of this.empty.entries()) {
      if (!board.isKnown) continue
      const points = encodeEmpty(size)
      // The way back reads the features that the way forward leaves.
      this.rows.pool(board.values.byteOffset, OWN_VIEW, points)
      this.rows.poolBack(board.gradient.byteOffset, OWN_VIEW, points)
      board.isKnown = false
    }
    this.rows.step(rate, decay)
    const hidden = this.stacks.flatMap((stack) => stack.slice(0, -1))
    for (const { weights, outputs } of [...hidden, this.toContext])
      weights.stepEvenly(MUON_RATE * rate, decay / 10, outputs)
    for (const { weights } of [...this.stacks.map(([, , last]) => last), ...this.shifts])
      weights.step(rate, decay / 10)
  }

  /** Starts from a section of a weights file, with no memory of earlier steps. */
  load(bytes: Uint8Array): void {
    const rows = new Int8Array(bytes.buffer, bytes.byteOffset, SECTION_BYTES - 2 * WIDE_NUMBERS)
    this.rows.load(rows)
    let numbers = new Int16Array(bytes.buffer, bytes.byteOffset + rows.length, WIDE_NUMBERS)
    for (const layer of this.saved) {
      layer.load(numbers)
      numbers = numbers.subarray(layer.weights.values.length)
    }
    for (const board of this.empty) board.isKnown = false
  }

  /** The form that `load` reads. */
  save(): Uint8Array {
    const numbers = this.saved.flatMap((layer) => layer.quantise())
    if (!numbers.every((n) => Math.abs(n) < 2 ** 15))
      throw new Error('A weight does not fit 16 bits')
    const pieces = [this.rows.quantise(), Int16Array.from(numbers)]
    return Buffer.concat(pieces.map(({ buffer }) => new Uint8Array(buffer)))
  }
}

const encodeEmpty = (size: number): number => encode(size, new Uint16Array(0), 0, 0)
