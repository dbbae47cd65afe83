import { abilities } from './abilities.js';
import { attacks } from './attacks.js';
import { caches } from './caches.js';
import { consumables } from './consumables.js';
import { crowds } from './crowds.js';
import { dodging } from './dodging.js';
import { endings } from './endings.js';
import { buildFault, type Fault } from './fault.js';
import { formulas } from './formulas.js';
import { gaps } from './gaps.js';
import { gear } from './gear.js';
import { impurity } from './impurity.js';
import { knockout } from './knockout.js';
import { limits } from './limits.js';
import { logs } from './logs.js';
import { lookups } from './lookups.js';
import { many } from './many.js';
import { movement } from './movement.js';
import { noEffect } from './no-effect.js';
import { oddTargets } from './odd-targets.js';
import { overwrites } from './overwrites.js';
import { pursuit } from './pursuit.js';
import { queue } from './queue.js';
import { requests } from './requests.js';
import { rescue } from './rescue.js';
import { results } from './results.js';
import { slips } from './slips.js';
import { start } from './start.js';
import { stock } from './stock.js';
import { tactics } from './tactics.js';
import { timeouts } from './timeouts.js';
import { turns } from './turns.js';
import { upkeep } from './upkeep.js';
import { watchdog } from './watchdog.js';

export type { Fault } from './fault.js';

/** Wrong engines for the suite to catch. They come from the rules, and know nothing of the judge. */
export const faults: readonly Fault[] = [
  abilities,
  attacks,
  caches,
  consumables,
  crowds,
  dodging,
  endings,
  formulas,
  gaps,
  gear,
  impurity,
  knockout,
  limits,
  logs,
  lookups,
  many,
  movement,
  noEffect,
  oddTargets,
  overwrites,
  pursuit,
  queue,
  requests,
  rescue,
  results,
  slips,
  start,
  stock,
  tactics,
  timeouts,
  turns,
  upkeep,
  watchdog,
]
  .flat()
  .map(buildFault);
