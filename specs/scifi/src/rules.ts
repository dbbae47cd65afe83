import { shotDamage } from './rules/damage.js';
import { cost } from './rules/scan.js';
import { drains } from './rules/siphon.js';

/** The clauses whose decision is a function, which a proposal can replace. */
export const rules = { scanCost: cost, siphonDrain: drains, shotDamage };
