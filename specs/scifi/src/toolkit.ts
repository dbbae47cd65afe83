// What the suite needs of the spec's own workings, to build scenes. It is not published.
export { typesOf } from './features.js';
export { miscounted } from './judge/ledger.js';
export { figuresOf } from './judge/reports.js';
export { liveStep, playStep } from './judge/script.js';
export { SPELLED_OUT } from './judge/uses.js';
export * from './state/compass.js';
export type { Actor, Shot } from './state/scene.js';
export { rounded, spelled } from './state/span.js';
export * from './state/terrain.js';
export { isRunning } from './state/timer.js';
export { TOLERANCE } from './state/tolerances.js';
export {
  fastestPace,
  heatPerShot,
  LONGEST_BURST,
  patience,
  shotsToOverheat,
} from './rules/heat.js';
export { SAMPLE_AMOUNT } from './rules/prices.js';
export { shotDamage } from './rules/damage.js';
export { FRESH_SECONDS, shieldStrength, shieldWears } from './rules/shields.js';
export { chaseRangeOf, PATIENCE, SURVEY_SECONDS } from './rules/drone-flight.js';
export { coreOf, MUZZLE, SHOT_SPEEDS } from './rules/shots.js';
export { STRETCH_METERS } from './rules/tether.js';
export { LEG_DEGREES_PER_SECOND, SETTLING } from './state/ground.js';
export { added } from './state/added.js';
