import type { ArenaPhase } from '../shapes.js';
import { attacksPhase } from './attacks.js';
import { beaconPhase } from './beacon.js';
import { damagePhase } from './casualties.js';
import { depositPhase } from './deposit.js';
import { harvestPhase } from './harvest.js';
import { healingPhase } from './healing.js';
import { lockPlansPhase } from './lock-plans.js';
import { startMigrationPhase } from './migration.js';
import { movementPhase, suddenMigrationPhase } from './movement.js';
import { productionAfterCombatPhase, productionBeforeCombatPhase } from './production.js';
import { refillPhase } from './refill.js';
import { respawnPhase } from './respawn.js';
import { coreSelfDestructPhase, unitSelfDestructPhase } from './self-destruct.js';
import { inheritedStoresPhase, reportOverflowPhase } from './storage.js';
import { upkeepPhase } from './upkeep.js';

/** The phases of a Tick, in order. One whose switch is off in the parameters does not run. */
export const phases: ArenaPhase[] = [
  lockPlansPhase,
  inheritedStoresPhase('before'),
  unitSelfDestructPhase,
  upkeepPhase,
  inheritedStoresPhase('after'),
  movementPhase,
  startMigrationPhase,
  suddenMigrationPhase,
  beaconPhase,
  harvestPhase,
  depositPhase,
  productionBeforeCombatPhase,
  attacksPhase,
  damagePhase,
  coreSelfDestructPhase,
  healingPhase,
  productionAfterCombatPhase,
  respawnPhase,
  refillPhase,
  reportOverflowPhase,
];
