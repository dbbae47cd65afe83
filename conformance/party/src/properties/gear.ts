import { copyOf, type Law } from '@rulewright/spec';
import type { Character, Equipment, Input, Party } from '@rulewright/spec-party';
import { inputsOf } from '../generators/planning/scripts.js';
import { blowsOf, HERO, hitsMore, isOrdinary, MOB, straddles, sweep } from './sweeps.js';
import { findingOf, labelOf } from './outcomes.js';

const heroIn = ({ start }: Input): Character | undefined => start.players?.[0];

export const gear: Law<Party> = {
  id: 'law.gear',
  title: 'Gear counts',
  text: () =>
    'Gear counts, under any formula: an attack bonus hits more often, a damage bonus or a weapon ' +
    'with far bigger dice hurts more, and armor is hit less often.',
  needs: ['equipment'],
  weight: 1,
  inputs: inputsOf(sweep),
  related(input, dice) {
    const twin = copyOf(input);
    const hero = heroIn(twin);
    if (!hero) return [];
    const weapon = { name: 'Maul', damage: '3d12' };
    const better: Equipment = dice.pick([
      { attackBonus: 5 },
      { damageBonus: 5 },
      { acBonus: 5, shield: 'Tower shield' },
      { acBase: hero.ac + 5, armor: 'Plate' },
      hero.equipment?.rangedWeapon ? { rangedWeapon: weapon } : { meleeWeapon: weapon },
    ]);
    hero.equipment = { ...hero.equipment, ...better };
    return [twin];
  },
  check([plain, geared]) {
    if (!plain || !geared) return 'idle';
    const { attackBonus, acBonus, acBase } = heroIn(geared.input)?.equipment ?? {};
    const actor = (acBonus ?? acBase) ? MOB : HERO;
    const [before, after] = [blowsOf(plain, actor), blowsOf(geared, actor)];
    if (actor === MOB || attackBonus) {
      if (!straddles(before) || after.length < before.length) return 'idle';
      return findingOf([
        actor === MOB
          ? hitsMore('without and with armor', before, after)
          : hitsMore('with and without the bonus', after, before),
      ]);
    }
    const pairs = before.flatMap((blow, n) =>
      isOrdinary(blow) && blow.isHit && after[n]?.isHit ? [[blow, after[n]] as const] : [],
    );
    return findingOf(
      pairs.map(([{ step, damage: least }, { damage }]) =>
        damage > least
          ? []
          : [
              {
                subject: labelOf(step),
                field: 'damage with the gear',
                expected: `above ${least}`,
                actual: damage,
              },
            ],
      ),
    );
  },
};
