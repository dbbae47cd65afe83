// What the suite needs in order to build valid scenes. It is no part of the published API.
export * from './state/board.js';
export * from './state/chunks.js';
export { withSortedNames } from './judge/compare-events.js';
export { isJudged } from './judge/event-envelope.js';
export { isEventType } from './rules/events/kinds.js';
export { CANONICAL_UUID } from './rules/fresh-id.js';
export * from './state/geometry.js';
export { smallFleet } from './judge/uses.js';
export { shieldCap } from './rules/beacon.js';
export { newUnit } from './rules/production.js';
export { isRefillTick } from './rules/refill.js';
export * from './rules/plans/actions.js';
export * from './rules/plans/plan-flaws.js';
export * from './state/stats.js';
export { eyesOf, glance } from './rules/views/view-of.js';
export { recordings } from './judge/recordings/index.js';
export { leastOverflow } from './rules/overflow.js';
export { misfit } from './judge/receipt.js';
