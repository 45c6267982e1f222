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

/** Each situation has dense layers of its own. See situation.ts. */
export const SITUATIONS = 9

/** A point's features, in one player's view. The kernels are unrolled for these three widths. */
export const WIDTH = 48
/** How many of them the policy reads, and to how many of those it adds how the point lies from the last moves. */
export const POLICY_WIDTH = 48
export const OFFSET_WIDTH = 16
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

/** The numbers of one situation's dense layers: trunk, head and output. */
export const SITUATION_NUMBERS =
  (2 * WIDTH + 1) * TRUNK_WIDTH + (TRUNK_WIDTH + 1) * HEAD_WIDTH + (HEAD_WIDTH + 1) * OUTPUTS
/** Those of all situations, and then of the policy's context, which they share. */
export const LAYER_NUMBERS = SITUATIONS * SITUATION_NUMBERS + (TRUNK_WIDTH + 1) * 2 * POLICY_WIDTH
/** The trainer's own numbers, which the kernel ignores: other biases for the trunk and the head. */
export const TRAINER_NUMBERS = TRUNK_WIDTH + HEAD_WIDTH
/** A section of the weights file: an 8-bit row for each key and offset, then those 16-bit numbers. */
export const SECTION_BYTES =
  (KEY_ROWS + 2 * OFFSETS) * WIDTH + 2 * (LAYER_NUMBERS + TRAINER_NUMBERS)

/** Embeddings are stored times 2 to this power, and the dense layers' numbers times 2 to the next. */
export const EMBEDDING_BITS = 5
export const DENSE_BITS = 10
/** Policy logits come out in nats times 2 to this power. */
export const LOGIT_BITS = 7
/** Marks a point that is taken, or off the board. */
export const TAKEN = 0xffff
