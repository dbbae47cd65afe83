import { defaultSteps as base, reportOf, type UnitState } from '@rulewright/engine-scifi';
import type { Recipe } from './fault.js';
import { withSteps } from './patches.js';
import {
  act,
  ann,
  bob,
  consent,
  grab,
  idle,
  max,
  move,
  scan,
  scene,
  together,
  wait,
} from './scene.js';

export const scans: Recipe[] = [
  {
    id: 'scifi-later-scanner-clears-warning',
    mistake:
      "Each scan sets or clears the warning of every enemy, so one that misses a unit undoes another's.",
    claims: ['vision'],
    breaks: ['scan.noticed'],
    steps: {
      warnScanned(state) {
        for (const scanner of state.units.filter((unit) => unit.scan)) {
          const shown = base.unitsInSight(state, scanner);
          for (const enemy of state.units.filter(({ team }) => team !== scanner.team)) {
            reportOf(state, enemy).wasScanned = shown.includes(enemy);
          }
        }
      },
    },
    witness: scene(
      [ann, bob, max],
      [together(act('ann', scan()), act('bob', scan({ rangeMeters: 1 })))],
    ),
  },
  {
    id: 'scifi-full-range-stale-in-tow',
    mistake: 'The full range of a unit in tow stays that of the place where it was grabbed.',
    claims: ['vision', 'towing'],
    breaks: ['vision.full-range', 'scan.full-range'],
    steps: () => {
      const ranges = new WeakMap<UnitState, number>();
      return {
        attachCargo(state, unit, cargo) {
          if (cargo.kind === 'unit') ranges.set(cargo, base.fullRange(state, cargo));
          base.attachCargo(state, unit, cargo);
        },
        fullRange: (state, unit) =>
          (unit.holder && ranges.get(unit)) ?? base.fullRange(state, unit),
      };
    },
    witness: scene(
      [ann, bob],
      [act('bob', consent), act('ann', grab('bob'), move(0)), wait(40), idle],
    ),
  },
  {
    id: 'scifi-scan-clamped-to-active-range',
    mistake:
      'A scan takes the active range for the full one, so it reaches no farther than a scan that still runs.',
    claims: ['vision'],
    breaks: ['scan.full-range', 'scan.reshapes', 'scan.cost', 'vision.scan'],
    steps: {
      resolveScan(state, unit, action) {
        const { rangeMeters } = base.sightOf(state, unit);
        return withSteps(state, { fullRange: () => rangeMeters }, () =>
          base.resolveScan(state, unit, action),
        );
      },
    },
    witness: scene([ann, max], [act('ann', scan({ rangeMeters: 2 })), act('ann', scan())]),
  },
  {
    id: 'scifi-scan-priced-by-whole-ticks',
    mistake: 'The duration of a scan is rounded up to whole ticks before it is priced.',
    claims: ['vision'],
    breaks: ['scan.cost'],
    steps: {
      scanCost(state, sight, seconds) {
        const ticks = base.tickAfter(state, seconds) - state.tick;
        return base.scanCost(state, sight, ticks / state.parameters.ticksPerSecond);
      },
    },
    witness: scene([ann], [act('ann', scan({ durationSeconds: 0.25 }))]),
  },
  {
    id: 'scifi-full-range-of-two-corners',
    mistake:
      'The farthest corner is chosen from the north-west and the south-east, and never the other two.',
    claims: ['vision'],
    breaks: ['vision.full-range', 'scan.full-range', 'scan.clamped'],
    steps: {
      fullRange: ({ terrain }, { x, y }) =>
        Math.max(Math.hypot(x, y), Math.hypot(terrain.widthMeters - x, terrain.heightMeters - y)),
    },
    witness: scene([{ ...ann, y: 15 }], [idle]),
  },
];
