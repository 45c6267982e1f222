/** Scrambles 32 bits, so that neighbouring inputs give unrelated outputs. */
export function scramble(bits: number): number {
  const once = Math.imul(bits ^ (bits >>> 16), 0x21f0aaad)
  const twice = Math.imul(once ^ (once >>> 15), 0x735a2d97)
  return (twice ^ (twice >>> 15)) >>> 0
}

/**
 * A repeatable stream of numbers from 0 up to 1, for any safe integer as the seed.
 * @example const random = seededRandom(7); Math.floor(random() * 6)
 */
export function seededRandom(seed: number): () => number {
  let state = scramble(seed ^ scramble(Math.floor(seed / 2 ** 32)))
  return () => {
    state = (state + 0x9e3779b9) | 0
    return scramble(state) / 2 ** 32
  }
}
