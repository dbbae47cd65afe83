import { commands } from './commands.js';
import { drones } from './drones.js';
import { energy } from './energy.js';
import { links } from './links.js';
import { momentum } from './momentum.js';
import { movement } from './movement.js';
import { shields } from './shields.js';
import { shots } from './shots.js';
import type { ScifiVariant } from './variant.js';
import { vision } from './vision.js';

export { VARIANT_FEATURES, type ScifiVariant } from './variant.js';

/** Right engines for the suite to accept. Each fills a gap in the source in a way of its own. */
export const variants: readonly ScifiVariant[] = [
  commands,
  drones,
  energy,
  links,
  momentum,
  movement,
  shields,
  shots,
  vision,
].flat();
