import { shieldFirst } from './damage-core.js';
import { winner } from './loot.js';
import { coreTerrain } from './migration.js';
import { risingPrice } from './production.js';
import { bodies, line, obstacles, range } from './shot.js';
import { storage } from './storage.js';
import { sparesFriends } from './sweep.js';
import { upkeepDue } from './upkeep.js';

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
