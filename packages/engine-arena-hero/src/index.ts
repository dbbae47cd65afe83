export { createEngine, type EngineOptions } from './engine.js';
export { inspectWorld, type OpenTick } from './inspect.js';
export { defaultSteps, type Steps } from './steps.js';
export type { PhaseName } from './tick.js';

export { distance, isInBounds, neighbour, neighbours, sameCell } from './state/cells.js';
export {
  addCore,
  addUnit,
  livingCores,
  moveEntity,
  removeEntity,
  unitsDoing,
} from './state/entities.js';
export { emit, report } from './state/events.js';
export type { Grid } from './state/grid.js';
export { HashStream } from './state/hash-stream.js';
export { byId } from './state/order.js';
export type * from './state/state.js';
export { isObstacle, isResource, occupantsAt, openTile, tileAt } from './state/tiles.js';

export type { Verdict } from './plans/lock.js';
export type { DraftAction, DraftPlan } from './plans/read.js';
export type { Hit, ShootAction } from './phases/attacks.js';
export type { Wound } from './phases/combat.js';
export type { CoreDamage, DamageCause } from './phases/damage.js';
export type { Wreck } from './phases/loot.js';
export type { Intent, MoveFailure } from './phases/movement.js';
export type { RespawnSites } from './phases/respawn-sites.js';
