// What the suite needs of the spec's own workings, to build scenes. It is not published.
export { typesOf } from './features.js';
export { SPELLED_OUT } from './judge/uses.js';
export * from './measure/compass.js';
export { rounded, spelled } from './measure/span.js';
export * from './measure/terrain.js';
export { LONGEST_BURST, shotsToOverheat } from './rules/heat.js';
export * as wire from './wire-clauses.js';
