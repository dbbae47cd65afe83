export * from './embed.js';
export { openArena } from './arena.js';
export { createEngine, type EngineOptions } from './engine.js';
export { defaultSteps, type Steps } from './steps.js';
export type { PhaseName } from './tick.js';

export { isActionType } from './actions/catalogue.js';
export { rejected, succeeded, type Verdict } from './actions/verdict.js';
export { turnBetween, vectorOf, wrapDegrees } from './geometry/compass.js';
export { type Circle, distance } from './geometry/points.js';
export { isAlive, reportOf, unitNamed } from './state/units.js';

export type { Contact } from './geometry/slide.js';
export type { Box, Terrain } from './geometry/terrain.js';
export type { Launch } from './phases/shots.js';
export type { Pull } from './phases/towing.js';
export type { BodyGrid } from './state/body-grid.js';
export type * from './state/state.js';
