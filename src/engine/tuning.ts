/**
 * The search's constants, which `npm run tune` adjusts. Depths, costs and logits are in 128ths of a
 * nat, margins in value points, and each slope or share in 128ths.
 */
export const tuning = {
  /** How much deeper each iteration goes. */
  iterationStep: 220,
  /** The half-width of the first window around the last iteration's score. */
  aspiration: 83,
  /** How far below depth zero a move at the root is still looked at. */
  rootSlack: 166,

  /** What the likeliest move costs, on top of its own improbability. */
  quietCost: 48,
  defenceCost: 66,
  /** What a quiet move costs on top, once its player is decisively ahead. */
  idleCost: 400,
  /** The share of the likeliest move's improbability that it pays. */
  spreadShare: 145,
  /** The share of its gap to the likeliest move that another move pays on top. */
  gapShare: 259,
  defenceGapShare: 204,
  /** How far below depth zero a move is still looked at. */
  slack: 159,
  principalSlack: 95,
  /** Depth given back for each point that the best move so far is below the evaluation. */
  letdownSlope: 43,
  mostLetdown: 361,
  /** When every move so far loses, moves within this gap are tried before the loss is believed. */
  lossGap: 612,
  lossGapSlope: 151,

  /** The depth at which a position becomes a leaf, for each step of doubt below the most. */
  calmDepth: 4,
  /** Added to the doubt, in eighths, before margins are scaled by it. */
  baseDoubt: 11,
  futilityMargin: 13,
  futilitySlope: 26,
  razorMargin: 78,
  razorSlope: 192,
  /** Depth taken off for each point that the evaluation is above beta, or below alpha. */
  aheadSlope: 32,
  behindSlope: 14,
  /** Pruning treats a window beyond this value as if it stood here. */
  decisive: 633,

  /** Added to the logit of the move that was last best at the same ply. */
  killerBonus: 54,
  /** The most that a point's record in this search moves its logit, and how fast it gets there. */
  historyLimit: 104,
  historyRate: 13,
}
