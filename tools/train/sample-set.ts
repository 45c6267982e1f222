// The samples of one rule from many files, end to end in one array, since there may be tens of millions.

import { readFileSync } from 'node:fs'
import { RULES, type Rule } from '../../src/game/rules.ts'
import { samplesOf } from './game-samples.ts'
import { readGames } from './games.ts'
import { lengthAt, RULE, type Sample } from './sample.ts'

/** Address space, which takes memory only as it is used. */
const MOST_BYTES = 2 ** 33
const GROWTH_BYTES = 2 ** 24

export class SampleSet {
  private readonly buffer = new ArrayBuffer(0, { maxByteLength: MOST_BYTES })
  private readonly numbers = new Uint16Array(this.buffer)
  private readonly starts: number[] = []
  private end = 0

  get length(): number {
    return this.starts.length
  }

  add(sample: Sample): void {
    if (this.end + sample.length > this.numbers.length)
      this.buffer.resize(this.buffer.byteLength + GROWTH_BYTES)
    this.numbers.set(sample, this.end)
    this.starts.push(this.end)
    this.end += sample.length
  }

  /** Copies a sample to `out`. */
  read(index: number, out: Sample): Sample {
    const { numbers } = this
    const start = this.starts[index]
    for (let i = 0, length = lengthAt(numbers, start); i < length; i++) out[i] = numbers[start + i]
    return out
  }

  shuffle(random: () => number): void {
    const { starts } = this
    for (let i = starts.length - 1; i > 0; i--) {
      const j = Math.floor(random() * (i + 1))
      ;[starts[i], starts[j]] = [starts[j], starts[i]]
    }
  }
}

/** The neighbours in a samples file come from one game, so this many are held out together. */
const RUN = 1000

/** A file's samples of one rule, in groups that are related. It is a games file unless it ends in `.samples`. */
export function* readGroups(path: string, rule: Rule, foresight: number): Generator<Sample[]> {
  if (!path.endsWith('.samples')) {
    for (const game of readGames(path))
      if (game.variant.rule === rule) yield samplesOf(game, foresight)
    return
  }
  const { buffer, byteOffset, length } = readFileSync(path)
  const numbers = new Uint16Array(buffer, byteOffset, length / 2)
  for (let at = 0; at < numbers.length;) {
    const group: Sample[] = []
    for (; at < numbers.length && group.length < RUN; at += lengthAt(numbers, at)) {
      if (RULES[numbers[at + RULE]] === rule)
        group.push(numbers.subarray(at, at + lengthAt(numbers, at)))
    }
    if (!(at <= numbers.length)) throw new Error(`${path} ends in the middle of a sample`)
    yield group
  }
}
