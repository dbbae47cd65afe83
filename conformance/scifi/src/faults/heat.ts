import { defaultSteps as base } from '@rulewright/engine-scifi';
import type { Step } from '@rulewright/spec-scifi/messages';
import type { Recipe } from './fault.js';
import { act, ann, scene, shoot, wait } from './scene.js';

/** Ann's shots, by default as close together as the cooldown lets them be. */
function volley(shots: number, ticksApart = 8): Step[] {
  const shot = act('ann', shoot(1));
  return [shot, ...Array.from({ length: shots - 1 }, () => [wait(ticksApart - 1), shot]).flat()];
}

export const heat: Recipe[] = [
  {
    id: 'scifi-heat-never-cools',
    mistake: 'Heat builds up and never cools.',
    claims: ['heat'],
    breaks: ['heat.builds'],
    steps: {
      coolWeapons: () => undefined,
    },
    witness: scene([ann], volley(4, 30)),
  },
  {
    id: 'scifi-overheats-a-shot-early',
    mistake: 'The threshold is tested against the heat that the next shot would bring.',
    claims: ['heat'],
    breaks: ['heat.builds'],
    parameters: ({ projectOverheatThreshold, projectHeatPerShot }) => ({
      projectOverheatThreshold: projectOverheatThreshold - projectHeatPerShot,
    }),
    witness: scene([ann], volley(3)),
  },
  {
    id: 'scifi-lock-only-shown',
    mistake: 'The overheat lock counts down in frames, but stops no shot.',
    claims: ['heat'],
    breaks: ['heat.lock'],
    steps: {
      isOverheated: () => false,
    },
    witness: scene([ann], volley(5)),
  },
  {
    id: 'scifi-countdown-in-ticks',
    mistake: 'What is left of the lock is given in ticks, and not in seconds.',
    claims: ['heat'],
    breaks: ['heat.countdown'],
    steps: {
      overheatSecondsRemaining: (state, unit) =>
        base.overheatSecondsRemaining(state, unit) * state.parameters.ticksPerSecond,
    },
    witness: scene([ann], volley(4)),
  },
];
