import { cargoShortcuts } from './cargo-shortcuts.js';
import { combatShortcuts } from './combat-shortcuts.js';
import { commands } from './commands.js';
import { damage } from './damage.js';
import { delivery } from './delivery.js';
import { droneFlight } from './drone-flight.js';
import { droneShortcuts } from './drone-shortcuts.js';
import { drones } from './drones.js';
import { energyShortcuts } from './energy-shortcuts.js';
import { buildFault, type Fault } from './fault.js';
import { flight } from './flight.js';
import { heat } from './heat.js';
import { impurity } from './impurity.js';
import { interference } from './interference.js';
import { leaks } from './leaks.js';
import { ledger } from './ledger.js';
import { lineOfSight } from './line-of-sight.js';
import { links } from './links.js';
import { mishaps } from './mishaps.js';
import { motor } from './motor.js';
import { messageShortcuts } from './message-shortcuts.js';
import { motorShortcuts } from './motor-shortcuts.js';
import { movement } from './movement.js';
import { oneSlot } from './one-slot.js';
import { recovery } from './recovery.js';
import { reports } from './reports.js';
import { scans } from './scans.js';
import { shields } from './shields.js';
import { shots } from './shots.js';
import { sightShortcuts } from './sight-shortcuts.js';
import { signals } from './signals.js';
import { siphoning } from './siphoning.js';
import { slips } from './slips.js';
import { tether } from './tether.js';
import { thirdTeam } from './third-team.js';
import { towing } from './towing.js';
import { transfers } from './transfers.js';
import { vision } from './vision.js';
import { withdrawal } from './withdrawal.js';

export type { Fault } from './fault.js';

/** Wrong engines for the suite to catch. They come from the rules, and know nothing of the judge. */
export const faults: readonly Fault[] = [
  cargoShortcuts,
  combatShortcuts,
  commands,
  damage,
  delivery,
  droneFlight,
  drones,
  droneShortcuts,
  energyShortcuts,
  flight,
  heat,
  impurity,
  interference,
  leaks,
  ledger,
  lineOfSight,
  links,
  mishaps,
  motor,
  messageShortcuts,
  motorShortcuts,
  movement,
  oneSlot,
  recovery,
  reports,
  scans,
  shields,
  shots,
  sightShortcuts,
  signals,
  siphoning,
  slips,
  tether,
  thirdTeam,
  towing,
  transfers,
  vision,
  withdrawal,
]
  .flat()
  .map(buildFault);
