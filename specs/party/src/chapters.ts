import { chapter as state } from './judge/compare.js';
import { chapter as ai } from './rules/ai.js';
import { chapter as attacks } from './rules/attacks.js';
import { chapter as automatic } from './rules/automatic.js';
import { chapter as bleedout } from './rules/bleedout.js';
import { chapter as damage } from './rules/damage.js';
import { chapter as economy } from './rules/economy.js';
import { chapter as effects } from './rules/effects.js';
import { chapter as formulas, unclaimed } from './rules/formulas.js';
import { chapter as initiative } from './rules/initiative.js';
import { chapter as log } from './rules/log.js';
import { chapter as movement } from './rules/movement.js';
import { chapter as occupancy } from './rules/occupancy.js';
import { chapter as requests } from './rules/requests.js';
import { chapter as rescue } from './rules/rescue.js';
import { chapter as result } from './rules/result.js';
import { chapter as stances } from './rules/stances.js';
import { chapter as start } from './rules/start.js';
import { chapter as stock } from './rules/stock.js';
import { chapter as tactics } from './rules/tactics.js';
import { chapter as targets } from './rules/targets.js';
import { chapter as timeout } from './rules/timeout.js';
import { chapter as turns } from './rules/turns.js';
import { chapter as script } from './script.js';

/** The rulebook, in the order in which it reads best. */
export const chapters = [
  start,
  initiative,
  requests,
  turns,
  economy,
  stances,
  movement,
  occupancy,
  targets,
  attacks,
  damage,
  bleedout,
  rescue,
  stock,
  effects,
  ai,
  automatic,
  tactics,
  timeout,
  result,
  formulas,
  unclaimed,
  log,
  state,
  script,
];
