import { defaultSteps as base, distance, isAlive, type UnitState } from '@rulewright/engine-scifi';
import type { Recipe } from './fault.js';
import { withSteps } from './patches.js';
import {
  act,
  aim,
  ann,
  bob,
  consent,
  dead,
  grab,
  holding,
  idle,
  move,
  scene,
  station,
  wait,
} from './scene.js';

export const recovery: Recipe[] = [
  {
    id: 'scifi-recovery-rounded',
    mistake: 'The gain of one tick is rounded to four decimal places.',
    claims: ['recovery'],
    breaks: ['energy.drift', 'recovery.zone', 'recovery.passive'],
    steps: {
      gain: (state, unit, amount) => base.gain(state, unit, Math.round(amount * 1e4) / 1e4),
    },
    witness: scene([ann], [wait(5)], station),
  },
  {
    id: 'scifi-recovery-overfills',
    mistake: 'The ceiling is checked before a gain and not after, so the last gain overshoots it.',
    claims: ['recovery'],
    breaks: ['energy.ceiling'],
    steps: {
      gain(state, unit, amount) {
        if (isAlive(unit) && unit.energyReserve < state.parameters.energyMax)
          unit.energyReserve += amount;
      },
    },
    witness: scene([holding(99.9, ann)], [idle], station),
  },
  {
    id: 'scifi-corpse-recovers',
    mistake: 'Recovery fills the reserves of corpses too.',
    claims: ['recovery'],
    breaks: ['energy.final', 'energy.empty', 'law.no-free-energy'],
    steps: {
      gain(state, unit, amount) {
        unit.energyReserve = Math.min(unit.energyReserve + amount, state.parameters.energyMax);
      },
    },
    witness: scene([dead(ann)], [idle], station),
  },
  {
    id: 'scifi-zone-by-edge',
    mistake: 'A zone feeds every unit that touches it, wherever its centre is.',
    claims: ['recovery', 'rulings'],
    breaks: ['recovery.centre'],
    steps: {
      isInZone: (state, unit) =>
        state.zones.some((zone) => distance(zone, unit) <= zone.radiusMeters + unit.radiusMeters),
    },
    witness: scene([{ ...ann, x: 6.2 }], [idle], station),
  },
  {
    id: 'scifi-zone-is-square',
    mistake: 'A zone is tested by its bounding box.',
    claims: ['recovery'],
    breaks: ['recovery.outside', 'energy.idle', 'law.no-free-energy'],
    steps: {
      isInZone: (state, { x, y }) =>
        state.zones.some(
          (zone) => Math.max(Math.abs(x - zone.x), Math.abs(y - zone.y)) <= zone.radiusMeters,
        ),
    },
    witness: scene([{ ...ann, x: 5.9, y: 10.9 }], [idle], station),
  },
  {
    id: 'scifi-zone-replaces-regeneration',
    mistake: "In a zone, a unit gains at the zone's rate alone.",
    claims: ['recovery', 'rulings'],
    breaks: ['recovery.adds'],
    steps: {
      recoveryPerSecond: (state, unit) =>
        base.isInZone(state, unit)
          ? state.parameters.recoveryStationEnergyPerSecond
          : state.energyRegenPerSecond,
    },
    witness: scene([ann], [idle], { ...station, energyRegenPerSecond: 1 }),
  },
  {
    id: 'scifi-regeneration-in-lumps',
    mistake: 'Passive regeneration is paid once a second, all at once.',
    claims: ['recovery'],
    breaks: ['recovery.passive'],
    steps: {
      recoveryPerSecond(state, unit) {
        const { ticksPerSecond } = state.parameters;
        const lump = (state.tick + 1) % ticksPerSecond === 0 ? ticksPerSecond : 0;
        return base.recoveryPerSecond(state, unit) + state.energyRegenPerSecond * (lump - 1);
      },
    },
    witness: scene([ann], [idle], { energyRegenPerSecond: 1 }),
  },
  {
    id: 'scifi-wait-skips-recovery',
    mistake: 'Recovery is part of the code that makes frames, so a wait brings none.',
    claims: ['recovery'],
    breaks: ['recovery.zone', 'recovery.passive', 'law.batching'],
    steps: {
      playWait: (state, step) =>
        withSteps(state, { recoverEnergy: () => undefined }, () => base.playWait(state, step)),
    },
    witness: scene([ann], [wait(1)], station),
  },
  {
    id: 'scifi-zone-past-the-body',
    mistake: 'A zone feeds a unit whose edge is up to 5 cm outside it.',
    claims: ['recovery'],
    breaks: ['recovery.outside', 'energy.idle'],
    steps: {
      isInZone: (state, unit) =>
        state.zones.some(
          (zone) => distance(zone, unit) <= zone.radiusMeters + unit.radiusMeters + 0.05,
        ),
    },
    witness: scene([{ ...ann, x: 6.33 }], [idle], station),
  },
  {
    id: 'scifi-only-three-zones',
    mistake: 'Only the first three zones restore energy.',
    claims: ['recovery'],
    breaks: ['recovery.zone'],
    steps: {
      isInZone: (state, unit) => base.isInZone({ ...state, zones: state.zones.slice(0, 3) }, unit),
    },
    witness: scene([ann], [idle], {
      zones: [14, 11, 8, 5].map((x) => ({ x, y: 10, radiusMeters: 1 })),
    }),
  },
  {
    id: 'scifi-zone-serves-once',
    mistake: 'A unit that has left a zone never recovers in one again.',
    claims: ['recovery', 'movement'],
    breaks: ['recovery.zone'],
    steps: () => {
      const [entered, left] = [new WeakSet(), new WeakSet()];
      return {
        isInZone(state, unit) {
          const inside = base.isInZone(state, unit);
          if (inside) entered.add(unit);
          else if (entered.has(unit)) left.add(unit);
          return inside && !left.has(unit);
        },
      };
    },
    witness: scene(
      [holding(20, ann)],
      [
        act('ann', move()),
        wait(25),
        act('ann', move(270)),
        wait(33),
        act('ann', move(270, 0)),
        wait(40),
      ],
      station,
    ),
  },
  {
    id: 'scifi-command-skips-recovery',
    mistake:
      'Recovery is in the branch for units without a command, so a tick with one brings none.',
    claims: ['recovery'],
    breaks: ['recovery.zone', 'recovery.passive'],
    steps: {
      recoveryPerSecond: (state, unit) =>
        state.reports.get(unit)?.actionResults.length ? 0 : base.recoveryPerSecond(state, unit),
    },
    witness: scene([ann], [act('ann', aim(0))], station),
  },
  {
    id: 'scifi-no-recovery-while-away',
    mistake:
      'Recovery walks the list of connected clients, so a unit gains nothing while its own is away.',
    claims: ['recovery', 'movement'],
    breaks: ['recovery.zone', 'recovery.passive'],
    steps: {
      recoveryPerSecond: (state, unit) =>
        state.disconnected.has(unit.id) ? 0 : base.recoveryPerSecond(state, unit),
    },
    witness: scene([ann], [{ op: 'wait', ticks: 1, disconnected: ['ann'] }], station),
  },
  {
    id: 'scifi-towed-unit-keeps-its-zone',
    mistake:
      'Zones are looked up again only when a unit drives, so one that is towed out of a zone goes on recovering.',
    claims: ['recovery', 'towing'],
    breaks: ['recovery.outside', 'recovery.zone'],
    steps: () => {
      const inside = new WeakMap<UnitState, boolean>();
      return {
        driveUnit(state, unit) {
          const drives = !!unit.move || unit.velocity.x !== 0 || unit.velocity.y !== 0;
          base.driveUnit(state, unit);
          if (drives) inside.delete(unit);
        },
        isInZone(state, unit) {
          const isInside = inside.get(unit) ?? base.isInZone(state, unit);
          inside.set(unit, isInside);
          return isInside;
        },
      };
    },
    witness: scene([ann, bob], [act('bob', consent), act('ann', grab('bob'), move(0)), wait(60)], {
      zones: [{ x: 5, y: 11, radiusMeters: 1 }],
    }),
  },
  {
    id: 'scifi-corpse-towed-into-zone-recovers',
    mistake:
      'A zone lists each unit that enters it and drops one that dies, so a corpse that is towed in gains energy.',
    claims: ['recovery', 'towing'],
    breaks: ['energy.final', 'energy.conservation'],
    steps: () => {
      const deadOutside = new WeakSet<UnitState>();
      return {
        recoverEnergy(state) {
          base.recoverEnergy(state);
          const { energyMax, recoveryStationEnergyPerSecond, ticksPerSecond } = state.parameters;
          const share = recoveryStationEnergyPerSecond / ticksPerSecond;
          for (const corpse of state.units.filter((unit) => !isAlive(unit))) {
            if (!base.isInZone(state, corpse)) deadOutside.add(corpse);
            else if (deadOutside.has(corpse)) {
              corpse.energyReserve = Math.min(energyMax, corpse.energyReserve + share);
            }
          }
        },
      };
    },
    witness: scene([ann, dead(bob)], [act('ann', grab('bob'), move(0)), wait(40)], {
      zones: [{ x: 5, y: 9, radiusMeters: 1 }],
    }),
  },
];
