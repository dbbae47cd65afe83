import type { Action } from '@rulewright/spec-scifi/messages';
import type { State, UnitState } from '../state/state.js';
import { malformed, succeeded, type Verdict } from './verdict.js';

/** Turns the upper body at once, and ends a scan. */
export function resolveAim(state: State, unit: UnitState, action: Action): Verdict {
  const heading = state.steps.readHeading(state, action, unit.upperBodyFacingDegrees);
  if (heading === undefined) return malformed();
  unit.upperBodyFacingDegrees = heading;
  unit.scan = undefined;
  return succeeded('rotated');
}
