/**
 * The search's constants, as `npm run tune` left them. Depths, costs and logits are in 128ths of a
 * nat, margins in value points, and each slope or share in 128ths.
 */
export const tuning = {
  /** How much deeper each iteration goes. */
  iterationStep: 180,
  /** The half-width of the first window around the last iteration's score. */
  aspiration: 69,
  /** How far below depth zero a move at the root is still looked at. */
  rootSlack: 178,

  /** What the likeliest move costs, on top of its own improbability. */
  quietCost: 35,
  defenceCost: 50,
  /** The share of the likeliest move's improbability that it pays. */
  spreadShare: 134,
  /** The share of its gap to the likeliest move that another move pays on top. */
  gapShare: 267,
  defenceGapShare: 193,
  /** How far below depth zero a move is still looked at. */
  slack: 141,
  principalSlack: 137,
  /** Depth given back for each point that the best move so far is below the evaluation. */
  letdownSlope: 54,
  mostLetdown: 483,
  /** When every move so far loses, moves within this gap are tried before the loss is believed. */
  lossGap: 532,
  lossGapSlope: 198,

  /** The depth at which a position becomes a leaf, for each step of doubt below the most. */
  calmDepth: 4,
  /** Added to the doubt, in eighths, before margins are scaled by it. */
  baseDoubt: 15,
  futilityMargin: 13,
  futilitySlope: 38,
  razorMargin: 84,
  razorSlope: 170,
  /** Depth taken off for each point that the evaluation is above beta, or below alpha. */
  aheadSlope: 34,
  behindSlope: 16,
  /** Pruning treats a window beyond this value as if it stood here. */
  decisive: 906,

  killerBonus: 78,
  historyLimit: 125,
  historyRate: 14,
}
