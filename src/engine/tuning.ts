/**
 * The search's constants, which `npm run tune` adjusts. Depths, costs and logits are in 128ths of a
 * nat, margins in value points, and each slope or share in 128ths.
 */
export const tuning = {
  /** How much deeper each iteration goes. */
  iterationStep: 243,
  /** The half-width of the first window around the last iteration's score. */
  aspiration: 64,
  /** The depth taken off each time that the score rises out of its window. */
  riseCost: 169,
  /** How far below depth zero a move at the root is still looked at. */
  rootSlack: 136,

  /** What the likeliest move costs, on top of its own improbability. */
  quietCost: 100,
  defenceCost: 89,
  /** What a quiet move costs on top, once its player is decisively ahead. */
  idleCost: 292,
  /** What a move costs less where the evaluation is good enough already. */
  aheadRefund: 86,
  /** What it costs less for each eighth of a logit by which the doubts pass their usual size. */
  doubtRefund: 8,
  /** The share of the likeliest move's improbability that it pays. */
  spreadShare: 263,
  /** The share of its gap to the likeliest move that another move pays on top. */
  gapShare: 193,
  defenceGapShare: 186,
  principalGapShare: 134,
  rootGapShare: 259,
  /** Added to those shares for the root's player. */
  ownGapShare: 54,
  /** The moves beyond a shortlist are taken to lie this far below its last. */
  restGap: 67,
  /** What it pays for each move that was tried before it. */
  lateCost: 56,
  /** How far below depth zero a move is still looked at. */
  slack: 176,
  principalSlack: 132,
  /** Depth given back for each point that the best move so far is below the evaluation. */
  letdownSlope: 69,
  mostLetdown: 276,
  /** When every move so far loses, moves within this gap are tried before the loss is believed. */
  lossGap: 455,
  lossGapSlope: 118,

  /** The depth that a verdict in the table gains for each point by which it passes the window. */
  marginSlope: 311,
  /** The depth at which a position becomes a leaf, and the same where it is above beta. */
  leafDepth: 266,
  aheadLeafDepth: 15,
  /** What `leafDepth` grows by, for each point that the evaluation is below alpha. */
  leafSlope: 39,
  /** Added to the doubt, in eighths, before margins are scaled by it. */
  baseDoubt: 7,
  futilitySlope: 22,
  /** Taken off a lead while the opponent threatens a double. */
  pressureMargin: 107,
  razorMargin: 112,
  razorSlope: 96,
  /** How far towards the window a position that ends early moves its value. */
  hedgeShare: 64,
  /** Depth taken off for each point that the evaluation is above beta, or below alpha. */
  aheadSlope: 42,
  behindSlope: 30,
  /** What `behindSlope` grows by, for each eight nats of depth. */
  behindGrowth: 103,
  /** Pruning treats a window beyond this value as if it stood here. */
  decisive: 744,

  /** Added to the logit of the move that was last best at the same ply. */
  killerBonus: 19,
  /** That move's gap, where the shortlist lacks it. */
  killerGap: 173,
  /** The most that a point's record in this search moves its logit, and how fast it gets there. */
  historyLimit: 114,
  historyRate: 17,
  /** The share of a move's usual error that is added to the evaluation after it, and how fast it is learnt. */
  moveErrorShare: 81,
  moveErrorRate: 12,
  /** The same for the error that is put down to the earlier moves. This rate is in 4,096ths. */
  lineErrorShare: 79,
  lineErrorRate: 54,

  /** The value that a move is foretold to lose, for its gap to the likeliest. */
  forecastSlope: 55,
  /** How far towards its forecast a new evaluation moves, counting at most this difference. */
  forecastShare: 18,
  mostSurprise: 373,
  /** The share of such changes to a position's evaluation that goes into its own forecasts. */
  chainShare: 35,
}
