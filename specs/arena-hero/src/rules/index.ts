import { clausesIn } from '@rulewright/spec';
import * as attacks from './attacks.js';
import * as attrition from './attrition.js';
import * as beacon from './beacon.js';
import * as casualties from './casualties.js';
import * as damage from './damage.js';
import * as deposit from './deposit.js';
import * as destruction from './destruction.js';
import * as events from './events/clauses.js';
import type { EventClause } from './events/forms.js';
import * as notices from './events/notices.js';
import * as freshId from './fresh-id.js';
import * as harvest from './harvest.js';
import * as healing from './healing.js';
import * as lockPlans from './lock-plans.js';
import * as loot from './loot.js';
import * as migration from './migration.js';
import * as movement from './movement.js';
import * as plans from './plans/clauses.js';
import * as production from './production.js';
import * as refill from './refill.js';
import * as respawnCell from './respawn-cell.js';
import * as respawn from './respawn.js';
import * as restraint from './restraint.js';
import * as selfDestruct from './self-destruct.js';
import * as settleMoves from './settle-moves.js';
import * as shot from './shot.js';
import * as storage from './storage.js';
import * as sweep from './sweep.js';
import * as upkeep from './upkeep.js';
import * as views from './views/clauses.js';
import * as world from './world.js';

// The published type of `rules` can name only the types that this file does.
export type { EventClause };

/** The rulebook, in the order in which it is best read. */
export const chapters = [
  world,
  freshId,
  plans,
  lockPlans,
  selfDestruct,
  upkeep,
  attrition,
  movement,
  settleMoves,
  migration,
  restraint,
  beacon,
  harvest,
  deposit,
  storage,
  production,
  attacks,
  sweep,
  shot,
  damage,
  casualties,
  destruction,
  loot,
  healing,
  respawn,
  respawnCell,
  refill,
  events,
  notices,
  views,
].map(({ chapter }) => chapter);

/** Every clause, by name. A proposal can replace the rule of any of them. */
export const rules = clausesIn({
  ...world,
  ...freshId,
  ...plans,
  ...lockPlans,
  ...selfDestruct,
  ...upkeep,
  ...attrition,
  ...movement,
  ...migration,
  ...restraint,
  ...beacon,
  ...harvest,
  ...deposit,
  ...storage,
  ...production,
  ...attacks,
  ...sweep,
  ...shot,
  ...damage,
  ...casualties,
  ...destruction,
  ...loot,
  ...healing,
  ...respawn,
  ...respawnCell,
  ...refill,
  ...events,
  ...views,
});
