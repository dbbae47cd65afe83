import { distance, EPSILON } from '../geometry/points.js';
import type { BodyState, State, UnitState } from '../state/state.js';

/** Ends the tethers and hacks that are stretched too far. */
export function breakLinks(state: State): void {
  const { steps } = state;
  for (const unit of state.units) {
    if (unit.tether && steps.tetherSnaps(state, unit, unit.tether.cargo)) {
      steps.dropCargo(state, unit);
    }
    if (unit.hacked && steps.hackBreaks(state, unit, unit.hacked)) unit.hacked = undefined;
  }
}

/** Whether cargo is too far from its holder. */
export function tetherSnaps(state: State, unit: UnitState, cargo: BodyState): boolean {
  return distance(unit, cargo) > state.parameters.towBreakDistanceMeters + EPSILON;
}

/** Whether a corpse is too far from its hacker, between centres. */
export function hackBreaks(state: State, unit: UnitState, corpse: UnitState): boolean {
  return distance(unit, corpse) > state.parameters.hackBreakMeters + EPSILON;
}

/** Ends the links that a unit holds. Those that others hold to it stay. */
export function dropLinks(state: State, unit: UnitState): void {
  state.steps.dropCargo(state, unit);
  unit.hacked = undefined;
}
