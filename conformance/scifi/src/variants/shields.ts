import { defaultSteps as base } from '@rulewright/engine-scifi';
import type { ScifiVariant } from './variant.js';

export const shields: ScifiVariant[] = [
  {
    id: 'shield-takes-a-share',
    reading:
      'A shield takes 60 percent of each hit until it is spent. The source does not say how much is absorbed.',
    steps: { absorb: (state, unit, amount) => base.absorb(state, unit, 0.6 * amount) },
  },
  {
    id: 'shield-fades',
    reading:
      'A shield weakens steadily to nothing over its time. The source does not say how one ends.',
    declared: { shieldSeconds: 4, shieldPerEnergy: 2 },
    steps: {
      expireShield(state, unit) {
        const left = Math.max(0, unit.shieldEndsAt - state.tick);
        unit.shield *= left / (left + 1);
      },
    },
  },
  {
    id: 'stronger-shield-stays',
    reading:
      'Of an old shield and a new one, the stronger stays. The source does not say that they add up.',
    steps: {
      raiseShield(state, unit, amount) {
        const old = unit.shield;
        unit.shield = 0;
        base.raiseShield(state, unit, amount);
        unit.shield = Math.max(unit.shield, old);
      },
    },
  },
  {
    id: 'shield-lasts-until-spent',
    reading: 'A shield has no timer. The source mentions none.',
    steps: { expireShield: () => undefined },
  },
  {
    id: 'firing-lowers-the-shield',
    reading:
      'A unit that fires lowers the shield that it raised in an earlier tick. The source does not say what ends a shield.',
    steps: {
      launchShot(state, owner, launch) {
        const isFresh =
          owner.shieldEndsAt === base.tickAfter(state, state.parameters.shieldSeconds);
        if (!isFresh) owner.shield = 0;
        base.launchShot(state, owner, launch);
      },
    },
  },
];
