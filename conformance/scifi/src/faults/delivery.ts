import {
  defaultSteps as base,
  isAlive,
  type Steps,
  unitNamed,
  type UnitState,
} from '@rulewright/engine-scifi';
import type { Recipe } from './fault.js';
import { withSteps } from './patches.js';
import { act, ann, bob, dead, eve, hack, max, scene, signal } from './scene.js';

/** Engines that lose or alter a signal on its way. */
export const delivery: Recipe[] = [
  {
    id: 'scifi-signal-keeps-last-reference',
    mistake:
      'A unit fills in one message again and again, so a signal without a `targetId` carries the last one.',
    claims: ['signals'],
    breaks: ['signal.unaltered'],
    steps: () => {
      const references = new WeakMap<UnitState, string | undefined>();
      return {
        resolveSignal(state, unit, action) {
          const targetId = action.targetId ?? references.get(unit);
          references.set(unit, targetId);
          return base.resolveSignal(state, unit, { ...action, targetId });
        },
      };
    },
    witness: scene(
      [ann, bob, eve],
      [act('ann', { ...signal, targetId: 'eve' }), act('ann', signal)],
    ),
  },
  {
    id: 'scifi-signal-to-named-teammate-alone',
    mistake: 'A signal whose `targetId` names a living teammate goes to that one alone.',
    claims: ['signals'],
    breaks: ['signal.reaches'],
    steps: {
      resolveSignal(state, unit, action) {
        const named = unitNamed(state, action.targetId);
        if (!named || !base.receivesSignal(state, named, unit))
          return base.resolveSignal(state, unit, action);
        const receivesSignal: Steps['receivesSignal'] = (_state, listener) => listener === named;
        return withSteps(state, { receivesSignal }, () => base.resolveSignal(state, unit, action));
      },
    },
    witness: scene(
      [ann, bob, { ...max, team: 'red' }],
      [act('ann', { ...signal, targetId: 'bob' })],
    ),
  },
  {
    id: 'scifi-last-survivor-not-overheard',
    mistake:
      'A signal returns early if no teammate lives to get it, before the hackers are served.',
    claims: ['hacking'],
    breaks: ['hack.intercepts'],
    steps: {
      interceptsSignal: (state, listener, sender) =>
        base.interceptsSignal(state, listener, sender) &&
        state.units.some((unit) => base.receivesSignal(state, unit, sender)),
    },
    witness: scene([ann, dead(eve), max], [act('ann', hack('eve')), act('max', signal)]),
  },
  {
    id: 'scifi-inbox-holds-eight',
    mistake: 'A frame has room for eight signals, and the oldest make way.',
    claims: ['signals'],
    breaks: ['signal.reaches'],
    steps: {
      writeFrame(state, unit) {
        const frame = base.writeFrame(state, unit);
        return frame.signals ? { ...frame, signals: frame.signals.slice(-8) } : frame;
      },
    },
    witness: scene(
      [ann, bob],
      [
        act(
          'ann',
          ...Array.from({ length: 9 }, (_, index) => ({ ...signal, kind: `part-${index}` })),
        ),
      ],
    ),
  },
  {
    id: 'scifi-signal-forgets-dead-target',
    mistake:
      "A signal's `targetId` is looked up among the living, and left out if it names a corpse.",
    claims: ['signals'],
    breaks: ['signal.unaltered'],
    steps: {
      resolveSignal(state, unit, action) {
        const target = unitNamed(state, action.targetId);
        const targetId = target && !isAlive(target) ? undefined : action.targetId;
        return base.resolveSignal(state, unit, { ...action, targetId });
      },
    },
    witness: scene([ann, bob, dead(eve)], [act('ann', { ...signal, targetId: 'eve' })]),
  },
  {
    id: 'scifi-hacker-misses-own-team',
    mistake:
      "A hack tunes a unit to its corpse's team in place of its own, so it gets no signals from teammates.",
    claims: ['hacking'],
    breaks: ['signal.reaches'],
    steps: {
      receivesSignal: (state, listener, sender) =>
        !listener.hacked && base.receivesSignal(state, listener, sender),
    },
    witness: scene([ann, bob, dead(eve)], [act('ann', hack('eve')), act('bob', signal)]),
  },
];
