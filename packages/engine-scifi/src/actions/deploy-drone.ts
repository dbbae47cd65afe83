import type { Action } from '@rulewright/spec-scifi/messages';
import type { State, UnitState } from '../state/state.js';
import { malformed, rejected, succeeded, type Verdict } from './verdict.js';

/** Launches a drone, locked on if the owner sees an enemy. */
export function resolveDeployDrone(state: State, unit: UnitState, action: Action): Verdict {
  const { steps, parameters } = state;
  const heading = steps.readHeading(state, { ...action, directionFrame: 'world' }, 0);
  if (heading === undefined) return malformed();
  if (unit.dronesRemaining <= 0) return rejected('no-drones-remaining');
  if (!steps.canAfford(state, unit, parameters.droneCost)) return rejected('no-energy');
  unit.dronesRemaining -= 1;
  const drone = steps.launchDrone(state, unit, action.id, heading);
  drone.target = steps.lockOnTarget(state, unit);
  return succeeded('deployed', {
    cost: parameters.droneCost,
    droneId: drone.id,
    droneTargetId: drone.target?.id,
  });
}

/** The nearest enemy in the owner's sight. */
export function lockOnTarget(state: State, owner: UnitState): UnitState | undefined {
  const { steps } = state;
  return steps.nearestPrey(state, owner, owner, steps.unitsInSight(state, owner));
}
