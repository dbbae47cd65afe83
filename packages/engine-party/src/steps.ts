import * as abilities from './actions/abilities.js';
import * as attacks from './actions/attacks.js';
import * as basic from './actions/basic.js';
import * as effects from './actions/effects.js';
import * as health from './actions/health.js';
import * as hits from './actions/hits.js';
import * as items from './actions/items.js';
import * as movement from './actions/movement.js';
import * as plan from './actions/plan.js';
import * as rescue from './actions/rescue.js';
import * as stock from './actions/stock.js';
import * as targets from './actions/targets.js';
import * as route from './ai/route.js';
import * as tactics from './ai/tactics.js';
import * as rolls from './dice/rolls.js';
import * as combatants from './start/combatants.js';
import * as encounter from './start/encounter.js';
import * as roster from './start/roster.js';
import * as log from './state/log.js';
import * as narrative from './state/narrative.js';
import * as occupancy from './state/occupancy.js';
import * as ranges from './state/ranges.js';
import * as view from './state/view.js';
import * as lifecycle from './turns/lifecycle.js';
import * as queue from './turns/queue.js';
import * as requests from './turns/requests.js';
import * as result from './turns/result.js';
import * as timeout from './turns/timeout.js';

/**
 * Every decision of the engine, by name: each function that the modules below export. A step takes
 * the working state first, and reaches other steps only through `battle.steps`, so a replacement
 * takes effect everywhere. To wrap a step, call its default from the replacement.
 *
 * @example
 * createEngine(parameters, {
 *   steps: { armorClass: (battle, target) => defaultSteps.armorClass(battle, target) + 1 },
 * });
 */
export const defaultSteps = Object.freeze({
  ...abilities,
  ...attacks,
  ...basic,
  ...effects,
  ...health,
  ...hits,
  ...items,
  ...movement,
  ...plan,
  ...rescue,
  ...stock,
  ...targets,

  ...route,
  ...tactics,

  ...rolls,

  ...combatants,
  ...encounter,
  ...roster,

  ...log,
  ...narrative,
  ...occupancy,
  ...ranges,
  ...view,

  ...lifecycle,
  ...queue,
  ...requests,
  ...result,
  ...timeout,
});

/** A full table of steps. */
export type Steps = typeof defaultSteps;
