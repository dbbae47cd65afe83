import type { Action } from '@rulewright/spec-scifi/messages';
import type { Sight, State, UnitState } from '../state/state.js';
import { malformed, rejected, succeeded, type Verdict } from './verdict.js';

/** Replaces the unit's vision for a time. */
export function resolveScan(state: State, unit: UnitState, action: Action): Verdict {
  const { steps, parameters } = state;
  const fullRange = steps.fullRange(state, unit);
  const rangeMeters = steps.readQuantity(state, action.rangeMeters, fullRange, fullRange);
  const arcDegrees = steps.readQuantity(
    state,
    action.arcDegrees,
    parameters.defaultArcDegrees,
    360,
  );
  const seconds = steps.readQuantity(
    state,
    action.durationSeconds,
    parameters.defaultScanSeconds,
    parameters.maxScanSeconds,
  );
  if (rangeMeters === undefined || arcDegrees === undefined || seconds === undefined) {
    return malformed();
  }
  if (seconds === 0) return rejected('no-duration');
  const cost = steps.scanCost(state, { arcDegrees, rangeMeters }, seconds);
  if (!steps.canAfford(state, unit, cost)) return rejected('out-of-energy');
  unit.scan = { arcDegrees, rangeMeters, endsAt: steps.tickAfter(state, seconds) };
  return succeeded('scanned', { cost });
}

/** The whole price of a scan. */
export function scanCost(state: State, sight: Sight, seconds: number): number {
  return sight.rangeMeters * (sight.arcDegrees / 360) * state.parameters.scanCostRate * seconds;
}
