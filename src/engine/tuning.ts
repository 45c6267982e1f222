/**
 * The search's constants, which `npm run tune` adjusts. Depths, costs and logits are in 128ths of a
 * nat, margins in value points, and each slope or share in 128ths.
 */
export const tuning = {
  /** How much deeper each iteration goes. */
  iterationStep: 211,
  /** The half-width of the first window around the last iteration's score. */
  aspiration: 65,
  /** The depth taken off each time that the score rises out of its window. */
  riseCost: 161,
  /** How far below depth zero a move at the root is still looked at. */
  rootSlack: 166,

  /** What the likeliest move costs, on top of its own improbability. */
  quietCost: 87,
  defenceCost: 81,
  /** What a quiet move costs on top, once its player is decisively ahead. */
  idleCost: 310,
  /** What a move costs less where the evaluation is good enough already. */
  aheadRefund: 112,
  /** The share of the likeliest move's improbability that it pays. */
  spreadShare: 191,
  /** The share of its gap to the likeliest move that another move pays on top. */
  gapShare: 178,
  defenceGapShare: 177,
  principalGapShare: 132,
  rootGapShare: 172,
  /** Added to those shares for the root's player. */
  ownGapShare: 57,
  /** The moves beyond a shortlist are taken to lie this far below its last. */
  restGap: 64,
  /** What it pays for each move that was tried before it. */
  lateCost: 35,
  /** How far below depth zero a move is still looked at. */
  slack: 172,
  principalSlack: 140,
  /** Depth given back for each point that the best move so far is below the evaluation. */
  letdownSlope: 64,
  mostLetdown: 361,
  /** When every move so far loses, moves within this gap are tried before the loss is believed. */
  lossGap: 467,
  lossGapSlope: 151,

  /** The depth that a verdict in the table gains for each point by which it passes the window. */
  marginSlope: 265,
  /** The depth at which a position becomes a leaf, and the same where it is above beta. */
  leafDepth: 277,
  aheadLeafDepth: 11,
  /** Added to the doubt, in eighths, before margins are scaled by it. */
  baseDoubt: 12,
  futilitySlope: 25,
  /** Taken off a lead while the opponent threatens a double. */
  pressureMargin: 85,
  razorMargin: 86,
  razorSlope: 113,
  /** How far towards the window a position that ends early moves its value. */
  hedgeShare: 59,
  /** Depth taken off for each point that the evaluation is above beta, or below alpha. */
  aheadSlope: 34,
  behindSlope: 21,
  /** What `behindSlope` grows by, for each eight nats of depth. */
  behindGrowth: 86,
  /** Pruning treats a window beyond this value as if it stood here. */
  decisive: 680,

  /** Added to the logit of the move that was last best at the same ply. */
  killerBonus: 16,
  /** That move's gap, where the shortlist lacks it. */
  killerGap: 207,
  /** The most that a point's record in this search moves its logit, and how fast it gets there. */
  historyLimit: 97,
  historyRate: 15,
  /** The share of a move's usual error that is added to the evaluation after it, and how fast it is learnt. */
  moveErrorShare: 71,
  moveErrorRate: 11,
  /** The same for the error that is put down to the earlier moves. This rate is in 4,096ths. */
  lineErrorShare: 76,
  lineErrorRate: 51,
}
