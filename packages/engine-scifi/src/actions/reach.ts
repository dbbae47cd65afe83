import { distance, EPSILON } from '../geometry/points.js';
import type { BodyState, State, UnitState } from '../state/state.js';

/** Whether a body is near enough to grab, hack or give energy to. */
export function isInReach(state: State, unit: UnitState, target: BodyState): boolean {
  const gap = distance(unit, target) - unit.radiusMeters - target.radiusMeters;
  return gap <= state.parameters.reachMeters + EPSILON;
}
