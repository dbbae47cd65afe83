import {
  defaultSteps as base,
  distance,
  reportOf,
  type Steps,
  wrapDegrees,
} from '@rulewright/engine-scifi';
import type { Recipe } from './fault.js';
import { withoutWalls, withSteps } from './patches.js';
import { act, aim, ann, eve, idle, max, scan, scene, screen, wait } from './scene.js';

export const vision: Recipe[] = [
  {
    id: 'scifi-sight-from-lower-body',
    mistake: 'The arc of vision follows the lower body.',
    claims: ['vision'],
    breaks: ['vision.passive', 'vision.scan'],
    steps: {
      isInArc: (state, unit, arc, point) =>
        base.isInArc(
          state,
          { ...unit, upperBodyFacingDegrees: unit.lowerBodyFacingDegrees },
          arc,
          point,
        ),
    },
    witness: scene([{ ...ann, lowerBodyFacingDegrees: 270 }, max], [idle]),
  },
  {
    id: 'scifi-arc-breaks-at-north',
    mistake:
      'A bearing is compared with the facing without wrapping, so an arc is cut off at north.',
    claims: ['vision'],
    breaks: ['vision.passive', 'vision.scan', 'law.symmetry'],
    steps: {
      isInArc: (_state, unit, arc, { x, y }) => {
        const bearing = wrapDegrees((Math.atan2(x - unit.x, unit.y - y) * 180) / Math.PI);
        return arc >= 360 || Math.abs(bearing - unit.upperBodyFacingDegrees) <= arc / 2 + 1e-9;
      },
    },
    witness: scene(
      [
        { ...ann, upperBodyFacingDegrees: 10 },
        { ...max, x: 4, y: 7 },
      ],
      [idle],
    ),
  },
  {
    id: 'scifi-scan-through-walls',
    mistake: 'A scan shows units behind walls.',
    claims: ['vision'],
    breaks: ['vision.walls', 'scan.noticed'],
    steps: {
      sees: (state, unit, sight, point) =>
        base.sees(unit.scan ? withoutWalls(state) : state, unit, sight, point),
    },
    witness: scene([ann, max], [act('ann', scan())], { walls: [screen] }),
  },
  {
    id: 'scifi-full-range-is-diagonal',
    mistake: "The full range is the arena's diagonal, wherever the unit stands.",
    claims: ['vision'],
    breaks: ['vision.full-range', 'scan.full-range', 'scan.clamped'],
    steps: {
      fullRange: (state) => state.terrain.diagonalMeters,
    },
    witness: scene([ann], [idle]),
  },
  {
    id: 'scifi-scan-cost-ignores-arc',
    mistake: 'A narrow scan costs as much as one all round.',
    claims: ['vision'],
    breaks: ['scan.cost', 'energy.conservation'],
    steps: {
      scanCost: (state, sight, seconds) =>
        base.scanCost(state, { ...sight, arcDegrees: 360 }, seconds),
    },
    witness: scene([ann], [act('ann', scan({ arcDegrees: 90, rangeMeters: 5 }))]),
  },
  {
    id: 'scifi-scan-cost-in-cents',
    mistake: "A scan's cost is rounded to the two decimals that events show.",
    claims: ['vision'],
    breaks: ['scan.cost', 'scan.full-range', 'energy.conservation'],
    steps: {
      scanCost: (state, sight, seconds) =>
        Math.round(base.scanCost(state, sight, seconds) * 100) / 100,
    },
    witness: scene([ann], [act('ann', scan({ arcDegrees: 100, rangeMeters: 4 }))]),
  },
  {
    id: 'scifi-zero-range-is-full',
    mistake: 'A range of 0 is mistaken for an absent one.',
    claims: ['vision'],
    breaks: ['scan.zero-range', 'vision.blind'],
    steps: {
      resolveScan: (state, unit, action) =>
        base.resolveScan(state, unit, { ...action, rangeMeters: action.rangeMeters || undefined }),
    },
    witness: scene([ann], [act('ann', scan({ rangeMeters: 0 }))]),
  },
  {
    id: 'scifi-scan-pays-unclamped',
    mistake: "A scan's range is clamped, but it pays for the range that it asked for.",
    claims: ['vision'],
    breaks: ['scan.clamped'],
    steps: {
      resolveScan(state, unit, action) {
        const scanCost: Steps['scanCost'] = (_state, sight, seconds) =>
          base.scanCost(
            state,
            { ...sight, rangeMeters: action.rangeMeters ?? sight.rangeMeters },
            seconds,
          );
        return withSteps(state, { scanCost }, () => base.resolveScan(state, unit, action));
      },
    },
    witness: scene([ann], [act('ann', scan({ rangeMeters: 30 }))]),
  },
  {
    id: 'scifi-empty-scan-cancels',
    mistake: 'A scan of no duration ends the one that is active.',
    claims: ['vision'],
    breaks: ['scan.no-duration', 'law.rejection'],
    steps: {
      resolveScan(state, unit, action) {
        const verdict = base.resolveScan(state, unit, action);
        if (verdict.outcome === 'no-duration') unit.scan = undefined;
        return verdict;
      },
    },
    witness: scene([ann], [act('ann', scan(), scan({ durationSeconds: 0 }))]),
  },
  {
    id: 'scifi-scan-lingers',
    mistake: 'A scan lasts three ticks longer than its duration.',
    claims: ['vision'],
    breaks: ['scan.expires'],
    steps: {
      expireScan(state, unit) {
        if (unit.scan && state.tick >= unit.scan.endsAt + 3) unit.scan = undefined;
      },
    },
    witness: scene([ann], [act('ann', scan({ durationSeconds: 0.1 })), wait(4), idle]),
  },
  {
    id: 'scifi-aim-keeps-scan',
    mistake: 'An aim leaves an active scan running.',
    claims: ['vision'],
    breaks: ['aim.cancels-scan'],
    steps: {
      resolveAim(state, unit, action) {
        const active = unit.scan;
        const verdict = base.resolveAim(state, unit, action);
        unit.scan = active;
        return verdict;
      },
    },
    witness: scene([ann], [act('ann', scan(), aim(0))]),
  },
  {
    id: 'scifi-scan-warns-everyone',
    mistake: 'A scan warns every enemy, whether it shows them or not.',
    claims: ['vision'],
    breaks: ['scan.noticed'],
    steps: {
      warnScanned(state) {
        for (const scanner of state.units.filter((unit) => unit.scan)) {
          for (const other of state.units) {
            if (other.team !== scanner.team) reportOf(state, other).wasScanned = true;
          }
        }
      },
    },
    witness: scene([ann, max], [act('ann', scan({ rangeMeters: 1 }))]),
  },
  {
    id: 'scifi-sight-of-20-metres',
    mistake: 'Nothing is seen beyond 20 m.',
    claims: ['vision'],
    breaks: ['vision.passive', 'vision.scan', 'scan.noticed'],
    steps: {
      sees: (state, unit, sight, point) =>
        distance(unit, point) <= 20 && base.sees(state, unit, sight, point),
    },
    witness: scene(
      [
        { ...ann, x: 1, y: 1 },
        { ...max, x: 19, y: 19 },
      ],
      [idle],
    ),
  },
  {
    id: 'scifi-six-in-sight',
    mistake: 'A frame lists at most six units.',
    claims: ['vision'],
    breaks: ['vision.passive', 'vision.scan', 'scan.noticed'],
    steps: { unitsInSight: (state, unit) => base.unitsInSight(state, unit).slice(0, 6) },
    witness: scene(
      [ann, ...[4, 6, 8, 10, 12, 14, 16].map((y) => ({ ...max, id: `max${y}`, y }))],
      [idle],
    ),
  },
  {
    id: 'scifi-near-walls-hide-nothing',
    mistake: 'A unit within a metre is seen through any wall.',
    claims: ['vision'],
    breaks: ['vision.walls', 'scan.noticed'],
    steps: {
      sees: (state, unit, sight, point) =>
        base.sees(distance(unit, point) < 1 ? withoutWalls(state) : state, unit, sight, point),
    },
    witness: scene([ann, { ...eve, x: 5.9 }], [idle], {
      walls: [{ x: 5.37, y: 9, width: 0.16, height: 2 }],
    }),
  },
  {
    id: 'scifi-second-scan-ignored',
    mistake: 'A scan during another is paid for, and changes nothing.',
    claims: ['vision'],
    breaks: ['scan.reshapes', 'scan.zero-range', 'scan.full-range', 'scan.clamped', 'scan.noticed'],
    steps: {
      resolveScan(state, unit, action) {
        const active = unit.scan;
        const verdict = base.resolveScan(state, unit, action);
        unit.scan = active ?? unit.scan;
        return verdict;
      },
    },
    witness: scene([ann], [act('ann', scan({ arcDegrees: 200 }), scan())]),
  },
  {
    id: 'scifi-scan-expiry-is-time-left',
    mistake:
      '`visionExpiresAtMs` gives the time that a scan has left, and not the time when it ends.',
    claims: ['vision'],
    breaks: ['scan.reshapes'],
    steps: {
      writeSelf(state, unit) {
        const self = base.writeSelf(state, unit);
        if (self.visionExpiresAtMs === undefined) return self;
        const now = state.steps.timeMsAt(state, state.tick + 1);
        return { ...self, visionExpiresAtMs: self.visionExpiresAtMs - now };
      },
    },
    witness: scene([ann], [wait(3), act('ann', scan())]),
  },
];
