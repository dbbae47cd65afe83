// What the suite needs in order to build valid scenes. It is no part of the published API.
export { clauseBrokenBy } from './judge/choices/receipts.js';
export { isEventType, isJudged } from './judge/events/kinds.js';
export { recordings } from './judge/recordings/index.js';
export { smallFleet } from './judge/uses.js';
export { asWritten } from './rules/as-written.js';
export { shownBy } from './rules/events/claimed.js';
export { leastOverflow } from './rules/overflow.js';
export { actionForms } from './rules/plans/actions.js';
export { planFlaws } from './rules/plans/plan-flaws.js';
export { viewRadius } from './rules/views/clauses.js';
export { Eyesight, sightLine } from './rules/views/sight.js';
export type { ArenaClaims } from './shapes.js';
export * from './state/board.js';
export * from './state/chunks.js';
export * from './state/geometry.js';
export * from './state/ids.js';
export * from './state/stats.js';
