import {
  defaultSteps as base,
  distance,
  isAlive,
  reportOf,
  type Scan,
  type State,
  type UnitState,
} from '@rulewright/engine-scifi';
import type { Point } from '@rulewright/spec-scifi/messages';
import { withoutWalls } from '../faults/patches.js';
import { metersToCircle } from './rays.js';
import type { ScifiVariant } from './variant.js';

const warned = new WeakMap<Scan, Set<UnitState>>();
const unbounded = new WeakSet<Scan>();

function isBehindUnit(state: State, viewer: UnitState, point: Point): boolean {
  const meters = distance(viewer, point);
  if (meters === 0) return false;
  const direction = { x: (point.x - viewer.x) / meters, y: (point.y - viewer.y) / meters };
  return state.units.some(
    (unit) =>
      unit !== viewer &&
      unit !== point &&
      isAlive(unit) &&
      metersToCircle(viewer, direction, unit) < meters,
  );
}

function isBehindCrate(state: State, viewer: UnitState, point: Point): boolean {
  const meters = distance(viewer, point);
  if (meters === 0) return false;
  const direction = { x: (point.x - viewer.x) / meters, y: (point.y - viewer.y) / meters };
  return state.objects.some(
    (object) => object.kind === 'crate' && metersToCircle(viewer, direction, object) < meters,
  );
}

/** The centre of a unit, and a point just inside it on either side, as a viewer sees it. */
function outline(viewer: UnitState, unit: UnitState): Point[] {
  const share = (0.9 * unit.radiusMeters) / (distance(viewer, unit) || 1);
  return [0, share, -share].map((side) => ({
    x: unit.x + side * (unit.y - viewer.y),
    y: unit.y - side * (unit.x - viewer.x),
  }));
}

/** The steps of an engine in which something besides walls hides a point, from sight and from a siphon. */
function hiddenIf(isHidden: typeof isBehindCrate): ScifiVariant['steps'] {
  return {
    sees: (state, unit, sight, point) =>
      base.sees(state, unit, sight, point) && !isHidden(state, unit, point),
    siphonRefusal: (state, unit, target) =>
      base.siphonRefusal(state, unit, target) ??
      (isHidden(state, unit, target) ? 'blocked' : undefined),
  };
}

export const vision: ScifiVariant[] = [
  {
    id: 'units-block-sight',
    reading:
      'A living unit hides what is behind it, from sight and from a siphon. The source names line of sight as a limit besides walls.',
    steps: hiddenIf(isBehindUnit),
  },
  {
    id: 'edge-of-body-is-seen',
    reading:
      'A unit is in the arc and the range as soon as part of its body is. The source does not say that centres count.',
    steps: {
      unitsInSight(state, unit) {
        const sight = base.sightOf(state, unit);
        if (sight.arcDegrees === 0 || sight.rangeMeters === 0) return [];
        return state.units.filter((other) => {
          const halfWidth = Math.asin(Math.min(1, other.radiusMeters / distance(unit, other)));
          const arcDegrees = sight.arcDegrees + (halfWidth * 360) / Math.PI;
          const rangeMeters = sight.rangeMeters + other.radiusMeters;
          return other !== unit && base.sees(state, unit, { arcDegrees, rangeMeters }, other);
        });
      },
    },
  },
  {
    id: 'scan-warns-each-player-once',
    reading:
      'A scan tells each player that it shows, teammates too, in the first frame that shows them. The source does not say for how long, and speaks of players.',
    steps: {
      warnScanned(state) {
        for (const scanner of state.units) {
          if (!scanner.scan) continue;
          const told = warned.get(scanner.scan) ?? new Set();
          warned.set(scanner.scan, told);
          for (const shown of base.unitsInSight(state, scanner)) {
            if (!told.has(shown)) reportOf(state, shown).wasScanned = true;
            told.add(shown);
          }
        }
      },
      // A warning belongs to its tick, whether or not that tick has frames.
      closeTick(state) {
        state.steps.warnScanned(state);
        base.closeTick(state);
      },
    },
  },
  {
    id: 'crates-block-sight',
    reading:
      'A crate hides what is behind it, from sight and from a siphon. The source names line of sight as a limit besides walls.',
    steps: hiddenIf(isBehindCrate),
  },
  {
    id: 'shoulder-past-a-corner-counts',
    reading:
      'Sight and siphons try three rays, to the centre of a unit and to each shoulder, and one clear ray is enough. The source does not define line of sight.',
    steps: {
      unitsInSight(state, unit) {
        const sight = base.sightOf(state, unit);
        return state.units.filter(
          (other) =>
            other !== unit &&
            outline(unit, other).some((point) => base.sees(state, unit, sight, point)),
        );
      },
      siphonRefusal(state, unit, target) {
        const isClear = outline(unit, target).some((point) => base.isLineClear(state, unit, point));
        return base.siphonRefusal(isClear ? withoutWalls(state) : state, unit, target);
      },
    },
  },
  {
    id: 'full-scan-stays-full',
    reading:
      'A scan without a range keeps the full range of wherever its unit goes, for the price at its start. The source does not say that the range is fixed then.',
    steps: {
      resolveScan(state, unit, action) {
        const verdict = base.resolveScan(state, unit, action);
        if (verdict.success && unit.scan && action.rangeMeters === undefined)
          unbounded.add(unit.scan);
        return verdict;
      },
      sightOf: (state, unit) =>
        unit.scan && unbounded.has(unit.scan)
          ? { arcDegrees: unit.scan.arcDegrees, rangeMeters: base.fullRange(state, unit) }
          : base.sightOf(state, unit),
    },
  },
];
