import { EPSILON } from '../geometry/points.js';
import type { State, UnitState } from '../state/state.js';

/** Adds one shot's heat, and locks the weapon if that is too much. */
export function addHeat(state: State, unit: UnitState): void {
  const { steps, parameters } = state;
  unit.heat += parameters.projectHeatPerShot;
  if (unit.heat > parameters.projectOverheatThreshold + EPSILON) {
    unit.overheatEndsAt = steps.tickAfter(state, parameters.projectOverheatLockSeconds);
  }
}

/** Whether the overheat lock is on. */
export function isOverheated(state: State, unit: UnitState): boolean {
  return state.tick < unit.overheatEndsAt;
}

/** What is left of the lock at the end of this tick. */
export function overheatSecondsRemaining(state: State, unit: UnitState): number {
  return Math.max(0, unit.overheatEndsAt - state.tick - 1) / state.parameters.ticksPerSecond;
}

/** Takes one tick's cooling off every weapon, locked or not. */
export function coolWeapons(state: State): void {
  const cooling = state.parameters.projectCoolingPerSecond / state.parameters.ticksPerSecond;
  for (const unit of state.units) unit.heat = Math.max(0, unit.heat - cooling);
}
