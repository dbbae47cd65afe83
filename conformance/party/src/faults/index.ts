import { attacks } from './attacks.js';
import { buildFault, type Fault } from './fault.js';
import { formulas } from './formulas.js';
import { gaps } from './gaps.js';
import { impurity } from './impurity.js';
import { knockout } from './knockout.js';
import { logs } from './logs.js';
import { many } from './many.js';
import { movement } from './movement.js';
import { noEffect } from './no-effect.js';
import { requests } from './requests.js';
import { results } from './results.js';
import { start } from './start.js';
import { stock } from './stock.js';
import { tactics } from './tactics.js';
import { timeouts } from './timeouts.js';
import { turns } from './turns.js';

export type { Fault } from './fault.js';

/** Wrong engines for the suite to catch. They come from the rules, and know nothing of the judge. */
export const faults: readonly Fault[] = [
  attacks,
  formulas,
  gaps,
  impurity,
  knockout,
  logs,
  many,
  movement,
  noEffect,
  requests,
  results,
  start,
  stock,
  tactics,
  timeouts,
  turns,
]
  .flat()
  .map(buildFault);
