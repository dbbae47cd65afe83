import type { Example } from '@rulewright/spec';
import type { Party } from '../shapes.js';
import { attacks } from './attacks.js';
import { ai, timeouts } from './automatic.js';
import { cellar } from './cellar.js';
import { movement } from './movement.js';
import { rescue } from './rescue.js';
import { stage } from './stage.js';
import { starts } from './start.js';
import { stock } from './stock.js';
import { turns } from './turns.js';

/**
 * Their outcomes are worked out from the rules, with the default parameters and the first reading of
 * each point that is the engine's to choose.
 */
export const examples: Example<Party>[] = [
  starts,
  turns,
  movement,
  attacks,
  rescue,
  stock,
  ai,
  timeouts,
  cellar,
]
  .flat()
  .map(stage);
