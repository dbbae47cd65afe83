import { shieldFirst } from './phases/damage-core.js';
import { winner } from './phases/loot.js';
import { coreTerrain } from './phases/migration.js';
import { risingPrice } from './phases/production.js';
import { bodies, line, obstacles, range } from './phases/shot.js';
import { storage } from './phases/storage.js';
import { sparesFriends } from './phases/sweep.js';
import { upkeepDue } from './phases/upkeep.js';

/** The clauses whose decision is a function, which an overlay can replace. */
export const rules = {
  shieldFirst,
  sweepSparesFriends: sparesFriends,
  shotLine: line,
  shotRange: range,
  shotObstacle: obstacles,
  shotBodies: bodies,
  coreTerrain,
  upkeep: upkeepDue,
  storage,
  price: risingPrice,
  lootWinner: winner,
};
