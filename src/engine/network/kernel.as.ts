// The network's arithmetic, in SIMD. network.ts fills the tables and calls the functions.

export { addStone, emptyKeys, sights, start } from './frames.as'
export { likeliest, moves, offsets, outputs, policy, runTrunk, spots, value } from './layers.as'
export { emptyCells, loadSection, section, useSections } from './weights.as'
