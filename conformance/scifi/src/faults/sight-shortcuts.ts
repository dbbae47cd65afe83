import {
  defaultSteps as base,
  distance,
  reportOf,
  type Scan,
  type UnitState,
} from '@rulewright/engine-scifi';
import type { Recipe } from './fault.js';
import { act, aim, ann, eve, idle, max, move, scan, scene, screen, wait } from './scene.js';

const posts = [1, 3, 5, 7].map((x) => ({ x, y: 1, width: 1, height: 1 }));

export const sightShortcuts: Recipe[] = [
  {
    id: 'scifi-idle-aim-spares-scan',
    mistake: 'An aim that does not change the facing is skipped, so the scan survives it.',
    claims: ['vision'],
    breaks: ['aim.cancels-scan'],
    steps: {
      resolveAim(state, unit, action) {
        const { scan: running, upperBodyFacingDegrees: before } = unit;
        const verdict = base.resolveAim(state, unit, action);
        if (unit.upperBodyFacingDegrees === before) unit.scan = running;
        return verdict;
      },
    },
    witness: scene([ann], [act('ann', scan()), act('ann', aim(90))]),
  },
  {
    id: 'scifi-aim-restores-arc-alone',
    mistake:
      'An aim restores the passive arc, but a short range stays until the scan would have ended.',
    claims: ['vision'],
    breaks: ['aim.cancels-scan', 'vision.passive'],
    steps: () => {
      const cancelled = new WeakMap<UnitState, Scan>();
      return {
        resolveAim(state, unit, action) {
          if (unit.scan) cancelled.set(unit, unit.scan);
          return base.resolveAim(state, unit, action);
        },
        sightOf(state, unit) {
          const sight = base.sightOf(state, unit);
          const old = cancelled.get(unit);
          if (unit.scan || !old || state.tick >= old.endsAt) return sight;
          return { ...sight, rangeMeters: old.rangeMeters };
        },
      };
    },
    witness: scene([ann, max], [act('ann', scan({ rangeMeters: 1 }), aim(80))]),
  },
  {
    id: 'scifi-only-nearest-told-of-scan',
    mistake: 'Of the enemies that a scan shows, only the nearest is told.',
    claims: ['vision'],
    breaks: ['scan.noticed'],
    steps: {
      warnScanned(state) {
        for (const scanner of state.units.filter((unit) => unit.scan)) {
          const nearest = base.lockOnTarget(state, scanner);
          if (nearest) reportOf(state, nearest).wasScanned = true;
        }
      },
    },
    witness: scene([ann, eve, { ...max, y: 13 }], [act('ann', scan())]),
  },
  {
    id: 'scifi-later-scans-go-untold',
    mistake: "Only a unit's first scan of the match tells those that it shows.",
    claims: ['vision'],
    breaks: ['scan.noticed'],
    steps: () => {
      const firsts = new WeakMap<UnitState, Scan>();
      return {
        resolveScan(state, unit, action) {
          const verdict = base.resolveScan(state, unit, action);
          if (unit.scan && !firsts.has(unit)) firsts.set(unit, unit.scan);
          return verdict;
        },
        warnScanned(state) {
          for (const scanner of state.units) {
            if (!scanner.scan || scanner.scan !== firsts.get(scanner)) continue;
            for (const shown of base.unitsInSight(state, scanner)) {
              if (shown.team !== scanner.team) reportOf(state, shown).wasScanned = true;
            }
          }
        },
      };
    },
    witness: scene([ann, max], [act('ann', scan()), wait(35), act('ann', scan())]),
  },
  {
    id: 'scifi-farthest-corner-from-spawn',
    mistake: 'The full range is worked out once, where the unit starts.',
    claims: ['vision', 'movement'],
    breaks: ['vision.full-range', 'scan.full-range'],
    steps: () => {
      const ranges = new WeakMap<UnitState, number>();
      return {
        expireScan(state, unit) {
          if (!ranges.has(unit)) ranges.set(unit, base.fullRange(state, unit));
          base.expireScan(state, unit);
        },
        fullRange: (state, unit) => ranges.get(unit) ?? base.fullRange(state, unit),
      };
    },
    witness: scene([ann], [act('ann', move()), wait(20), idle]),
  },
  {
    id: 'scifi-fifth-wall-transparent',
    mistake: 'Lines of sight are tested against the first four walls only.',
    claims: ['vision'],
    breaks: ['vision.walls'],
    steps: {
      isLineClear(state, from, to) {
        const terrain = { ...state.terrain, walls: state.terrain.walls.slice(0, 4) };
        return base.isLineClear({ ...state, terrain }, from, to);
      },
    },
    witness: scene([ann, max], [idle], { walls: [...posts, screen] }),
  },
  {
    id: 'scifi-rescan-keeps-early-end',
    mistake: 'A scan during another is paid in full, but ends no later than the first.',
    claims: ['vision'],
    breaks: ['scan.expires', 'scan.full-range'],
    steps: {
      resolveScan(state, unit, action) {
        const endsAt = unit.scan?.endsAt ?? Infinity;
        const verdict = base.resolveScan(state, unit, action);
        if (unit.scan) unit.scan.endsAt = Math.min(unit.scan.endsAt, endsAt);
        return verdict;
      },
    },
    witness: scene([ann], [act('ann', scan()), wait(20), act('ann', scan())]),
  },
  {
    id: 'scifi-sliver-scan-overpriced',
    mistake: 'An arc of under 10 degrees is priced as one of 10.',
    claims: ['vision'],
    breaks: ['scan.cost'],
    steps: {
      scanCost: (state, sight, seconds) =>
        base.scanCost(state, { ...sight, arcDegrees: Math.max(10, sight.arcDegrees) }, seconds),
    },
    witness: scene([ann], [act('ann', scan({ arcDegrees: 4 }))]),
  },
  {
    id: 'scifi-sight-ends-at-40-metres',
    mistake: 'Nothing is seen beyond 40 m, whatever range is reported.',
    claims: ['vision'],
    breaks: ['vision.passive', 'vision.scan'],
    steps: {
      sees: (state, unit, sight, point) =>
        distance(unit, point) <= 40 && base.sees(state, unit, sight, point),
    },
    witness: scene([ann, { ...max, x: 50 }], [idle], { widthMeters: 60 }),
  },
  {
    id: 'scifi-scan-expiry-in-16-bits',
    mistake: 'The end of a scan is kept in 16 bits of milliseconds, so a late one is over at once.',
    claims: ['vision'],
    breaks: ['scan.reshapes', 'vision.scan'],
    steps: {
      resolveScan(state, unit, action) {
        const verdict = base.resolveScan(state, unit, action);
        if (state.tick > 65.536 * state.parameters.ticksPerSecond) unit.scan = undefined;
        return verdict;
      },
    },
    witness: scene([ann], [wait(2000), act('ann', scan())]),
  },
  {
    id: 'scifi-cancelled-scan-keeps-timer',
    mistake:
      'An aim ends a scan and leaves its timer running, which then cuts the next scan short.',
    claims: ['vision'],
    breaks: ['scan.reshapes', 'scan.expires', 'vision.scan'],
    steps: () => {
      const timers = new WeakMap<UnitState, number>();
      return {
        resolveAim(state, unit, action) {
          const endsAt = unit.scan?.endsAt;
          const verdict = base.resolveAim(state, unit, action);
          if (verdict.success && endsAt !== undefined) timers.set(unit, endsAt);
          return verdict;
        },
        expireScan(state, unit) {
          if (timers.get(unit) === state.tick) unit.scan = undefined;
          base.expireScan(state, unit);
        },
      };
    },
    witness: scene(
      [ann],
      [
        act('ann', scan()),
        act('ann', aim(0)),
        act('ann', scan({ durationSeconds: 2 })),
        wait(35),
        idle,
      ],
    ),
  },
];
