import { shotDamage } from './damage.js';
import { cost } from './scan.js';
import { drains } from './siphon.js';

/** The clauses whose decision is a function, which a proposal can replace. */
export const rules = { scanCost: cost, siphonDrain: drains, shotDamage };
