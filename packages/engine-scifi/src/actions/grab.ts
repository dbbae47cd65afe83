import type { Action } from '@rulewright/spec-scifi/messages';
import type { BodyState, State, UnitState } from '../state/state.js';
import { isLivingUnit } from '../state/units.js';
import { malformed, rejected, succeeded, type Verdict } from './verdict.js';

/** Takes a body in tow, or lets go of the one in tow. */
export function resolveGrab(state: State, unit: UnitState, { targetId }: Action): Verdict {
  const { steps } = state;
  const fee = state.parameters.grabFee;
  if (unit.tether) {
    steps.dropCargo(state, unit);
    return succeeded('released', { fee });
  }
  if (targetId === undefined) return rejected('no-target');
  const target = state.unitsById.get(targetId) ?? state.objectsById.get(targetId);
  if (!target || target === unit) return rejected('no-target');
  const refusal = steps.grabRefusal(state, unit, target);
  if (refusal !== undefined) return rejected(refusal);
  steps.attachCargo(state, unit, target);
  return succeeded('grabbed', { fee });
}

/** Why a unit cannot grab a body, if it cannot. */
export function grabRefusal(state: State, unit: UnitState, target: BodyState): string | undefined {
  if (!state.steps.isInReach(state, unit, target)) return 'out-of-range';
  if (target.kind === 'football') return 'not-towable';
  if (target.holder) return 'already-towed';
  if (!isLivingUnit(target)) return undefined;
  if (target.team !== unit.team) return 'not-teammate';
  return target.allowsTow ? undefined : 'consent-required';
}

/** Sets or flips consent to be towed. A tether that is already on holds. */
export function resolveAllowTow(state: State, unit: UnitState, action: Action): Verdict {
  const enabled = action.enabled ?? !unit.allowsTow;
  if (typeof enabled !== 'boolean') return malformed();
  unit.allowsTow = enabled;
  const fee = state.parameters.allowTowFee;
  return succeeded(enabled ? 'consent-enabled' : 'consent-disabled', { fee });
}
