import type { Law } from '@rulewright/spec';
import type { Arena } from '@rulewright/spec-arena-hero';
import { anonymity } from './anonymity.js';
import { blindAcceptance } from './blind-acceptance.js';
import { cellCapacity } from './cell-capacity.js';
import { conservation } from './conservation.js';
import { fog } from './fog.js';
import { lastPlanStands } from './last-plan-stands.js';
import { locality } from './locality.js';
import { missAmbiguity } from './miss-ambiguity.js';
import { mutualDestruction } from './mutual-destruction.js';
import { noInitiative } from './no-initiative.js';
import { noSourceInitiative } from './no-source-initiative.js';
import { orderIndependence } from './order-independence.js';
import { rejectionChangesNothing } from './rejection-changes-nothing.js';
import { sharedDestruction } from './shared-destruction.js';
import { shieldBeforeHp } from './shield-before-hp.js';
import { symmetry } from './symmetry.js';

/** Their order and their weights decide which cases a seed gives. */
export const laws: Law<Arena>[] = [
  orderIndependence,
  noInitiative,
  mutualDestruction,
  shieldBeforeHp,
  missAmbiguity,
  sharedDestruction,
  symmetry,
  locality,
  cellCapacity,
  conservation,
  noSourceInitiative,
  lastPlanStands,
  rejectionChangesNothing,
  blindAcceptance,
  fog,
  anonymity,
];
