import { copyOf, type Law } from '@rulewright/spec';
import type { Party } from '@rulewright/spec-party';
import { comparable, differences, findingOf, outcomesOf } from './outcomes.js';
import { singleBlow, sourcesOf } from './single-blows.js';
import { HERO, whole } from './yard.js';

/** What a cheating client might claim of its action. */
const CLAIMS = {
  ...{ isHit: true, hit: true, critical: true, roll: 20, d20: 20, attackBonus: 15 },
  ...{ damage: 99, damageRoll: 99, damageBonus: 15, amount: 99, heal: 99, healing: 99 },
};

export const serverDecides: Law<Party> = {
  id: 'law.server-decides',
  title: "A client's claims count for nothing",
  text: () =>
    'Under any formula, an action comes to the same whatever its `metadata` says of rolls, hits, ' +
    'damage or healing.',
  needs: ['attacks'],
  weight: 1,
  inputs: whole((dice, referee) => {
    const sent = sourcesOf(referee).filter((one) => !['timeout', 'mob', 'ally'].includes(one));
    const input = copyOf(singleBlow(dice.pick(sent), dice, referee));
    const [step] = input.steps;
    const faces = step?.op === 'act' ? step.dice?.[HERO] : undefined;
    if (faces && dice.chance(0.5)) faces.d20 = 2;
    return input;
  }),
  related(input) {
    const twin = copyOf(input);
    for (const step of twin.steps) {
      if (step.op === 'act' && step.action) step.action.metadata = CLAIMS;
    }
    return [twin];
  },
  check(runs) {
    const [plain, claimed] = runs.map((run) => comparable(outcomesOf(run).at(-1) ?? {}));
    return findingOf(plain && claimed ? [differences('step 1', plain, claimed)] : []);
  },
};
