import { defaultSteps as base, type State, type UnitState } from '@rulewright/engine-scifi';
import type { ActionResult } from '@rulewright/spec-scifi/messages';
import type { Recipe } from './fault.js';
import {
  act,
  aim,
  ann,
  deploy,
  idle,
  scan,
  scene,
  shoot,
  station,
  wait,
  withdraw,
} from './scene.js';

export const reports: Recipe[] = [
  {
    id: 'scifi-time-at-tick-start',
    mistake: 'A frame carries the time at which its tick began.',
    claims: [],
    breaks: ['frame.time'],
    steps: {
      writeFrame: (state, unit) => ({
        ...base.writeFrame(state, unit),
        timeMs: base.timeMsAt(state, state.tick),
      }),
    },
    witness: scene([ann], [idle]),
  },
  {
    id: 'scifi-tick-of-33-ms',
    mistake: 'The clock adds a whole 33 ms for each tick.',
    claims: [],
    breaks: ['frame.time'],
    steps: {
      timeMsAt: (_state, tick) => tick * 33,
    },
    witness: scene([ann], [wait(119), idle]),
  },
  {
    id: 'scifi-frame-reserve-before-recovery',
    mistake: 'A frame shows the reserve as it was before the recovery of its tick.',
    claims: ['recovery'],
    breaks: ['frame.reserve'],
    steps: () => {
      const shown = new WeakMap<UnitState, number>();
      return {
        recoverEnergy(state) {
          for (const unit of state.units) shown.set(unit, unit.energyReserve);
          base.recoverEnergy(state);
        },
        writeSelf: (state, unit) => ({
          ...base.writeSelf(state, unit),
          energyReserve: shown.get(unit) ?? unit.energyReserve,
        }),
      };
    },
    witness: scene([ann], [idle], station),
  },
  {
    id: 'scifi-results-linger',
    mistake: "A unit's results stay in its frames until it sends another command.",
    claims: [],
    breaks: ['frame.sent', 'command.results'],
    steps: () => {
      const latest = new WeakMap<UnitState, ActionResult[]>();
      return {
        writeResults(state, unit) {
          const results = base.writeResults(state, unit);
          if (results.length > 0) latest.set(unit, results);
          return latest.get(unit) ?? [];
        },
      };
    },
    witness: scene([ann], [act('ann', aim(0)), idle]),
  },
  {
    id: 'scifi-withdraw-not-listed',
    mistake: 'The list of allowed actions leaves out withdraw.',
    claims: [],
    breaks: ['frame.allowed'],
    steps: {
      allowedActions: (state) =>
        base.allowedActions(state).filter((type) => state.paused || type !== 'withdraw'),
    },
    witness: scene([ann], [idle]),
  },
  {
    id: 'scifi-no-last-frame',
    mistake: 'A unit that withdraws gets no frame for that tick.',
    claims: [],
    breaks: ['withdraw.last-frame'],
    steps: {
      getsFrame: (state, unit) => !unit.withdrawn && base.getsFrame(state, unit),
    },
    witness: scene([ann], [act('ann', withdraw)]),
  },
  {
    id: 'scifi-frames-after-withdrawal',
    mistake: 'A unit that has withdrawn goes on getting frames.',
    claims: [],
    breaks: ['withdraw.no-more-frames'],
    steps: {
      getsFrame: (state, unit) => unit.withdrawn || base.getsFrame(state, unit),
    },
    witness: scene([ann], [act('ann', withdraw), idle]),
  },
  {
    id: 'scifi-pause-not-listed',
    mistake: 'During a pause, every action is still listed as allowed.',
    claims: ['pause'],
    breaks: ['pause.allowed'],
    steps: {
      allowedActions: (state) => base.allowedActions({ ...state, paused: false }),
    },
    witness: scene([ann], [{ op: 'tick', paused: true }]),
  },
  {
    id: 'scifi-event-reserve-before-cost',
    mistake: 'A cost event gives the reserve from before the cost was paid.',
    claims: ['projectiles', 'debug'],
    breaks: ['debug.event'],
    steps: {
      costEvent: (state, unit, action, cost) =>
        base.costEvent(state, { ...unit, energyReserve: unit.energyReserve + cost }, action, cost),
    },
    witness: scene([ann], [act('ann', shoot())]),
  },
  {
    id: 'scifi-breakdown-overwrites',
    mistake: 'A second cost on one channel overwrites the first in the breakdown.',
    claims: ['vision', 'debug'],
    breaks: ['debug.breakdown'],
    steps: {
      writeSelf(state, unit) {
        const self = base.writeSelf(state, unit);
        if (!self.lastActionDebug) return self;
        const byChannel = new Map(
          self.lastActionDebug.breakdown.map((entry) => [entry.channel, entry]),
        );
        return { ...self, lastActionDebug: { breakdown: [...byChannel.values()] } };
      },
    },
    witness: scene([ann], [act('ann', scan(), scan())], { actionDebug: true }),
  },
  {
    id: 'scifi-debug-always-on',
    mistake: 'The breakdown of costs is sent whether or not it was asked for.',
    claims: ['vision', 'debug'],
    breaks: ['debug.on-request'],
    steps: {
      writeSelf: (state, unit) => base.writeSelf({ ...state, actionDebug: true }, unit),
    },
    witness: scene([ann], [act('ann', scan())]),
  },
  {
    id: 'scifi-rejection-has-no-channel',
    mistake: 'Only a result that succeeds has a channel.',
    claims: ['signals'],
    breaks: ['frame.channels'],
    steps: {
      writeResults: (state, unit) =>
        base
          .writeResults(state, unit)
          .map((one) => (one.success ? one : { ...one, channel: undefined })),
    },
    witness: scene([ann], [act('ann', { type: 'signal' })]),
  },
  {
    id: 'scifi-drone-keeps-frames-coming',
    mistake:
      'Frames stop only once a player has nothing left in the arena, so one who withdraws gets them while its drone flies.',
    claims: ['drones'],
    breaks: ['withdraw.no-more-frames'],
    steps: {
      getsFrame: (state, unit) =>
        base.getsFrame(state, unit) ||
        (!state.disconnected.has(unit.id) && state.drones.some(({ owner }) => owner === unit)),
    },
    witness: scene([ann], [act('ann', deploy), act('ann', withdraw), idle]),
  },
  {
    id: 'scifi-reconnection-shows-withdrawn-a-frame',
    mistake:
      'A client that connects again is sent a real frame to catch up with, even if its unit has withdrawn.',
    claims: ['movement'],
    breaks: ['withdraw.no-more-frames'],
    steps: () => {
      const wereAway = new WeakMap<State, ReadonlySet<string>>();
      return {
        closeTick(state) {
          wereAway.set(state, state.disconnected);
          base.closeTick(state);
        },
        getsFrame(state, unit) {
          const isBack = !!wereAway.get(state)?.has(unit.id) && !state.disconnected.has(unit.id);
          return isBack || base.getsFrame(state, unit);
        },
      };
    },
    witness: scene([ann], [act('ann', withdraw), { op: 'tick', disconnected: ['ann'] }, idle]),
  },
];
