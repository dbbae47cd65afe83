import type { Example } from '@rulewright/spec';
import type { Scifi } from '../shapes.js';
import { drones, shields, shots } from './combat.js';
import { commands } from './commands.js';
import { recovery, siphons, transfers } from './energy.js';
import { hacking, signals, towing } from './links.js';
import { movement } from './movement.js';
import { stage } from './stage.js';
import { vision } from './vision.js';

/** Their outcomes are worked out from the rules, with the default parameters. */
export const examples: Example<Scifi>[] = [
  commands,
  recovery,
  movement,
  vision,
  siphons,
  shots,
  shields,
  drones,
  towing,
  signals,
  transfers,
  hacking,
]
  .flat()
  .map(stage);
