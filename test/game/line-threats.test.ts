import { expect, test } from 'vitest'
import { FIVE, FOUR, lineShape, OPEN_FOUR, OPEN_THREE, THREE } from '../../src/game/line-shape.ts'
import { lineThreats } from '../../src/game/line-threats.ts'
import { isFour, isLiveThree } from '../../src/game/threats.ts'

const BITS = Array.from({ length: 9 }, (_, index) => 1 << index)
const MIDDLE = BITS[4]

/** The engine's shape for a stone, worked out from the threats that users see. */
function shapeByThreats(own: number, empty: number) {
  const made = lineThreats(own, empty).filter(({ stones }) => stones & MIDDLE)
  if (made.some(({ type }) => type === 'five')) return FIVE
  const fours = made.filter(isFour)
  if (fours.length > 0) return fours.length > 1 || fours[0].type === 'open-four' ? OPEN_FOUR : FOUR
  if (made.some(isLiveThree)) return OPEN_THREE
  // X.X.X.X is a closed three with a double-four fork to users, and as good as open to the engine.
  const gains = made.flatMap((three) => BITS.filter((bit) => three.gains & bit))
  if (gains.some((bit) => shapeByThreats(own | bit, empty & ~bit) === OPEN_FOUR)) return OPEN_THREE
  return made.length > 0 ? THREE : undefined
}

test("the threats that users see agree with the engine's shapes on every nine points", () => {
  const disagreements = []
  for (let own = 0; own < 512; own++) {
    for (let blocked = 0; blocked < 512; blocked++) {
      if (!(own & MIDDLE) || own & blocked) continue
      const shape = lineShape(own, blocked)
      const seen = shapeByThreats(own, 511 & ~own & ~blocked)
      if (seen !== (shape >= THREE ? shape : undefined))
        disagreements.push({ own, blocked, shape, seen })
    }
  }
  expect(disagreements).toEqual([])
})
