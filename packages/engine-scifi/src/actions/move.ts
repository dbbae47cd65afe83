import type { Action } from '@rulewright/spec-scifi/messages';
import { vectorOf } from '../geometry/compass.js';
import type { State, UnitState } from '../state/state.js';
import { malformed, succeeded, type Verdict } from './verdict.js';

/** Fixes a heading and a speed, in place of any earlier move. */
export function resolveMove(state: State, unit: UnitState, action: Action): Verdict {
  const { steps, parameters } = state;
  const headingDegrees = steps.readHeading(state, action, unit.lowerBodyFacingDegrees);
  const speed = steps.readQuantity(
    state,
    action.speedMetersPerSecond,
    parameters.defaultSpeedMetersPerSecond,
    Infinity,
  );
  if (headingDegrees === undefined || speed === undefined) return malformed();
  unit.move = {
    headingDegrees,
    direction: vectorOf(headingDegrees),
    speedMetersPerSecond: steps.allowedSpeed(state, speed),
    endsAt: steps.tickAfter(state, parameters.moveLifetimeSeconds),
  };
  return succeeded('intent-set');
}

/** The speed that a move is given for the one that it asks for. */
export function allowedSpeed(state: State, asked: number): number {
  return Math.min(asked, state.parameters.maxSpeedMetersPerSecond);
}
