import { adjustment, interlude } from '@rulewright/spec';
import type { Cell } from '../messages/index.js';
import type { Fighter } from '../state/encounter.js';
import type { Play } from '../state/play.js';

/** A melee or ranged attack, while it is rolled. */
export interface Strike {
  /** The entity that attacks. */
  attacker: Fighter;
  /** The entity that it attacks. */
  target: Fighter;
  /** The face of its d20. */
  roll: number;
}

const FORMULAS = ['attacks', 'formulas'];

/** The moments at which a proposal's clause can step in. */
export const moments = {
  toHit: adjustment<number, Strike>('toHit', 'What an attack adds to its d20.', FORMULAS),
  critical: adjustment<boolean, Strike>(
    'critical',
    'Whether an attack counts as a natural 20.',
    FORMULAS,
  ),
  damage: adjustment<number, Strike>('damage', 'The damage of an attack that hits.', FORMULAS),
  afterMove: interlude<{ play: Play; mover: Fighter; from: Cell }>(
    'afterMove',
    'A hero, an ally or an enemy has made a MOVE.',
    ['movement'],
  ),
  afterAttack: interlude<Strike & { play: Play; isHit: boolean }>(
    'afterAttack',
    'A MELEE_ATTACK or a RANGED_ATTACK has hit or missed.',
    ['attacks'],
  ),
};
