import type { Law } from '@rulewright/spec';
import type { Scifi } from '@rulewright/spec-scifi';
import { batching } from './batching.js';
import { blast } from './blast.js';
import { cargo } from './cargo.js';
import { damage } from './damage.js';
import { energyConservation } from './energy-conservation.js';
import { frames } from './frames.js';
import { noFreeEnergy } from './no-free-energy.js';
import { rejection } from './rejection.js';
import { shielding } from './shielding.js';
import { symmetry } from './symmetry.js';

/** Their order and weights decide which cases a seed gives. */
export const laws: Law<Scifi>[] = [
  energyConservation,
  noFreeEnergy,
  rejection,
  symmetry,
  frames,
  batching,
  damage,
  shielding,
  blast,
  cargo,
];
