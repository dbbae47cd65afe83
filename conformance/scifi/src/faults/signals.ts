import {
  defaultSteps as base,
  distance,
  isAlive,
  type State,
  succeeded,
} from '@rulewright/engine-scifi';
import type { Recipe } from './fault.js';
import {
  act,
  ann,
  bob,
  dead,
  eve,
  grab,
  hack,
  idle,
  max,
  move,
  scene,
  signal,
  together,
  wait,
} from './scene.js';

export const signals: Recipe[] = [
  {
    id: 'scifi-signal-has-range',
    mistake: 'A signal reaches only the teammates within 10 m.',
    claims: ['signals'],
    breaks: ['signal.reaches'],
    steps: {
      receivesSignal: (state, listener, sender) =>
        base.receivesSignal(state, listener, sender) && distance(listener, sender) <= 10,
    },
    witness: scene([ann, { ...bob, x: 18 }], [act('ann', signal)]),
  },
  {
    id: 'scifi-signal-to-enemies',
    mistake: 'A signal reaches every living unit, whatever its team.',
    claims: ['signals'],
    breaks: ['signal.audience'],
    steps: {
      receivesSignal: (_state, listener, sender) => listener !== sender && isAlive(listener),
    },
    witness: scene([ann, eve], [act('ann', signal)]),
  },
  {
    id: 'scifi-signal-lowercased',
    mistake: 'The kind of a signal is put into lower case.',
    claims: ['signals'],
    breaks: ['signal.unaltered'],
    steps: {
      resolveSignal: (state, unit, action) =>
        base.resolveSignal(state, unit, { ...action, kind: action.kind?.toLowerCase() }),
    },
    witness: scene([ann, bob], [act('ann', { ...signal, kind: 'Rally' })]),
  },
  {
    id: 'scifi-empty-kind-sent',
    mistake: 'A signal with an empty kind counts as sent.',
    claims: ['signals', 'rulings'],
    breaks: ['signal.empty-kind'],
    steps: {
      resolveSignal: (state, unit, action) =>
        action.kind === ''
          ? succeeded('sent', { fee: state.parameters.signalFee })
          : base.resolveSignal(state, unit, action),
    },
    witness: scene([ann], [act('ann', { ...signal, kind: '' })]),
  },
  {
    id: 'scifi-hack-hears-all',
    mistake: 'A hacker intercepts the signals of every team, its own included.',
    claims: ['hacking'],
    breaks: ['hack.intercepts'],
    steps: {
      interceptsSignal: (_state, listener) => listener.hacked !== undefined,
    },
    witness: scene([ann, dead(eve)], [act('ann', hack('eve')), act('ann', signal)]),
  },
  {
    id: 'scifi-hack-never-releases',
    mistake: 'A second hack on the same corpse renews the link.',
    claims: ['hacking'],
    breaks: ['hack.releases'],
    steps: {
      resolveHack(state, unit, action) {
        if (unit.hacked?.id === action.targetId) unit.hacked = undefined;
        return base.resolveHack(state, unit, action);
      },
    },
    witness: scene([ann, dead(eve)], [act('ann', hack('eve'), hack('eve'))]),
  },
  {
    id: 'scifi-rejected-hack-unlinks',
    mistake: 'A link is dropped before the next hack is checked, so a rejected one ends it.',
    claims: ['hacking'],
    breaks: ['hack.links', 'hack.one-link', 'law.rejection'],
    steps: {
      resolveHack(state, unit, action) {
        const verdict = base.resolveHack(state, unit, action);
        if (!verdict.success) unit.hacked = undefined;
        return verdict;
      },
    },
    witness: scene([ann, dead(eve)], [act('ann', hack('eve'), hack('nobody'))]),
  },
  {
    id: 'scifi-hacks-the-living',
    mistake: 'A hack never checks that its target is dead.',
    claims: ['hacking'],
    breaks: ['hack.target-alive'],
    steps: {
      hackRefusal: (state, unit, target) =>
        base.hackRefusal(state, unit, { ...target, eliminatedAt: -1 }),
    },
    witness: scene([ann, eve], [act('ann', hack('eve'))]),
  },
  {
    id: 'scifi-hack-from-afar',
    mistake: 'A hack starts from as far away as a link holds.',
    claims: ['hacking'],
    breaks: ['hack.out-of-range'],
    steps: {
      isInReach: (state, unit, target) =>
        distance(unit, target) <= state.parameters.hackBreakMeters,
    },
    witness: scene([ann, dead({ ...eve, x: 6.2 })], [act('ann', hack('eve'))]),
  },
  {
    id: 'scifi-hack-never-breaks',
    mistake: 'A link to a corpse holds at any distance.',
    claims: ['hacking', 'movement'],
    breaks: ['hack.breaks', 'hack.intercepts'],
    steps: {
      hackBreaks: () => false,
    },
    witness: scene([ann, dead(eve)], [act('ann', hack('eve'), move(270)), wait(28), idle]),
  },
  {
    id: 'scifi-signal-reaches-six',
    mistake: 'A signal reaches only the first six teammates.',
    claims: ['signals'],
    breaks: ['signal.reaches'],
    steps: {
      receivesSignal: (state, listener, sender) =>
        state.units
          .filter((one) => base.receivesSignal(state, one, sender))
          .slice(0, 6)
          .includes(listener),
    },
    witness: scene(
      [ann, ...[1, 2, 3, 4, 5, 6, 7].map((n) => ({ ...bob, id: `bob${n}`, x: 2 * n, y: 3 }))],
      [act('ann', signal)],
    ),
  },
  {
    id: 'scifi-one-hacker-hears',
    mistake: 'Of two units that hack one team, only the first overhears it.',
    claims: ['hacking'],
    breaks: ['hack.intercepts'],
    steps: {
      interceptsSignal: (state, listener, sender) =>
        state.units.find((one) => base.interceptsSignal(state, one, sender)) === listener,
    },
    witness: scene(
      [ann, { ...bob, x: 6.4, y: 10 }, dead(eve), max],
      [act('ann', hack('eve')), act('bob', hack('eve')), act('max', signal)],
    ),
  },
  {
    id: 'scifi-hack-times-out',
    mistake: 'Every link ends when the match is ten seconds old.',
    claims: ['hacking'],
    breaks: ['hack.links', 'hack.intercepts'],
    steps: {
      hackBreaks: (state, unit, corpse) =>
        state.tick === 300 || base.hackBreaks(state, unit, corpse),
    },
    witness: scene([ann, dead(eve)], [act('ann', hack('eve')), wait(300), idle]),
  },
  {
    id: 'scifi-hack-past-the-edges',
    mistake: 'A link holds until the edges are 1.85 m apart.',
    claims: ['hacking', 'movement'],
    breaks: ['hack.breaks', 'hack.intercepts'],
    parameters: ({ bodyRadiusMeters }) => ({ hackBreakMeters: 1.85 + 2 * bodyRadiusMeters }),
    witness: scene([ann, dead(eve)], [act('ann', hack('eve'), move(270)), wait(27), idle]),
  },
  {
    id: 'scifi-release-ends-all-links-to-corpse',
    mistake:
      'A release clears the whole list of those who hack that corpse, and not only the actor.',
    claims: ['hacking'],
    breaks: ['hack.links', 'hack.releases'],
    steps: {
      resolveHack(state, unit, action) {
        const corpse = unit.hacked;
        const verdict = base.resolveHack(state, unit, action);
        if (verdict.outcome !== 'released') return verdict;
        for (const other of state.units) if (other.hacked === corpse) other.hacked = undefined;
        return verdict;
      },
    },
    witness: scene(
      [ann, { ...bob, x: 6.4, y: 10 }, dead(eve)],
      [act('bob', hack('eve')), act('ann', hack('eve'), hack('eve'))],
    ),
  },
  {
    id: 'scifi-broken-link-untaps-team',
    mistake:
      'A team has one mark for being overheard, so a link that distance breaks deafens its other hackers.',
    claims: ['hacking', 'movement'],
    breaks: ['hack.intercepts'],
    steps: () => {
      const tapped = new WeakMap<State, Set<string>>();
      return {
        resolveHack(state, unit, action) {
          const verdict = base.resolveHack(state, unit, action);
          if (verdict.success && unit.hacked) {
            tapped.set(state, (tapped.get(state) ?? new Set<string>()).add(unit.hacked.team));
          }
          return verdict;
        },
        hackBreaks(state, unit, corpse) {
          const breaks = base.hackBreaks(state, unit, corpse);
          if (breaks) tapped.get(state)?.delete(corpse.team);
          return breaks;
        },
        interceptsSignal: (state, listener, sender) =>
          base.interceptsSignal(state, listener, sender) && !!tapped.get(state)?.has(sender.team),
      };
    },
    witness: scene(
      [ann, { ...bob, x: 5.7 }, dead(eve), max],
      [
        together(act('ann', hack('eve'), move(270)), act('bob', hack('eve'))),
        wait(30),
        act('max', signal),
      ],
    ),
  },
  {
    id: 'scifi-towed-corpse-cannot-be-hacked',
    mistake:
      'A grab takes a corpse off the list in which a hack looks for its target, until it is let go.',
    claims: ['hacking', 'towing'],
    breaks: ['hack.links'],
    steps: {
      hackRefusal: (state, unit, target) =>
        base.hackRefusal(state, unit, target) ?? (target.holder ? 'no-target' : undefined),
    },
    witness: scene([ann, dead(eve)], [act('ann', grab('eve')), act('ann', hack('eve'))]),
  },
];
