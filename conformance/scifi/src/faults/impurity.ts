import { defaultSteps as base } from '@rulewright/engine-scifi';
import type { Recipe } from './fault.js';
import { act, ann, eve, idle, max, move, scene, shoot, siphon, wait } from './scene.js';

/** Numbers between 0 and 1. Every stream is the same, so that a fresh engine can be replayed. */
function randomStream(): () => number {
  const modulus = 2 ** 31 - 1;
  let seed = 123_456_789;
  return () => {
    seed = (seed * 48_271) % modulus;
    return seed / modulus;
  };
}

export const impurity: Recipe[] = [
  {
    id: 'scifi-cooldown-outlives-match',
    mistake:
      'Siphon cooldowns are kept by player id for the life of the process, so they carry into the next match.',
    claims: ['siphon'],
    breaks: ['law.determinism', 'siphon.cooldown'],
    steps: () => {
      const readyAt = new Map<string, number>();
      return {
        resolveSiphon(state, unit, action) {
          unit.siphonReadyAt = readyAt.get(unit.id) ?? 0;
          const verdict = base.resolveSiphon(state, unit, action);
          readyAt.set(unit.id, unit.siphonReadyAt);
          return verdict;
        },
      };
    },
    witness: scene([ann, max], [act('ann', siphon('max'))]),
  },
  {
    id: 'scifi-consent-outlives-match',
    mistake:
      'Consent to be towed is kept by player id, so a match starts with what the last one left.',
    claims: ['towing'],
    breaks: ['law.determinism', 'consent.flips', 'grab.consent-required'],
    steps: () => {
      const consenting = new Map<string, boolean>();
      return {
        simulateTick(state, commands) {
          for (const unit of state.units) unit.allowsTow = consenting.get(unit.id) ?? false;
          base.simulateTick(state, commands);
          for (const unit of state.units) consenting.set(unit.id, unit.allowsTow);
        },
      };
    },
    witness: scene([ann], [act('ann', { type: 'allow-tow' })]),
  },
  {
    id: 'scifi-random-damage',
    mistake: 'The damage of a shot varies at random, by up to five percent either way.',
    claims: ['projectiles'],
    breaks: ['hit.damage', 'law.determinism'],
    steps: () => {
      const random = randomStream();
      return {
        shotDamage: (state, shot, victim) =>
          base.shotDamage(state, shot, victim) * (0.95 + 0.1 * random()),
      };
    },
    witness: scene([ann, eve], [act('ann', shoot()), idle]),
  },
  {
    id: 'scifi-random-pace',
    mistake:
      'Each move is up to three percent slower than asked, by a generator that no match seeds again.',
    claims: ['movement'],
    breaks: ['law.determinism'],
    steps: () => {
      const random = randomStream();
      return {
        allowedSpeed: (state, asked) => base.allowedSpeed(state, asked) * (1 - 0.03 * random()),
      };
    },
    witness: scene([ann], [act('ann', move()), wait(15)]),
  },
];
