import { defaultSteps as base, distance, type Steps } from '@rulewright/engine-scifi';
import type { Recipe } from './fault.js';
import { withSteps } from './patches.js';
import { act, ann, bob, defend, holding, max, scene, siphon } from './scene.js';

export const siphoning: Recipe[] = [
  {
    id: 'scifi-falloff-by-width',
    mistake: "A siphon falls off over the arena's width, and not its diagonal.",
    claims: ['siphon'],
    breaks: ['siphon.drains'],
    steps: {
      siphonFalloff: (state, unit, target) =>
        Math.max(0, 1 - distance(unit, target) / state.terrain.widthMeters),
    },
    witness: scene([ann, max], [act('ann', siphon('max'))]),
  },
  {
    id: 'scifi-siphon-gains-in-full',
    mistake: "The actor's gain leaves out the falloff that the target's loss has.",
    claims: ['siphon'],
    breaks: ['siphon.gains', 'law.no-free-energy', 'law.energy-conservation'],
    steps: {
      moveSiphoned(state, unit, target, loss) {
        base.drain(state, target, loss);
        base.gain(
          state,
          unit,
          (loss / base.siphonFalloff(state, unit, target)) * state.parameters.siphonEfficiency,
        );
      },
    },
    witness: scene([ann, max], [act('ann', siphon('max'))]),
  },
  {
    id: 'scifi-siphon-overdraws',
    mistake: 'The actor gains the whole siphon, even when the target had less to lose.',
    claims: ['siphon'],
    breaks: ['siphon.capped', 'siphon.gains', 'law.no-free-energy', 'law.energy-conservation'],
    steps: {
      resolveSiphon(state, unit, action) {
        const amount = base.readAmount(state, action, state.parameters.defaultSiphonAmount) ?? 0;
        const moveSiphoned: Steps['moveSiphoned'] = (_state, _unit, target) =>
          base.moveSiphoned(state, unit, target, amount * base.siphonFalloff(state, unit, target));
        return withSteps(state, { moveSiphoned }, () => base.resolveSiphon(state, unit, action));
      },
    },
    witness: scene([ann, holding(1, max)], [act('ann', siphon('max'))]),
  },
  {
    id: 'scifi-shield-stops-siphon',
    mistake: 'A siphon comes off the shield first, like damage.',
    claims: ['siphon', 'shields'],
    breaks: ['siphon.past-shield'],
    steps: {
      moveSiphoned: (state, unit, target, loss) =>
        base.moveSiphoned(state, unit, target, loss - base.absorb(state, target, loss)),
    },
    witness: scene([ann, max], [act('max', defend()), act('ann', siphon('max'))]),
  },
  {
    id: 'scifi-siphons-teammates',
    mistake: "A siphon never checks the target's team.",
    claims: ['siphon'],
    breaks: ['siphon.friendly-fire'],
    steps: {
      siphonRefusal: (state, unit, target) =>
        base.siphonRefusal(state, unit, { ...target, team: `not ${unit.team}` }),
    },
    witness: scene([ann, bob], [act('ann', siphon('bob'))]),
  },
  {
    id: 'scifi-siphon-needs-facing',
    mistake: 'A siphon is blocked when the target is outside the arc of vision.',
    claims: ['siphon'],
    breaks: ['siphon.blocked', 'siphon.drains'],
    steps: {
      siphonRefusal: (state, unit, target) =>
        base.siphonRefusal(state, unit, target) ??
        (base.isInArc(state, unit, state.parameters.passiveArcDegrees, target)
          ? undefined
          : 'blocked'),
    },
    witness: scene([ann, max], [act('max', siphon('ann'))]),
  },
  {
    id: 'scifi-rejected-siphon-cools',
    mistake: 'A rejected siphon starts the cooldown too.',
    claims: ['siphon'],
    breaks: ['siphon.cooldown', 'law.rejection'],
    steps: {
      resolveSiphon(state, unit, action) {
        const verdict = base.resolveSiphon(state, unit, action);
        if (state.tick >= unit.siphonReadyAt)
          unit.siphonReadyAt = base.tickAfter(state, state.parameters.siphonCooldownSeconds);
        return verdict;
      },
    },
    witness: scene([ann, max], [act('ann', siphon('nobody'), siphon('max'))]),
  },
];
