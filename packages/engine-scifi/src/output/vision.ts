import type { Point } from '@rulewright/spec-scifi/messages';
import { angleTo } from '../geometry/compass.js';
import { distance, EPSILON, lengthOf } from '../geometry/points.js';
import { crossesWall } from '../geometry/terrain.js';
import type { DroneState, Sight, State, UnitState } from '../state/state.js';
import { isAlive, reportOf } from '../state/units.js';

/** The distance from a unit to the arena's farthest corner. */
export function fullRange({ terrain }: State, { x, y }: UnitState): number {
  return lengthOf({
    x: Math.max(x, terrain.widthMeters - x),
    y: Math.max(y, terrain.heightMeters - y),
  });
}

/** A unit's scan, or else its passive vision. */
export function sightOf(state: State, unit: UnitState): Sight {
  const arcDegrees = state.parameters.passiveArcDegrees;
  return unit.scan ?? { arcDegrees, rangeMeters: state.steps.fullRange(state, unit) };
}

/** Whether no wall lies between two points. Bodies hide nothing. */
export function isLineClear(state: State, from: Point, to: Point): boolean {
  return !crossesWall(state.terrain, from, to);
}

/** Whether a point lies within an arc about a unit's upper body. */
export function isInArc(_state: State, unit: UnitState, arcDegrees: number, point: Point): boolean {
  if (arcDegrees >= 360) return true;
  return angleTo(unit, unit.upperBodyFacingDegrees, point) <= arcDegrees / 2 + EPSILON;
}

/** Whether a unit sees a point. The dead see nothing. */
export function sees(state: State, unit: UnitState, sight: Sight, point: Point): boolean {
  const { steps } = state;
  if (!isAlive(unit) || sight.rangeMeters === 0 || sight.arcDegrees === 0) return false;
  return (
    distance(unit, point) <= sight.rangeMeters + EPSILON &&
    steps.isInArc(state, unit, sight.arcDegrees, point) &&
    steps.isLineClear(state, unit, point)
  );
}

/** The other units whose centres a unit sees, teammates and corpses included. */
export function unitsInSight(state: State, unit: UnitState): UnitState[] {
  const sight = state.steps.sightOf(state, unit);
  return state.units.filter(
    (other) => other !== unit && state.steps.sees(state, unit, sight, other),
  );
}

/** A unit's own drones, and the others that it sees. */
export function dronesInSight(state: State, unit: UnitState): DroneState[] {
  const sight = state.steps.sightOf(state, unit);
  return state.drones.filter(
    (drone) => drone.owner === unit || state.steps.sees(state, unit, sight, drone),
  );
}

/** Warns each enemy that a running scan shows. */
export function warnScanned(state: State): void {
  for (const scanner of state.units) {
    if (!scanner.scan) continue;
    for (const shown of state.steps.unitsInSight(state, scanner)) {
      if (shown.team !== scanner.team) reportOf(state, shown).wasScanned = true;
    }
  }
}
