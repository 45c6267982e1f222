// One section of the network in floats: one player's view under one rule.

import {
  DENSE_BITS,
  EMBEDDING_BITS,
  HEAD_WIDTH,
  KEY_ROWS,
  LAYER_NUMBERS,
  OFFSETS,
  OUTPUTS,
  POLICY_WIDTH,
  SECTION_BYTES,
  TRAINER_NUMBERS,
  TRUNK_WIDTH,
  VALUE_WIDTH,
} from '../../src/engine/network/shape.ts'
import { LARGEST_SIZE } from '../../src/game/rules.ts'
import { encode, ownRows } from './encode.ts'
import { Dense, Embedding, Shift, type Signal, signal } from './layers.ts'

/** The kernel reads pooled embeddings at the dense layers' scale, which shrinks them by this. */
export const POOL_SCALE = 2 ** (EMBEDDING_BITS - DENSE_BITS)

/** Muon's rate, as a multiple of Adam's. */
const MUON_RATE = 5
/** How many 16-bit numbers end a section. */
const WIDE_NUMBERS = LAYER_NUMBERS + TRAINER_NUMBERS

export class Section {
  readonly valueRows = new Embedding(VALUE_WIDTH, 0)
  readonly policyRows = new Embedding(POLICY_WIDTH, 2 * OFFSETS)
  readonly pooled = signal(2 * VALUE_WIDTH)
  readonly trunk = new Dense(this.pooled, TRUNK_WIDTH, Number.NEGATIVE_INFINITY)
  readonly head = new Dense(this.trunk.output, HEAD_WIDTH, 0)
  readonly output = new Dense(this.head.output, OUTPUTS, 0)
  readonly context = new Dense(this.trunk.output, 2 * POLICY_WIDTH, 0)
  /** The last move of a game's position was searched, and so is sounder than that of a search's leaf. */
  private readonly trunkInGame = new Shift(this.trunk)
  private readonly headInGame = new Shift(this.head)
  /** The engine's layers, and then those for a game's position, each in the order that they run. */
  readonly layers = [this.trunk, this.head, this.output, this.context]
  readonly gameLayers = [
    this.trunk,
    this.trunkInGame,
    this.head,
    this.headInGame,
    this.output,
    this.context,
  ]
  private readonly saved = [...this.layers, this.trunkInGame, this.headInGame]
  /** By size: the pooled features of an empty board, from which the network's are counted. */
  private readonly empty = Array.from({ length: LARGEST_SIZE + 1 }, () => ({
    ...signal(VALUE_WIDTH),
    isKnown: false,
  }))

  /** Finds the pooled features of an empty board, once in each batch. It overwrites the encoding. */
  emptyBoard(size: number): Signal {
    const board = this.empty[size]
    if (!board.isKnown) {
      board.values.fill(0)
      board.gradient.fill(0)
      this.valueRows.pool(board.values.byteOffset, ownRows, encodeEmpty(size))
      board.isKnown = true
    }
    return board
  }

  /** Ends a batch. */
  step(rate: number, decay: number): void {
    for (const [size, board] of this.empty.entries()) {
      if (board.isKnown)
        this.valueRows.poolBack(board.gradient.byteOffset, ownRows, encodeEmpty(size))
      board.isKnown = false
    }
    this.valueRows.step(rate, decay)
    this.policyRows.step(rate, decay)
    for (const { weights, outputs } of [this.trunk, this.head, this.context])
      weights.stepEvenly(MUON_RATE * rate, decay / 10, outputs)
    for (const { weights } of [this.output, this.trunkInGame, this.headInGame])
      weights.step(rate, decay / 10)
  }

  /** Starts from a section of a weights file, with no memory of earlier steps. */
  load(bytes: Uint8Array): void {
    const rows = new Int8Array(bytes.buffer, bytes.byteOffset, SECTION_BYTES - 2 * WIDE_NUMBERS)
    this.valueRows.load(rows.subarray(0, KEY_ROWS * VALUE_WIDTH))
    this.policyRows.load(rows.subarray(KEY_ROWS * VALUE_WIDTH))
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
    const pieces = [this.valueRows.quantise(), this.policyRows.quantise(), Int16Array.from(numbers)]
    return Buffer.concat(pieces.map(({ buffer }) => new Uint8Array(buffer)))
  }
}

const encodeEmpty = (size: number): number =>
  encode({ moves: new Uint16Array(0), size, count: 0 }, 0)
