import { type Law, same } from '@rulewright/spec';
import type { Party } from '@rulewright/spec-party';
import { Planner } from '../generators/planning/planner.js';
import { inputsOf, opening } from '../generators/planning/scripts.js';
import { neverRight } from '../generators/planning/wrong-requests.js';
import { rescue, skirmish } from '../generators/themes/index.js';
import { differences, comparable, findingOf, labelOf, outcomesOf } from './outcomes.js';

export const refusals: Law<Party> = {
  id: 'law.refusals',
  title: 'Refused requests leave no trace',
  text: () => 'Refused requests, put anywhere in a script, alter none of its other steps.',
  weight: 1,
  inputs: inputsOf((dice, referee) => {
    const theme = dice.pick([skirmish, rescue]);
    return opening({ ...theme, idle: 0, wrong: 0, turns: 3 }, dice, referee);
  }),
  related(input, dice, referee) {
    const planner = new Planner(referee.follow({ ...input, steps: [] }), dice, 0);
    for (const step of input.steps) {
      if (planner.hero && dice.chance(0.6)) planner.add(neverRight(planner, planner.hero));
      planner.add(step);
    }
    return [{ ...input, steps: planner.steps }];
  },
  check([plain, noisy]) {
    if (!plain || !noisy) return 'idle';
    const [first, second] = [outcomesOf(plain), outcomesOf(noisy)];
    const found = [];
    let matched = 0;
    for (const [n, step] of noisy.input.steps.entries()) {
      const outcome = second[n + 1];
      if (!same(step, plain.input.steps[matched])) {
        if (outcome?.accepted !== false) break;
        continue;
      }
      const twin = first[++matched];
      if (twin && outcome && matched <= n)
        found.push(differences(labelOf(matched), comparable(twin), comparable(outcome)));
    }
    return findingOf(found);
  },
};
