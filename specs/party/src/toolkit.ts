// What the suite needs of the spec's own workings, to plan scripts. It is not published.
export { added } from './state/added.js';
export * from './state/grid.js';
export { heroesOf } from './state/store.js';
export { ITEM_RANGES } from './rules/item-ranges.js';
export { hostilesOf } from './rules/targets.js';
export { liveStep, planStep, playStep } from './judge/script.js';
