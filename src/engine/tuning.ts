/**
 * The search's constants, as `npm run tune` left them. Depths, costs and logits are in 128ths of a
 * nat, margins in value points, and each slope or share in 128ths.
 */
export const tuning = {
  /** How much deeper each iteration goes. */
  iterationStep: 176,
  /** The half-width of the first window around the last iteration's score. */
  aspiration: 87,
  /** How far below depth zero a move at the root is still looked at. */
  rootSlack: 188,

  /** What the likeliest move costs, on top of its own improbability. */
  quietCost: 30,
  defenceCost: 48,
  /** The share of the likeliest move's improbability that it pays. */
  spreadShare: 93,
  /** The share of its gap to the likeliest move that another move pays on top. */
  gapShare: 175,
  defenceGapShare: 169,
  /** How far below depth zero a move is still looked at. */
  slack: 112,
  principalSlack: 200,
  /** Depth given back for each point that the best move so far is below the evaluation. */
  letdownSlope: 30,
  mostLetdown: 400,
  /** When every move so far loses, moves within this gap are tried before the loss is believed. */
  lossGap: 587,
  lossGapSlope: 200,

  /** The depth at which a position becomes a leaf, for each step of doubt below the most. */
  calmDepth: 5,
  /** Added to the doubt, in eighths, before margins are scaled by it. */
  baseDoubt: 24,
  futilityMargin: 12,
  futilitySlope: 52,
  razorMargin: 71,
  razorSlope: 138,
  /** Depth taken off for each point that the evaluation is above beta, or below alpha. */
  aheadSlope: 28,
  behindSlope: 16,
  /** Pruning treats a window beyond this value as if it stood here. */
  decisive: 1018,

  killerBonus: 97,
  historyLimit: 110,
  historyRate: 14,
}
