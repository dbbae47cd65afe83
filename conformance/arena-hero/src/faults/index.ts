import { combatEvents } from './combat-events.js';
import { damage } from './damage.js';
import { eventEnvelopes } from './event-envelopes.js';
import { buildFault, type Fault } from './fault.js';
import { impurity } from './impurity.js';
import { initiative } from './initiative.js';
import { numbers } from './numbers.js';
import { shotLines } from './shot-lines.js';
import { targets } from './targets.js';

export type { Fault } from './fault.js';

/** Wrong engines for the suite to catch. They come from the rules, and know nothing of the judge. */
export const faults: readonly Fault[] = [
  combatEvents,
  damage,
  eventEnvelopes,
  impurity,
  initiative,
  numbers,
  shotLines,
  targets,
]
  .flat()
  .map(buildFault);
