// The network's sizes and fixed-point scales. The kernels import this file too, so it holds only
// integer constants.

/** The states of the four points on one side of a point: up to four cells, then the edge. */
export const HALF_KEYS = 121
export const KEYS = HALF_KEYS * HALF_KEYS
/** A key and its mirror image share a row of weights. */
export const KEY_ROWS = (HALF_KEYS * (HALF_KEYS + 1)) / 2
/** The ways a point can lie from an earlier move, the last being "not known". */
export const OFFSETS = 23

/** A point's value features, for one player's view. The kernel is unrolled for this width. */
export const VALUE_WIDTH = 32
/** A point's policy features. */
export const POLICY_WIDTH = 32
export const TRUNK_WIDTH = 32
export const HEAD_WIDTH = 16

/** Embeddings are stored times 2 to this power, and the dense layers' numbers times 2 to the next. */
export const EMBEDDING_BITS = 6
export const DENSE_BITS = 10
/** Policy logits come out in nats times 2 to this power. */
export const LOGIT_BITS = 7
