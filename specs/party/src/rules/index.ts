import { bleedout } from './bleedout.js';
import { damageFormula, modifiers, toHit } from './formulas.js';

/** The clauses whose decision is a function, which a proposal can replace. */
export const rules = { modifier: modifiers, toHit, damage: damageFormula, bleedout };
