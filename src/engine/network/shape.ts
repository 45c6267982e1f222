// The network's sizes and fixed-point scales. The kernels import this file too, so it holds only
// integer constants.

/** The states of the four points on one side of a point: up to four cells, then the edge. */
export const HALF_KEYS = 121
export const KEYS = HALF_KEYS * HALF_KEYS
/** A key and its mirror image share a row of weights. */
export const KEY_ROWS = (HALF_KEYS * (HALF_KEYS + 1)) / 2
/** The ways a point can lie from an earlier move, the last being "not known". */
export const OFFSETS = 23

/** A section of weights is one player's view under one rule. Only Renju's two players differ. */
export const SECTIONS = 4

/** A point's value features, for one player's view. The kernel is unrolled for this width. */
export const VALUE_WIDTH = 32
/** A point's policy features. The kernel is unrolled for this width too. */
export const POLICY_WIDTH = 16
export const TRUNK_WIDTH = 32
export const HEAD_WIDTH = 16
/** The kernel works eight at a time, so two outputs are idle. */
export const OUTPUTS = 8

/** The outputs. The value is the log-odds that the mover wins. */
export const VALUE = 0
export const DOUBT_UP = 1
export const DOUBT_DOWN = 2
/** The log-odds that a short search proves the mover's win, and its loss. */
export const WIN_SOON = 3
export const LOSS_SOON = 4
/** The value that a short search would give. Only the trainer reads it. */
export const SEARCHED_VALUE = 5

/** The numbers of a section's dense layers: trunk, head, output and the policy's context. */
export const LAYER_NUMBERS =
  (2 * VALUE_WIDTH + 1) * TRUNK_WIDTH +
  (TRUNK_WIDTH + 1) * HEAD_WIDTH +
  (HEAD_WIDTH + 1) * OUTPUTS +
  (TRUNK_WIDTH + 1) * 2 * POLICY_WIDTH
/** The trainer's own numbers, which the kernel ignores: other biases for the trunk and the head. */
export const TRAINER_NUMBERS = TRUNK_WIDTH + HEAD_WIDTH
/** A section of the weights file: 8-bit value rows and policy rows, then those 16-bit numbers. */
export const SECTION_BYTES =
  KEY_ROWS * VALUE_WIDTH +
  (KEY_ROWS + 2 * OFFSETS) * POLICY_WIDTH +
  2 * (LAYER_NUMBERS + TRAINER_NUMBERS)

/** Embeddings are stored times 2 to this power, and the dense layers' numbers times 2 to the next. */
export const EMBEDDING_BITS = 6
export const DENSE_BITS = 10
/** Policy logits come out in nats times 2 to this power. */
export const LOGIT_BITS = 7
/** Marks a point that is taken, or off the board. */
export const TAKEN = 0xffff
