// What the suite needs in order to build valid scenes. It is no part of the published API.
export * from './board.js';
export * from './chunks.js';
export { withSortedNames } from './events/compare-events.js';
export { isJudged } from './events/envelope.js';
export { isEventType } from './events/kinds.js';
export { CANONICAL_UUID } from './fresh-id.js';
export * from './geometry.js';
export { smallFleet } from './judge/uses.js';
export { shieldCap } from './phases/beacon.js';
export { newUnit } from './phases/production.js';
export { isRefillTick } from './phases/refill.js';
export * from './plans/actions.js';
export * from './plans/plan-flaws.js';
export * from './stats.js';
export { eyesOf, glance } from './views/view-of.js';
export { recordings } from './recordings/index.js';
export { leastOverflow } from './overflow.js';
