import type { Action } from '@rulewright/spec-scifi/messages';
import { wrapDegrees } from '../geometry/compass.js';
import type { State } from '../state/state.js';

/** An action's direction in the world frame, or nothing if it has no valid one. */
export function readHeading(
  state: State,
  action: Action,
  facingDegrees: number,
): number | undefined {
  const { directionDegrees, directionFrame = state.parameters.defaultDirectionFrame } = action;
  if (directionDegrees === undefined || !Number.isFinite(directionDegrees)) return undefined;
  if (directionFrame === 'body') return wrapDegrees(facingDegrees + directionDegrees);
  return directionFrame === 'world' ? wrapDegrees(directionDegrees) : undefined;
}

/** A field's value up to `most`, `fallback` if it is absent, or nothing if it is negative. */
export function readQuantity(
  _state: State,
  given: number | undefined,
  fallback: number,
  most: number,
): number | undefined {
  if (given === undefined) return fallback;
  return Number.isFinite(given) && given >= 0 ? Math.min(given, most) : undefined;
}

/** An action's `energyAmount`, or nothing if it is not valid. */
export function readAmount(state: State, action: Action, fallback: number): number | undefined {
  const { steps, parameters } = state;
  return steps.readQuantity(state, action.energyAmount, fallback, parameters.maxEnergyAmount);
}
