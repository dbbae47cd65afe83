import type { Law } from '@rulewright/spec';
import type { Party, Step } from '@rulewright/spec-party';
import { inputsOf } from '../generators/planning/scripts.js';
import { setUp } from '../generators/scenes/setup.js';
import { vigil } from '../generators/themes/index.js';
import { differences, findingOf, labelOf, outcomesOf } from './outcomes.js';

export const liveness: Law<Party> = {
  id: 'law.liveness',
  title: 'Idle players stall nothing',
  text: () =>
    'Idle players never stall an encounter. Each overdue scan ends exactly one turn of a hero, and ' +
    'a second scan at the same time does nothing.',
  needs: ['timeout'],
  weight: 1,
  inputs: inputsOf((dice, referee) => {
    const input = setUp(vigil.shape, dice, referee);
    const ms =
      (input.start.defaultTurnTimeoutMs ?? referee.parameters.defaultTurnTimeoutMs) *
        dice.pick([1, 4]) +
      1;
    const timeout: Step[] = [{ op: 'advance', ms }, { op: 'watchdog' }, { op: 'watchdog' }];
    return {
      ...input,
      steps: Array.from({ length: dice.pick([3, 3, 6, 12]) }, () => timeout).flat(),
    };
  }),
  check([run]) {
    if (!run) return 'idle';
    const outcomes = outcomesOf(run);
    let now = run.input.start.now ?? 0;
    const found = run.input.steps.flatMap((step, n) => {
      if (step.op === 'advance') now += step.ms;
      const [before, after] = [outcomes[n]?.state, outcomes[n + 1]];
      if (step.op !== 'watchdog' || !before || before.result || !after?.state || after.state.result)
        return [];
      if (now === before.turnDeadlineAt) return [];
      const overdue = typeof before.turnDeadlineAt !== 'number' || now > before.turnDeadlineAt;
      const ended = after.logs?.filter(({ actionType }) => actionType === 'TIMEOUT_END') ?? [];
      const passed =
        after.state.activeEntityId !== before.activeEntityId || after.state.round !== before.round;
      const expected = {
        'timed out': overdue ? [before.activeEntityId] : [],
        'turn passed': overdue,
      };
      return [
        differences(labelOf(n + 1), expected, {
          'timed out': ended.map(({ actorId }) => actorId),
          'turn passed': passed,
        }),
      ];
    });
    return findingOf(found);
  },
};
