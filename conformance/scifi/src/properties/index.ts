import type { Law } from '@rulewright/spec';
import type { Scifi } from '@rulewright/spec-scifi';
import { batching } from './batching.js';
import { cargo } from './cargo.js';
import { crossfire } from './crossfire.js';
import { damage } from './damage.js';
import { droneChase } from './drone-chase.js';
import { droneLaunch } from './drone-launch.js';
import { droneTeam } from './drone-team.js';
import { energyConservation } from './energy-conservation.js';
import { frames } from './frames.js';
import { moveLifetime } from './move-lifetime.js';
import { movingTarget } from './moving-target.js';
import { noFreeEnergy } from './no-free-energy.js';
import { pause } from './pause.js';
import { rejection } from './rejection.js';
import { shielding } from './shielding.js';
import { sparing } from './sparing.js';
import { straightLine } from './straight-line.js';
import { symmetry } from './symmetry.js';
import { tether } from './tether.js';

/** Their order and weights decide which cases a seed gives. */
export const laws: Law<Scifi>[] = [
  energyConservation,
  noFreeEnergy,
  rejection,
  symmetry,
  frames,
  batching,
  damage,
  crossfire,
  shielding,
  sparing(0.3, cargo),
  sparing(0.5, tether),
  movingTarget,
  straightLine,
  sparing(0.25, droneLaunch),
  sparing(0.3, droneChase),
  sparing(0.25, droneTeam),
  pause,
  moveLifetime,
];
