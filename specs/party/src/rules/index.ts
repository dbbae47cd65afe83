import { clausesIn } from '@rulewright/spec';
import * as ai from './ai.js';
import * as attacks from './attacks.js';
import * as automatic from './automatic.js';
import type { Limits, Sequence } from './automatic.js';
import * as bleedout from './bleedout.js';
import * as damage from './damage.js';
import * as economy from './economy.js';
import type { Cost } from './economy.js';
import * as formulas from './formulas.js';
import * as initiative from './initiative.js';
import * as itemRanges from './item-ranges.js';
import * as items from './items.js';
import * as log from './log.js';
import * as movement from './movement.js';
import * as occupancy from './occupancy.js';
import * as requests from './requests.js';
import * as rescue from './rescue.js';
import type { Health } from './rescue.js';
import * as result from './result.js';
import * as stances from './stances.js';
import type { Stances } from './stances.js';
import * as start from './start.js';
import * as state from './state.js';
import * as stock from './stock.js';
import * as tactics from './tactics.js';
import type { Situation, Tactic } from './tactics.js';
import * as targets from './targets.js';
import * as timeout from './timeout.js';
import * as turns from './turns.js';

// The published type of `rules` can name only the types that this file does.
export type { Limits, Sequence, Cost, Health, Stances, Situation, Tactic };

/** The rulebook, in the order in which it is best read. */
export const chapters = [
  start.chapter,
  initiative.chapter,
  requests.chapter,
  turns.chapter,
  economy.chapter,
  stances.chapter,
  movement.chapter,
  occupancy.chapter,
  targets.chapter,
  attacks.chapter,
  damage.chapter,
  bleedout.chapter,
  rescue.chapter,
  stock.chapter,
  items.chapter,
  itemRanges.chapter,
  ai.chapter,
  automatic.chapter,
  tactics.chapter,
  timeout.chapter,
  result.chapter,
  formulas.chapter,
  formulas.unclaimed,
  log.chapter,
  state.chapter,
];

/** Every clause, by name. A proposal can replace the rule of any of them. */
export const rules = clausesIn({
  ...start,
  ...initiative,
  ...requests,
  ...turns,
  ...economy,
  ...stances,
  ...movement,
  ...occupancy,
  ...targets,
  ...attacks,
  ...damage,
  ...bleedout,
  ...rescue,
  ...stock,
  ...items,
  ...itemRanges,
  ...ai,
  ...automatic,
  ...tactics,
  ...timeout,
  ...result,
  ...formulas,
  ...log,
  ...state,
});
