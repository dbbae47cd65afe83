import { livingCores } from '../state/entities.js';
import { report } from '../state/events.js';
import type { CoreState, State } from '../state/state.js';

/** Phase: every Core pays for its fleet. */
export function chargeUpkeep(state: State): void {
  if (!state.parameters.upkeep) return;
  for (const core of livingCores(state)) state.steps.payUpkeep(state, core);
}

/** Takes what a Core can pay, and deals the rest to it as damage. */
export function payUpkeep(state: State, core: CoreState): void {
  const { steps } = state;
  const due = steps.upkeepDue(state, core.owner.units.size);
  if (due === 0) return;
  const paid = Math.min(due, core.owner.resources);
  const deficit = due - paid;
  core.owner.resources -= paid;
  report(state, core, 'UPKEEP_PAID', { values: { due, paid, deficit } });
  if (deficit > 0) steps.damageCore(state, core, deficit, 'UPKEEP_DEFICIT');
  if (core.hp <= 0) steps.destroyCore(state, core, 'UPKEEP_DEFICIT', []);
}

/** The number of full tiers in a population. */
export function upkeepTier(state: State, population: number): number {
  return Math.floor(population / state.parameters.upkeepTierSize);
}

/** What a population costs in each Tick. */
export function upkeepDue(state: State, population: number): number {
  const tier = state.steps.upkeepTier(state, population);
  return (tier * (tier + 1)) / 2;
}
