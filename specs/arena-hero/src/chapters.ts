import { chapter as events } from './events/clauses.js';
import { chapter as failures } from './events/failure.js';
import { chapter as freshIds } from './fresh-id.js';
import { chapter as world } from './judge/compare-world.js';
import { chapter as attacks } from './phases/attacks.js';
import { chapter as beacon } from './phases/beacon.js';
import { chapter as casualties } from './phases/casualties.js';
import { chapter as damage } from './phases/damage.js';
import { chapter as coreDamage } from './phases/damage-core.js';
import { chapter as deposit } from './phases/deposit.js';
import { chapter as destruction } from './phases/destruction.js';
import { chapter as harvest } from './phases/harvest.js';
import { chapter as healing } from './phases/healing.js';
import { chapter as slots } from './phases/lock-plans.js';
import { chapter as loot } from './phases/loot.js';
import { chapter as migration } from './phases/migration.js';
import { chapter as movement } from './phases/movement.js';
import { chapter as production } from './phases/production.js';
import { chapter as refill } from './phases/refill.js';
import { chapter as respawn } from './phases/respawn.js';
import { chapter as respawnCell } from './phases/respawn-cell.js';
import { chapter as restraint } from './phases/restraint.js';
import { chapter as selfDestruct } from './phases/self-destruct.js';
import { chapter as knots } from './phases/settle-moves.js';
import { chapter as shot } from './phases/shot.js';
import { chapter as storage } from './phases/storage.js';
import { chapter as sweep } from './phases/sweep.js';
import { chapter as upkeep } from './phases/upkeep.js';
import { chapter as zeroEvents } from './phases/zero-events.js';
import { chapter as plans } from './plans/clauses.js';
import { chapter as views } from './views/clauses.js';

/** The rulebook, in the order in which it is best read. */
export const chapters = [
  world,
  freshIds,
  plans,
  slots,
  selfDestruct,
  upkeep,
  movement,
  knots,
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
  coreDamage,
  casualties,
  destruction,
  loot,
  healing,
  respawn,
  respawnCell,
  refill,
  events,
  failures,
  zeroEvents,
  views,
];
