import type { Action } from '@rulewright/spec-scifi/messages';
import { turnBetween } from '../geometry/compass.js';
import { EPSILON } from '../geometry/points.js';
import type { State, UnitState } from '../state/state.js';
import { malformed, rejected, succeeded, type Verdict } from './verdict.js';

/** Fires a shot. */
export function resolveProject(state: State, unit: UnitState, action: Action): Verdict {
  const { steps, parameters } = state;
  const { id: actionId, elevationDegrees = 0 } = action;
  const headingDegrees = steps.readHeading(state, action, unit.upperBodyFacingDegrees);
  const energyAmount = steps.readAmount(state, action, parameters.defaultProjectAmount);
  if (headingDegrees === undefined || energyAmount === undefined) return malformed();
  if (!Number.isFinite(elevationDegrees) || Math.abs(elevationDegrees) > 90) return malformed();
  if (!steps.isWithinTorso(state, unit, headingDegrees)) return rejected('outside-torso-direction');
  if (steps.isReloading(state, unit) || steps.isOverheated(state, unit)) {
    return rejected('on-cooldown');
  }
  if (!steps.canAfford(state, unit, energyAmount)) return rejected('out-of-energy');
  steps.launchShot(state, unit, { actionId, headingDegrees, elevationDegrees, energyAmount });
  unit.projectReadyAt = steps.tickAfter(state, parameters.projectCooldownSeconds);
  steps.addHeat(state, unit);
  return succeeded('spawned', { cost: energyAmount });
}

/** Whether a unit can fire in a direction without aiming first. */
export function isWithinTorso(state: State, unit: UnitState, headingDegrees: number): boolean {
  const turn = turnBetween(unit.upperBodyFacingDegrees, headingDegrees);
  return Math.abs(turn) <= state.parameters.torsoLimitDegrees + EPSILON;
}

/** Whether the last shot was too recent for another. */
export function isReloading(state: State, unit: UnitState): boolean {
  return state.tick < unit.projectReadyAt;
}
