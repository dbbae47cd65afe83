import {
  defaultSteps as base,
  isAlive,
  reportOf,
  type State,
  succeeded,
  type UnitState,
} from '@rulewright/engine-scifi';
import type { Recipe } from './fault.js';
import { withSteps } from './patches.js';
import { act, actPaused, aim, ann, defend, max, scene, together, withdraw } from './scene.js';

export const withdrawal: Recipe[] = [
  {
    id: 'scifi-shield-absorbs-withdrawal',
    mistake:
      'A withdrawal is dealt as damage of the whole reserve, so a unit with a shield survives it.',
    claims: ['shields'],
    breaks: ['withdraw.eliminates'],
    steps: {
      resolveWithdraw(state, unit) {
        base.damage(state, unit, unit.energyReserve);
        unit.withdrawn = !isAlive(unit);
        return succeeded('withdrawn');
      },
    },
    witness: scene([ann], [act('ann', defend()), act('ann', withdraw)]),
  },
  {
    id: 'scifi-one-last-frame-a-tick',
    mistake:
      'A match has one slot for who is owed a last frame, so of two units that withdraw together one gets none.',
    claims: [],
    breaks: ['withdraw.last-frame'],
    steps: () => {
      const owed = new WeakMap<State, UnitState>();
      return {
        resolveWithdraw(state, unit, action) {
          owed.set(state, unit);
          return base.resolveWithdraw(state, unit, action);
        },
        getsFrame: (state, unit) =>
          base.getsFrame(state, unit) && (!unit.withdrawn || owed.get(state) === unit),
      };
    },
    witness: scene([ann, max], [together(act('ann', withdraw), act('max', withdraw))]),
  },
  {
    id: 'scifi-withdrawal-opens-the-pause',
    mistake:
      'A pause is tested for a whole command, which passes if a withdrawal is among its actions.',
    claims: ['pause'],
    breaks: ['pause.rejects'],
    steps: {
      resolveCommand(state, unit, actions) {
        const passes = actions.some(({ type }) => type === 'withdraw');
        withSteps(state, passes ? { isAllowed: () => true } : {}, () => {
          base.resolveCommand(state, unit, actions);
        });
      },
    },
    witness: scene([ann], [actPaused('ann', aim(0), withdraw)]),
  },
  {
    id: 'scifi-withdrawal-wipes-results',
    mistake:
      'A withdrawal clears the pending results of its unit, so the last frame lacks those of earlier actions.',
    claims: [],
    breaks: ['command.results', 'withdraw.last-frame'],
    steps: {
      resolveWithdraw(state, unit, action) {
        reportOf(state, unit).actionResults.length = 0;
        return base.resolveWithdraw(state, unit, action);
      },
    },
    witness: scene([ann], [act('ann', aim(0), withdraw)]),
  },
];
