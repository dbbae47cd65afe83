import * as events from './output/events.js';
import * as view from './output/view.js';
import * as vision from './output/vision.js';
import * as world from './output/world.js';
import * as attacks from './phases/attacks.js';
import * as beacon from './phases/beacon.js';
import * as combat from './phases/combat.js';
import * as damage from './phases/damage.js';
import * as destruction from './phases/destruction.js';
import * as harvest from './phases/harvest.js';
import * as healing from './phases/healing.js';
import * as loot from './phases/loot.js';
import * as migration from './phases/migration.js';
import * as conflicts from './phases/move-conflicts.js';
import * as movement from './phases/movement.js';
import * as production from './phases/production.js';
import * as refill from './phases/refill.js';
import * as respawn from './phases/respawn.js';
import * as storage from './phases/storage.js';
import * as upkeep from './phases/upkeep.js';
import * as check from './plans/check.js';
import * as lock from './plans/lock.js';
import * as read from './plans/read.js';
import * as tick from './tick.js';

/**
 * Every phase and decision of the engine, by name: each function that the modules below export.
 * A step takes the working state first, and reaches other steps only through `state.steps`, so a
 * replacement takes effect everywhere. To wrap a step, call its default from the replacement.
 *
 * @example
 * createEngine(parameters, {
 *   steps: { unitPrice: (state, type, n) => defaultSteps.unitPrice(state, type, n) + 1 },
 * });
 */
export const defaultSteps = Object.freeze({
  ...tick,

  ...lock,
  ...read,
  ...check,

  ...upkeep,
  ...migration,
  ...movement,
  ...conflicts,
  ...beacon,
  ...harvest,
  ...storage,
  ...production,
  ...combat,
  ...attacks,
  ...damage,
  ...destruction,
  ...loot,
  ...healing,
  ...respawn,
  ...refill,

  ...world,
  ...events,
  ...view,
  ...vision,
});

/** A full table of steps. */
export type Steps = typeof defaultSteps;
