import type { Action } from '@rulewright/spec-scifi/messages';
import { distance } from '../geometry/points.js';
import type { State, UnitState } from '../state/state.js';
import { unitNamed } from '../state/units.js';
import { malformed, rejected, succeeded, type Verdict } from './verdict.js';

/** Draws energy from an enemy, past its shield. */
export function resolveSiphon(state: State, unit: UnitState, action: Action): Verdict {
  const { steps, parameters } = state;
  const amount = steps.readAmount(state, action, parameters.defaultSiphonAmount);
  if (amount === undefined) return malformed();
  const target = unitNamed(state, action.targetPlayerId);
  if (!target || target === unit) return rejected('invalid-target');
  const refusal = steps.siphonRefusal(state, unit, target);
  if (refusal !== undefined) return rejected(refusal);
  const loss = Math.min(amount * steps.siphonFalloff(state, unit, target), target.energyReserve);
  if (loss <= 0) return rejected('no-transfer');
  steps.moveSiphoned(state, unit, target, loss);
  unit.siphonReadyAt = steps.tickAfter(state, parameters.siphonCooldownSeconds);
  return succeeded('siphoned', { fee: parameters.siphonFee });
}

/** Why a unit cannot siphon another now, if it cannot. */
export function siphonRefusal(
  state: State,
  unit: UnitState,
  target: UnitState,
): string | undefined {
  if (target.team === unit.team) return 'friendly-fire';
  if (!state.steps.isLineClear(state, unit, target)) return 'blocked';
  return state.tick < unit.siphonReadyAt ? 'on-cooldown' : undefined;
}

/** The share of a siphon's amount that survives the distance. */
export function siphonFalloff(state: State, unit: UnitState, target: UnitState): number {
  return Math.max(0, 1 - distance(unit, target) / state.terrain.diagonalMeters);
}

/** Takes the target's loss, and gives the actor its share. */
export function moveSiphoned(state: State, unit: UnitState, target: UnitState, loss: number): void {
  state.steps.drain(state, target, loss);
  state.steps.gain(state, unit, loss * state.parameters.siphonEfficiency);
}
