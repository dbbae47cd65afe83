import { handleBeacon } from './beacon.js';
import { cores, type Board } from './board.js';
import { fight } from './combat.js';
import { heal } from './healing.js';
import { advanceMigrations, markBusyCores, reportRefusal, startMigrations } from './migration.js';
import { move } from './movement.js';
import { produce } from './production.js';
import { refill } from './refill.js';
import { selfDestructCores, selfDestructUnits } from './removal.js';
import { respawn } from './respawn.js';
import { reportOverflow, trimInherited } from './storage.js';
import { chargeUpkeep } from './upkeep.js';
import { deposit, harvest } from './workers.js';

/** Plays out the locked actions. A phase that an edition lacks finds none, as validation bars them. */
export function resolveTick(board: Board): void {
  const { rules } = board;
  const coresAtLock = cores(board);
  markBusyCores(board);
  trimInherited(board, 'before-upkeep');
  selfDestructUnits(board);
  if (rules.upkeep) chargeUpkeep(board);
  trimInherited(board, 'after-upkeep');
  advanceMigrations(board);
  move(board);
  startMigrations(board);
  handleBeacon(board);
  harvest(board);
  deposit(board);
  if (!rules.coreActsAfterCombat) produce(board);
  fight(board);
  selfDestructCores(board);
  heal(board);
  if (rules.coreActsAfterCombat) produce(board);
  respawn(board);
  refill(board);
  for (const core of coresAtLock) {
    reportRefusal(board, core);
    reportOverflow(board, core);
  }
}
