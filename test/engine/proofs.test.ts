// A quick part of what `npm run proofs` does at length.
import { expect, test } from 'vitest'
import { think } from '#engine'
import { fromMoves, play } from '../../src/game/position.ts'
import { RULES } from '../../src/game/rules.ts'
import { crowdedBoard, crowdedMoves, latePosition } from '../../tools/boards.ts'
import { checkClaims, checkLine } from '../../tools/puzzles/claims.ts'
import { checkZone } from '../../tools/puzzles/zones.ts'

const SIZES = [15, 7, 15, 10, 22]

test.each(RULES)('the separate checker finds no false claim under %s', (rule) => {
  const held = { proof: 0, none: 0, winIn: 0, lossIn: 0, 'no fours': 0, zone: 0 }
  for (let seed = 1; seed <= 160; seed++) {
    const variant = { rule, size: SIZES[seed % SIZES.length] }
    const position = (seed % 4 === 0 ? latePosition : crowdedBoard)(seed, variant)
    const effort = { work: seed % 3 === 0 ? 3000 : 30_000, positions: 8000 }
    for (const { claim, result, fault } of checkClaims(position, effort)) {
      expect(fault, `seed ${seed}, ${claim}`).toBeUndefined()
      if (result === 'held') held[claim]++
    }
  }
  expect(Math.min(held.proof, held.none, held.winIn, held.lossIn)).toBeGreaterThan(5)
})

test.each(RULES)('under %s, it finds none among the further lines of a search', (rule) => {
  const variant = { rule, size: 15 }
  const held = { won: 0, lost: 0 }
  for (let seed = 1; seed <= 60; seed++) {
    const position = fromMoves(crowdedMoves(seed, 12 + (seed % 15), variant), variant)
    for (const line of think(position, { work: 60_000, lines: 3 }).lines.slice(1)) {
      const { move, winIn, pv } = line
      if (winIn === null) continue
      // A move that loses is a win for the opponent in the position after it.
      const reply = { move: pv[1], winIn: -winIn, pv: pv.slice(1) }
      const findings =
        winIn > 0 ? checkLine(position, line, 3000) : checkLine(play(position, move), reply, 3000)
      for (const { result, fault } of findings) {
        expect(fault, `seed ${seed}`).toBeUndefined()
        if (result === 'held') held[winIn > 0 ? 'won' : 'lost']++
      }
    }
  }
  expect(Math.min(held.won, held.lost)).toBeGreaterThan(5)
})

test.each(RULES)('under %s, a win holds against each reply that its zone leaves out', (rule) => {
  const variant = { rule, size: 10 }
  const counts = { held: 0, skipped: 0, false: 0 }
  for (let seed = 1; seed <= 300; seed++) {
    const position = fromMoves(crowdedMoves(seed, 14 + (seed % 21), variant), variant)
    for (const { result, fault } of checkZone(position, seed)) {
      expect(fault, `seed ${seed}`).toBeUndefined()
      counts[result]++
    }
  }
  expect(counts.held).toBeGreaterThan(10)
  // A win that is slower than claimed shows as skipped.
  expect(counts.skipped).toBeLessThan(counts.held / 10)
})
