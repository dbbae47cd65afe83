import type { Action } from '@rulewright/spec-scifi/messages';
import type { State, UnitState } from '../state/state.js';
import { isAlive, unitNamed } from '../state/units.js';
import { rejected, succeeded, type Verdict } from './verdict.js';

/** Links to a dead enemy in place of any other, or ends the link if it is to the same one. */
export function resolveHack(state: State, unit: UnitState, action: Action): Verdict {
  const fee = state.parameters.hackFee;
  const target = unitNamed(state, action.targetId);
  if (!target) return rejected('no-target');
  if (target === unit.hacked) {
    unit.hacked = undefined;
    return succeeded('released', { fee });
  }
  const refusal = state.steps.hackRefusal(state, unit, target);
  if (refusal !== undefined) return rejected(refusal);
  unit.hacked = target;
  return succeeded('hacking', { fee });
}

/** Why a unit cannot hack another, if it cannot. */
export function hackRefusal(state: State, unit: UnitState, target: UnitState): string | undefined {
  if (isAlive(target)) return 'target-alive';
  if (target.team === unit.team) return 'not-enemy';
  return state.steps.isInReach(state, unit, target) ? undefined : 'out-of-range';
}
