/**
 * The search's constants, as `npm run tune` left them. Depths, costs and logits are in 128ths of a
 * nat, margins in value points, and each slope or share in 128ths.
 */
export const tuning = {
  /** How much deeper each iteration goes. */
  iterationStep: 110,
  /** The half-width of the first window around the last iteration's score. */
  aspiration: 60,
  /** How far below depth zero a move at the root is still looked at. */
  rootSlack: 256,

  /** What the likeliest move costs, on top of its own improbability. */
  quietCost: 50,
  defenceCost: 40,
  /** The share of the likeliest move's improbability that it pays. */
  spreadShare: 128,
  /** The share of its gap to the likeliest move that another move pays on top. */
  gapShare: 128,
  defenceGapShare: 110,
  /** How far below depth zero a move is still looked at. */
  slack: 128,
  /** When every move so far loses, moves within this gap are tried before the loss is believed. */
  lossGap: 400,
  lossGapSlope: 128,

  futilityMargin: 20,
  futilitySlope: 40,
  razorMargin: 100,
  razorSlope: 100,
  /** Depth taken off for each point that the evaluation is above beta, or below alpha. */
  aheadSlope: 20,
  behindSlope: 20,
  /** Pruning treats a window beyond this value as if it stood here. */
  decisive: 700,

  killerBonus: 64,
  historyLimit: 128,
  historyRate: 12,
}
