import type { Action } from '@rulewright/spec-scifi/messages';
import type { State, UnitState } from '../state/state.js';
import { succeeded, type Verdict } from './verdict.js';

/** Takes the unit out of the match. It leaves a corpse. */
export function resolveWithdraw(state: State, unit: UnitState, _action: Action): Verdict {
  unit.withdrawn = true;
  state.steps.eliminate(state, unit);
  return succeeded('withdrawn');
}
