import { arithmetic } from './arithmetic.js';
import { bonuses } from './bonuses.js';
import { bookkeeping } from './bookkeeping.js';
import { fallback } from './fallback.js';
import { fallen } from './fallen.js';
import { geometry } from './geometry.js';
import { requests } from './requests.js';
import { routes } from './routes.js';
import { tactics } from './tactics.js';
import type { PartyVariant } from './variant.js';

export { engineOf } from './variant.js';

/** Right engines that the suite must pass. They claim every feature but `formulas` and `rulings`. */
export const variants: readonly PartyVariant[] = [
  arithmetic,
  bonuses,
  bookkeeping,
  fallback,
  fallen,
  geometry,
  requests,
  routes,
  tactics,
].flat();
