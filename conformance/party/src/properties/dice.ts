import { copyOf, type Law, same } from '@rulewright/spec';
import type { Input, Party } from '@rulewright/spec-party';
import { findingOf } from './outcomes.js';
import { movesMoreHp, singleBlow, sourcesOf, SURE_HIT, withBiggerDice } from './single-blows.js';
import { whole } from './yard.js';

const HIGH = { ...SURE_HIT, d4: 3, d6: 5, d8: 7, d10: 9, d12: 11 };

/** Whether a scene rolls the `1d6` of a mob or a potion, which an engine may take at its average or its most. */
const mayBeFixed = ({ start, store }: Input): boolean =>
  [...start.mobs, ...(start.allies ?? [])].some(({ damage }) => damage === '1d6') ||
  (store?.inventory ?? []).some(({ effect, dice }) => effect === 'HEAL' && dice === '1d6');

export const diceCount: Law<Party> = {
  id: 'law.dice',
  title: 'The dice count',
  text: () =>
    "Under any formula, a hero's hit takes more HP when its dice show far higher faces. A mob's hit " +
    'and a healing item may be worth a fixed amount, but no less on higher faces. More dice, or a ' +
    'far bigger one, make a mob, an item or an ability take or give more.',
  needs: ['attacks'],
  weight: 2,
  inputs: whole((dice, referee) => singleBlow(dice.pick(sourcesOf(referee)), dice, referee)),
  related(input, dice) {
    const luckier = copyOf(input);
    const last = luckier.steps.at(-1);
    for (const faces of Object.values((last?.op !== 'advance' && last?.dice) || {})) {
      if (same(faces, SURE_HIT)) Object.assign(faces, HIGH);
    }
    // The dice of weapons are for the law on gear.
    const armed = input.start.players?.some(({ equipment }) => equipment);
    return [luckier, ...(armed ? [] : withBiggerDice(input, dice))];
  },
  check: (runs) => findingOf(movesMoreHp(runs, mayBeFixed)),
};
