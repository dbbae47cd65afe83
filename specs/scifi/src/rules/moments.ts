import { adjustment, interlude } from '@rulewright/spec';
import type { Actor } from '../state/scene.js';
import type { Tick } from '../state/tick.js';

/** The moments at which a proposal's clause can step in. */
export const moments = {
  damage: adjustment<number, { tick: Tick; attacker: Actor | undefined; victim: Actor }>(
    'damage',
    'The damage of a shot or a blast to one unit, before its shield.',
    [['projectiles', 'drones'], 'rulings'],
  ),
  afterCommands: interlude<{ tick: Tick }>(
    'afterCommands',
    "The tick's actions have resolved, if it had any.",
  ),
};
