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
import { metersToCircle } from './rays.js';
import type { ScifiVariant } from './variant.js';

const warned = new WeakMap<Scan, Set<UnitState>>();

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

export const vision: ScifiVariant[] = [
  {
    id: 'units-block-sight',
    reading:
      'A living unit hides what is behind it, from sight and from a siphon. The source names line of sight as a limit besides walls.',
    steps: {
      sees: (state, unit, sight, point) =>
        base.sees(state, unit, sight, point) && !isBehindUnit(state, unit, point),
      siphonRefusal: (state, unit, target) =>
        base.siphonRefusal(state, unit, target) ??
        (isBehindUnit(state, unit, target) ? 'blocked' : undefined),
    },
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
];
