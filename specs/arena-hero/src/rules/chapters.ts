import { chapter as events } from './events/clauses.js';
import { chapter as failures } from './events/failure.js';
import { chapter as freshIds } from './fresh-id.js';
import { chapter as world } from '../judge/compare-world.js';
import { chapter as attacks } from './attacks.js';
import { chapter as beacon } from './beacon.js';
import { chapter as casualties } from './casualties.js';
import { chapter as damage } from './damage.js';
import { chapter as coreDamage } from './damage-core.js';
import { chapter as deposit } from './deposit.js';
import { chapter as destruction } from './destruction.js';
import { chapter as harvest } from './harvest.js';
import { chapter as healing } from './healing.js';
import { chapter as slots } from './lock-plans.js';
import { chapter as loot } from './loot.js';
import { chapter as migration } from './migration.js';
import { chapter as movement } from './movement.js';
import { chapter as production } from './production.js';
import { chapter as refill } from './refill.js';
import { chapter as respawn } from './respawn.js';
import { chapter as respawnCell } from './respawn-cell.js';
import { chapter as restraint } from './restraint.js';
import { chapter as selfDestruct } from './self-destruct.js';
import { chapter as knots } from './settle-moves.js';
import { chapter as shot } from './shot.js';
import { chapter as storage } from './storage.js';
import { chapter as sweep } from './sweep.js';
import { chapter as upkeep } from './upkeep.js';
import { chapter as zeroEvents } from './zero-events.js';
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
