import type { Action } from '@rulewright/spec-scifi/messages';
import type { State, UnitState } from '../state/state.js';
import { malformed, rejected, succeeded, type Verdict } from './verdict.js';

/** Turns energy into shield. */
export function resolveDefend(state: State, unit: UnitState, action: Action): Verdict {
  const { steps, parameters } = state;
  const amount = steps.readAmount(state, action, parameters.defaultDefendAmount);
  if (amount === undefined) return malformed();
  if (!steps.canAfford(state, unit, amount)) return rejected('out-of-energy');
  steps.raiseShield(state, unit, amount);
  return succeeded('shielded', { cost: amount });
}

/** Adds to the shield, and starts the timer of the whole shield again. */
export function raiseShield(state: State, unit: UnitState, energyAmount: number): void {
  unit.shield += energyAmount * state.parameters.shieldPerEnergy;
  unit.shieldEndsAt = state.steps.tickAfter(state, state.parameters.shieldSeconds);
}
