import type { Action } from '@rulewright/spec-scifi/messages';
import type { State, UnitState } from '../state/state.js';
import { isAlive, unitNamed } from '../state/units.js';
import { malformed, rejected, succeeded, type Verdict } from './verdict.js';

/** Gives energy to a teammate. Giving all of it eliminates the donor. */
export function resolveTransfer(state: State, unit: UnitState, action: Action): Verdict {
  const { steps, parameters } = state;
  const amount = steps.readAmount(state, action, parameters.defaultTransferAmount);
  if (amount === undefined) return malformed();
  const target = unitNamed(state, action.targetId);
  if (!target || target === unit) return rejected('no-target');
  const refusal = steps.transferRefusal(state, unit, target);
  if (refusal !== undefined) return rejected(refusal);
  const moved = steps.transferable(state, unit, target, amount);
  if (moved <= 0) return rejected('no-energy');
  steps.drain(state, unit, moved);
  steps.gain(state, target, moved);
  return succeeded('transferred', { fee: parameters.transferFee });
}

/** Why a unit cannot give energy to another, if it cannot. */
export function transferRefusal(
  state: State,
  unit: UnitState,
  target: UnitState,
): string | undefined {
  if (!isAlive(target)) return 'target-not-alive';
  if (target.team !== unit.team) return 'not-teammate';
  return state.steps.isInReach(state, unit, target) ? undefined : 'out-of-range';
}

/** How much of an amount the donor has and the teammate has room for. */
export function transferable(
  state: State,
  unit: UnitState,
  target: UnitState,
  amount: number,
): number {
  return Math.min(amount, unit.energyReserve, state.parameters.energyMax - target.energyReserve);
}
