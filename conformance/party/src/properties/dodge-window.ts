import { built, type Law } from '@rulewright/spec';
import type { Party, Step } from '@rulewright/spec-party';
import { blowsOf, HERO, hitsMore, MOB, request, straddles, sweep } from './sweeps.js';
import { findingOf, labelOf } from './outcomes.js';

export const dodgeWindow: Law<Party> = {
  id: 'law.dodge-window',
  title: 'A dodge lasts one round',
  when: (p) => p.dodgeBonus > 0,
  text: () =>
    'Dodging makes an entity harder to hit until its next turn, and no longer. Dodging turn after turn does not add up.',
  needs: ['ai', ['formulas', 'rulings']],
  weight: 1,
  // It takes every face to show that a dodge makes no difference.
  inputs: (referee) =>
    built(
      (dice) => sweep(dice, referee),
      () => [],
    ),
  /** One twin dodges in every round, and one in every other. */
  related(input) {
    const dodge: Step = { op: 'act', ...request, action: { type: 'DODGE_DEFEND', entityId: HERO } };
    return [2, 4].map((period) => ({
      ...input,
      steps: input.steps.map((step, n) => (step.op === 'act' && n % period === 0 ? dodge : step)),
    }));
  },
  check([never, always, sometimes]) {
    if (!never || !always || !sometimes) return 'idle';
    const [open, guarded] = [blowsOf(never, MOB), blowsOf(always, MOB)];
    if (!straddles(open) || guarded.length < open.length) return 'idle';
    const wrong = blowsOf(sometimes, MOB).flatMap(({ step, isHit }, n) => {
      const before = sometimes.input.steps[step - 2];
      const dodged = before?.op === 'act' && before.action?.type === 'DODGE_DEFEND';
      const expected = (dodged ? guarded : open)[n]?.isHit;
      return isHit === expected
        ? []
        : [{ subject: labelOf(step), field: 'isHit', expected, actual: isHit }];
    });
    return findingOf([hitsMore('without and with a dodge', open, guarded), wrong]);
  },
};
