import { distance } from '../state/cells.js';
import { livingCores } from '../state/entities.js';
import { report } from '../state/events.js';
import { byId } from '../state/order.js';
import type { CoreState, State, UnitState } from '../state/state.js';

/** Phase: every Core pays for its fleet. */
export function chargeUpkeep(state: State): void {
  if (!state.parameters.upkeep) return;
  for (const core of livingCores(state)) state.steps.payUpkeep(state, core);
}

/** Takes what a Core can pay, and deals the rest as damage. */
export function payUpkeep(state: State, core: CoreState): void {
  const { steps } = state;
  const due = steps.upkeepDue(state, core.owner.units.size);
  if (due === 0) return;
  const paid = Math.min(due, core.owner.resources);
  const deficit = due - paid;
  core.owner.resources -= paid;
  report(state, core, 'UPKEEP_PAID', { values: { due, paid, deficit } });
  if (deficit === 0) return;
  if (state.parameters.upkeepHurtsUnits) return steps.starveUnits(state, core, deficit);
  steps.damageCore(state, core, deficit, 'UPKEEP_DEFICIT');
  if (core.hp <= 0) steps.destroyCore(state, core, 'UPKEEP_DEFICIT', []);
}

/** Spends a deficit on the HP of one Unit after another. The store is empty, so nothing overflows. */
export function starveUnits(state: State, core: CoreState, deficit: number): void {
  const { steps } = state;
  let owed = deficit;
  for (const unit of steps.exposedUnits(state, core)) {
    const loss = Math.min(owed, unit.hp);
    steps.damageUnit(state, unit, loss, 'UPKEEP_DEFICIT');
    if (unit.hp === 0) steps.destroyUnit(state, unit);
    owed -= loss;
    if (owed === 0) return;
  }
}

/** The Units that a deficit can reach, in the order in which it does. */
export function exposedUnits(state: State, core: CoreState): UnitState[] {
  const { units } = core.owner;
  return [...units]
    .map((unit) => ({ unit, range: state.steps.supplyDistance(state, core, unit) }))
    .sort((a, b) => b.range - a.range || byId(a.unit, b.unit))
    .filter((_, rank) => units.size - rank > state.parameters.upkeepSparedUnits)
    .map(({ unit }) => unit);
}

/** How far a Unit is from its Core. */
export function supplyDistance(_state: State, core: CoreState, unit: UnitState): number {
  return distance(core.position, unit.position);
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
