import type { Law } from '@rulewright/spec';
import type { Party } from '@rulewright/spec-party';
import { commutation } from './commutation.js';
import { diceCount } from './dice.js';
import { dodgeWindow } from './dodge-window.js';
import { gear } from './gear.js';
import { initiative } from './initiative.js';
import { liveness } from './liveness.js';
import { oddRequests } from './odd-requests.js';
import { ownership } from './ownership.js';
import { refusals } from './refusals.js';
import { serverDecides } from './server-decides.js';
import { symmetry } from './symmetry.js';
import { thresholds } from './thresholds.js';

export { determinism } from './determinism.js';

/** Their order and weights decide which cases a seed gives. */
export const laws: Law<Party>[] = [
  ownership,
  refusals,
  liveness,
  symmetry,
  commutation,
  thresholds,
  gear,
  dodgeWindow,
  initiative,
  diceCount,
  serverDecides,
  oddRequests,
];
