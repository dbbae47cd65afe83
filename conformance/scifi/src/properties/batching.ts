import type { Law } from '@rulewright/spec';
import { rules, type Scifi } from '@rulewright/spec-scifi';
import { typesOf } from '@rulewright/spec-scifi/toolkit';
import { huddle } from '../generators/motifs/brawl.js';
import { anyAction } from '../generators/scenes/actions.js';
import { commandsOf } from '../generators/scenes/inputs.js';
import { scenes, type Stage } from '../generators/scenes/stage.js';
import { sentIn } from './outcomes.js';
import { agree, CALM } from './twins.js';

export const batching: Law<Scifi> = {
  id: 'law.batching',
  title: 'One command or several',
  text: () =>
    'In a still world, one command does what its actions do when sent on successive ticks.',
  weight: 1,
  inputs: scenes(burst),
  related(input) {
    const steps = input.steps.flatMap(commandsOf).flatMap(({ playerId, actions }) =>
      actions.map((action) => ({
        op: 'tick' as const,
        commands: [{ playerId, actions: [action] }],
      })),
    );
    return [steps.length > 0 ? { ...input, steps } : input];
  },
  check(runs, referee) {
    const results = runs.slice(0, 1).flatMap(sentIn).slice(0, -1);
    const mayAbort =
      !referee.applies(rules.goesOn) && results.some(({ result }) => !result?.success);
    return mayAbort ? 'idle' : agree(runs, referee);
  },
};

/** One command with several actions. */
function burst(stage: Stage): void {
  const hub = huddle(stage);
  const types = typesOf(stage.referee.features).filter(
    (one) => one !== 'project' && CALM.some((type) => type === one),
  );
  const plans = Array.from({ length: stage.dice.between(2, 5) }, () =>
    anyAction(stage, hub, stage.dice.pick(types)),
  );
  stage.act(hub, ...plans);
}
