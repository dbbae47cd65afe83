import { commands } from './commands.js';
import { damage } from './damage.js';
import { drones } from './drones.js';
import { buildFault, type Fault } from './fault.js';
import { heat } from './heat.js';
import { impurity } from './impurity.js';
import { leaks } from './leaks.js';
import { ledger } from './ledger.js';
import { movement } from './movement.js';
import { recovery } from './recovery.js';
import { reports } from './reports.js';
import { shields } from './shields.js';
import { shots } from './shots.js';
import { signals } from './signals.js';
import { siphoning } from './siphoning.js';
import { towing } from './towing.js';
import { transfers } from './transfers.js';
import { vision } from './vision.js';

export type { Fault } from './fault.js';

/** Wrong engines for the suite to catch. They come from the rules, and know nothing of the judge. */
export const faults: readonly Fault[] = [
  commands,
  damage,
  drones,
  heat,
  impurity,
  leaks,
  ledger,
  movement,
  recovery,
  reports,
  shields,
  shots,
  signals,
  siphoning,
  towing,
  transfers,
  vision,
]
  .flat()
  .map(buildFault);
