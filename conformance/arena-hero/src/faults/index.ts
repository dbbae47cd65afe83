import { attrition } from './attrition.js';
import { beacon } from './beacon.js';
import { betweenEditions } from './between-editions.js';
import { captures } from './captures.js';
import { combatEvents } from './combat-events.js';
import { crossings } from './crossings.js';
import { damage } from './damage.js';
import { eventEnvelopes } from './event-envelopes.js';
import { buildFault, type Fault } from './fault.js';
import { fleetSize } from './fleet-size.js';
import { gathering } from './gathering.js';
import { impurity } from './impurity.js';
import { initiative } from './initiative.js';
import { migration } from './migration.js';
import { moveGraph } from './move-graph.js';
import { movement } from './movement.js';
import { multitudes } from './multitudes.js';
import { numbers } from './numbers.js';
import { openEdges } from './open-edges.js';
import { openMoves } from './open-moves.js';
import { planSlots } from './plan-slots.js';
import { refill } from './refill.js';
import { reports } from './reports.js';
import { respawn } from './respawn.js';
import { shotLines } from './shot-lines.js';
import { sight } from './sight.js';
import { slips } from './slips.js';
import { spending } from './spending.js';
import { spoils } from './spoils.js';
import { targets } from './targets.js';
import { validation } from './validation.js';
import { views } from './views.js';

export type { Fault } from './fault.js';

/** Wrong engines for the suite to catch. They come from the rules, and know nothing of the judge. */
export const faults: readonly Fault[] = [
  attrition,
  beacon,
  betweenEditions,
  captures,
  combatEvents,
  crossings,
  damage,
  eventEnvelopes,
  fleetSize,
  gathering,
  impurity,
  initiative,
  migration,
  moveGraph,
  movement,
  multitudes,
  numbers,
  openEdges,
  openMoves,
  planSlots,
  refill,
  reports,
  respawn,
  shotLines,
  sight,
  slips,
  spending,
  spoils,
  targets,
  validation,
  views,
]
  .flat()
  .map(buildFault);
