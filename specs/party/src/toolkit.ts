// What the suite needs of the spec's own workings, to plan scripts. It is not published.
export * from './state/grid.js';
export { armorClass } from './rules/formulas.js';
export { heroesOf } from './rules/start.js';
export { playStep } from './judge/script.js';
