import { chapter as ai } from './ai.js';
import { chapter as attacks } from './attacks.js';
import { chapter as automatic } from './automatic.js';
import { chapter as bleedout } from './bleedout.js';
import { chapter as damage } from './damage.js';
import { chapter as economy } from './economy.js';
import { chapter as formulas, unclaimed } from './formulas.js';
import { chapter as initiative } from './initiative.js';
import { chapter as items } from './items.js';
import { chapter as log } from './log.js';
import { chapter as movement } from './movement.js';
import { chapter as occupancy } from './occupancy.js';
import { chapter as requests } from './requests.js';
import { chapter as rescue } from './rescue.js';
import { chapter as result } from './result.js';
import { chapter as stances } from './stances.js';
import { chapter as start } from './start.js';
import { chapter as state } from './state.js';
import { chapter as stock } from './stock.js';
import { chapter as tactics } from './tactics.js';
import { chapter as targets } from './targets.js';
import { chapter as timeout } from './timeout.js';
import { chapter as turns } from './turns.js';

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
  items,
  ai,
  automatic,
  tactics,
  timeout,
  result,
  formulas,
  unclaimed,
  log,
  state,
];
