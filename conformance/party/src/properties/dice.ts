import { copyOf, type Law, same } from '@rulewright/spec';
import type { Party } from '@rulewright/spec-party';
import { findingOf } from './outcomes.js';
import { movesMoreHp, singleBlow, sourcesOf, SURE_HIT, withBiggerDice } from './single-blows.js';
import { whole } from './yard.js';

const HIGH = { ...SURE_HIT, d4: 3, d6: 5, d8: 7, d10: 9, d12: 11 };

export const diceCount: Law<Party> = {
  id: 'law.dice',
  title: 'The dice count',
  text: () =>
    "Under any formula, a hit or a healing item takes or gives more HP when its user's dice show " +
    'far higher faces. So does a mob, an item or an ability that has more dice, or a far bigger one.',
  needs: ['attacks'],
  weight: 1,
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
  check: (runs) => findingOf(movesMoreHp(runs)),
};
