import { adjustment, interlude } from '@rulewright/spec';
import type { Actor } from '../state/scene.js';
import type { Tick } from '../state/tick.js';

/** A shot or a blast, as it hits one unit. */
export interface Blow {
  /** The tick that is being played. */
  tick: Tick;
  /** The unit whose shot or drone it is. */
  attacker: Actor | undefined;
  /** The unit that is hit. */
  victim: Actor;
}

/** The moments at which a proposal's clause can step in. */
export const moments = {
  damage: {
    isContinuous: true,
    ...adjustment<number, Blow>(
      'damage',
      'The damage of a shot or a blast to one unit, before its shield.',
      [['projectiles', 'drones'], 'rulings'],
    ),
  },
  afterHit: interlude<Blow & { damage: number }>(
    'afterHit',
    'A shot or a blast has taken this much from a reserve.',
    [['projectiles', 'drones'], 'rulings'],
  ),
  afterCommands: interlude<{ tick: Tick }>(
    'afterCommands',
    "The tick's actions have resolved, if it had any.",
  ),
};
