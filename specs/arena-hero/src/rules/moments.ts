import { adjustment, interlude } from '@rulewright/spec';
import type { Entity, Unit } from '../messages/index.js';
import type { Tick } from '../state/tick.js';

/** The moments at which a proposal's clause can step in. */
export const moments = {
  beforeCombat: interlude<{ tick: Tick }>(
    'beforeCombat',
    'Everything has moved, harvested and deposited, and nothing has attacked.',
  ),
  hit: adjustment<number, { tick: Tick; attacker: Unit; victim: Entity }>(
    'hit',
    'The damage of one attack to one object.',
    ['combat'],
  ),
  damage: adjustment<number, { tick: Tick; victim: Entity }>(
    'damage',
    'The damage of all attacks to one object, before its shield.',
    ['combat'],
  ),
  afterCombat: interlude<{
    tick: Tick;
    fallen: Entity[];
    hits: { attacker: Unit; victim: Entity; damage: number }[];
  }>('afterCombat', 'The objects that combat has killed are gone, and nothing has healed.'),
};
