import { defaultSteps as base, reportOf, type UnitState } from '@rulewright/engine-scifi';
import type { Recipe } from './fault.js';
import {
  act,
  actPaused,
  ann,
  bob,
  consent,
  dead,
  deploy,
  eve,
  grab,
  hack,
  idle,
  max,
  move,
  scene,
  shoot,
  signal,
  wait,
  withdraw,
} from './scene.js';

const squad = [12, 13, 14, 15, 16].map((y) => ({ ...bob, id: `bob-${y}`, y }));
/** Eve's corpse with Ann and Bob both within reach of it, and Max alive. */
const wake = [ann, { ...bob, x: 5.7 }, dead(eve), max];

export const messageShortcuts: Recipe[] = [
  {
    id: 'scifi-fifth-teammate-unsignalled',
    mistake: 'A signal reaches only the first four living teammates.',
    claims: ['signals'],
    breaks: ['signal.reaches'],
    steps: {
      receivesSignal: (state, listener, sender) =>
        state.units
          .filter((unit) => base.receivesSignal(state, unit, sender))
          .slice(0, 4)
          .includes(listener),
    },
    witness: scene([ann, ...squad], [act('ann', signal)]),
  },
  {
    id: 'scifi-inbox-keyed-by-kind',
    mistake: 'Of the signals of one kind in one tick, a teammate gets only the last.',
    claims: ['signals'],
    breaks: ['signal.reaches'],
    steps: {
      writeFrame(state, unit) {
        const frame = base.writeFrame(state, unit);
        if (!frame.signals) return frame;
        const byKind = new Map(frame.signals.map((message) => [message.kind, message]));
        return { ...frame, signals: [...byKind.values()] };
      },
    },
    witness: scene([ann, bob, eve], [act('ann', { ...signal, targetId: 'eve' }, signal)]),
  },
  {
    id: 'scifi-long-kind-cut-short',
    mistake: 'The kind of a signal is cut off after 24 characters.',
    claims: ['signals'],
    breaks: ['signal.unaltered'],
    steps: {
      resolveSignal: (state, unit, action) =>
        base.resolveSignal(
          state,
          unit,
          typeof action.kind === 'string' ? { ...action, kind: action.kind.slice(0, 24) } : action,
        ),
    },
    witness: scene([ann, bob], [act('ann', { ...signal, kind: 'regroup-at-the-north-station' })]),
  },
  {
    id: 'scifi-overheard-without-target',
    mistake: 'An intercepted signal loses its player reference.',
    claims: ['hacking'],
    breaks: ['hack.intercepts', 'signal.unaltered'],
    steps: {
      writeFrame(state, unit) {
        for (const message of reportOf(state, unit).interceptedSignals) delete message.targetId;
        return base.writeFrame(state, unit);
      },
    },
    witness: scene(wake, [act('ann', hack('eve')), act('max', { ...signal, targetId: 'ann' })]),
  },
  {
    id: 'scifi-one-listener-per-corpse',
    mistake: 'Of two units that hack one corpse, only the first listed overhears anything.',
    claims: ['hacking'],
    breaks: ['hack.intercepts'],
    steps: {
      interceptsSignal: (state, listener, sender) =>
        base.interceptsSignal(state, listener, sender) &&
        state.units.find((unit) => unit.hacked === listener.hacked) === listener,
    },
    witness: scene(wake, [act('ann', hack('eve')), act('bob', hack('eve')), act('max', signal)]),
  },
  {
    id: 'scifi-broken-link-still-overhears',
    mistake: 'A link that distance broke is no longer listed, but still brings in signals.',
    claims: ['hacking', 'movement'],
    breaks: ['hack.intercepts', 'hack.breaks'],
    steps: () => {
      const tapped = new WeakMap<UnitState, string>();
      return {
        hackBreaks(state, unit, corpse) {
          const breaks = base.hackBreaks(state, unit, corpse);
          if (breaks) tapped.set(unit, corpse.team);
          return breaks;
        },
        interceptsSignal: (state, listener, sender) =>
          base.interceptsSignal(state, listener, sender) || tapped.get(listener) === sender.team,
      };
    },
    witness: scene(wake, [act('ann', hack('eve'), move(270)), wait(45), act('max', signal)]),
  },
  {
    id: 'scifi-link-follows-dragged-corpse',
    mistake:
      'A link is measured only while the hacker moves, so it survives the corpse being towed off.',
    claims: ['hacking', 'towing'],
    breaks: ['hack.breaks'],
    steps: {
      hackBreaks: (state, unit, corpse) =>
        (unit.velocity.x !== 0 || unit.velocity.y !== 0) && base.hackBreaks(state, unit, corpse),
    },
    witness: scene(wake, [
      act('ann', hack('eve')),
      act('bob', grab('eve'), move(180, 3)),
      wait(58),
      idle,
    ]),
  },
  {
    id: 'scifi-parting-words-after-withdrawal',
    mistake: 'A unit that withdraws can still send a signal later in the same command.',
    claims: ['signals'],
    breaks: ['withdraw.eliminates', 'energy.final'],
    steps: {
      resolveAction: (state, unit, action) =>
        action.type === 'signal' &&
        unit.withdrawn &&
        unit.eliminatedAt === state.tick &&
        !state.paused
          ? base.resolveSignal(state, unit, action)
          : base.resolveAction(state, unit, action),
    },
    witness: scene([ann, bob], [act('ann', withdraw, signal)]),
  },
  {
    id: 'scifi-consent-slips-through-pause',
    mistake:
      'Consent to be towed can be changed during a pause, though it is not listed as allowed.',
    claims: ['pause', 'towing'],
    breaks: ['pause.rejects'],
    steps: {
      resolveAction: (state, unit, action) =>
        action.type === 'allow-tow' && base.canAct(state, unit)
          ? base.resolveAllowTow(state, unit, action)
          : base.resolveAction(state, unit, action),
    },
    witness: scene([ann], [actPaused('ann', consent)]),
  },
  {
    id: 'scifi-launch-has-no-cost-line',
    mistake: 'The cost of a drone is missing from the events.',
    claims: ['drones', 'debug'],
    breaks: ['debug.event'],
    steps: {
      reportAction(state, unit, action, verdict) {
        base.reportAction(state, unit, action, verdict);
        if (verdict.outcome === 'deployed') reportOf(state, unit).events.pop();
      },
    },
    witness: scene([ann], [act('ann', deploy)]),
  },
  {
    id: 'scifi-refusals-lack-channel',
    mistake: 'Only the results of actions that succeed carry a channel.',
    claims: ['projectiles'],
    breaks: ['frame.channels'],
    steps: {
      writeResults: (state, unit) =>
        base.writeResults(state, unit).map((result) => {
          const { type, success, outcome } = result;
          return success ? result : { type, success, outcome };
        }),
    },
    witness: scene([ann], [act('ann', shoot(10, 270))]),
  },
];
