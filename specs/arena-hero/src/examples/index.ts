import { beacon } from './beacon.js';
import { combat } from './combat.js';
import { economy } from './economy.js';
import { movement } from './movement.js';
import { plans, respawns, views } from './players.js';
import { stage } from './stage.js';

/** Their outcomes are worked out from the rules, with the numbers of the published editions. */
export const examples = [combat, movement, beacon, economy, respawns, plans, views]
  .flat()
  .map(stage);
