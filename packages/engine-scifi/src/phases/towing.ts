import type { Point } from '@rulewright/spec-scifi/messages';
import {
  distance,
  EPSILON,
  lengthOf,
  limited,
  offset,
  scaled,
  shifted,
} from '../geometry/points.js';
import type { Contact } from '../geometry/slide.js';
import type { BodyState, State, UnitState } from '../state/state.js';

const HEAVIEST_CARGO_KG = 200;

/** What a taut tether makes of its cargo's step. */
export interface Pull {
  readonly step: Point;
  readonly contact: Contact;
}

/** Ties cargo to a unit, at the distance that it has now. */
export function attachCargo(_state: State, unit: UnitState, cargo: BodyState): void {
  const lengthMeters = Math.max(distance(unit, cargo), unit.radiusMeters + cargo.radiusMeters);
  unit.tether = { cargo, lengthMeters };
  cargo.holder = unit;
}

/** Lets go of a unit's cargo, if it has any. */
export function dropCargo(_state: State, unit: UnitState): void {
  if (unit.tether) unit.tether.cargo.holder = undefined;
  unit.tether = undefined;
}

/** The weight of a unit's cargo, from 0 for none to 1 for the heaviest. */
export function towLoad(_state: State, unit: UnitState): number {
  return unit.tether ? Math.min(1, unit.tether.cargo.massKg / HEAVIEST_CARGO_KG) : 0;
}

/**
 * What cargo divides speed and acceleration by. Were it speed alone, a heavy load would reach its
 * pace sooner, and so be cheaper to move.
 */
export function towDrag(state: State, unit: UnitState): number {
  return 1 + state.steps.towLoad(state, unit);
}

/** What cargo adds to the cost of a tick under thrust. */
export function towCost(state: State, unit: UnitState): number {
  const { steps, parameters } = state;
  if (!steps.activeMove(state, unit)) return 0;
  return parameters.towMaxEnergyPerTick * steps.towLoad(state, unit);
}

/** The step that keeps cargo within its tether, or nothing if the tether stays slack. */
export function tetherPull(state: State, cargo: BodyState, step: Point): Pull | undefined {
  const { holder } = cargo;
  if (!holder?.tether) return undefined;
  const line = offset(shifted(cargo, step), holder);
  const excess = lengthOf(line) - holder.tether.lengthMeters;
  if (excess <= EPSILON) return undefined;
  const normal = scaled(line, 1 / lengthOf(line));
  const { maxSpeedMetersPerSecond, ticksPerSecond } = state.parameters;
  return {
    // Cargo that comes free of a snag catches up, and does not jump.
    step: limited(shifted(step, normal, excess), maxSpeedMetersPerSecond / ticksPerSecond),
    contact: { normal, isTerrain: false },
  };
}
