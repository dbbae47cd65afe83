import { sameCell } from '../state/cells.js';
import { livingCores, unitsDoing } from '../state/entities.js';
import { report } from '../state/events.js';
import type { EntityState, State } from '../state/state.js';

/** Phase: Units heal, in order of id. */
export function healUnits(state: State): void {
  for (const unit of unitsDoing(state, 'HEAL')) state.steps.heal(state, unit);
}

/** Phase: Cores heal with what their Units have left them. */
export function healCores(state: State): void {
  for (const core of livingCores(state)) {
    if (core.action.type === 'HEAL') state.steps.heal(state, core);
  }
}

/** Carries out one `HEAL`, at one resource for each HP. */
export function heal(state: State, patient: EntityState): void {
  const reason_code = state.steps.healFailure(state, patient);
  if (reason_code !== undefined) {
    report(state, patient, `${patient.kind}_HEAL_FAILED`, { reason_code });
    return;
  }
  const amount = state.steps.healAmount(state, patient);
  patient.hp += amount;
  patient.owner.resources -= amount;
  const values = { amount, hp: patient.hp, cost: amount };
  report(state, patient, `${patient.kind}_HEAL_SUCCEEDED`, { values });
}

/** Why an entity cannot heal, if there is a reason. */
export function healFailure(state: State, patient: EntityState): string | undefined {
  if (missingHp(state, patient) <= 0) return 'HP_FULL';
  if (patient.kind === 'UNIT') {
    const { core } = patient.owner;
    if (core === undefined || !sameCell(core.position, patient.position)) return 'NOT_AT_OWN_CORE';
    if (core.restricted) return 'CORE_MOVING';
  }
  return patient.owner.resources > 0 ? undefined : 'INSUFFICIENT_RESOURCES';
}

/** The HP that a heal restores: all that is missing, or all that the owner can pay for. */
export function healAmount(state: State, patient: EntityState): number {
  return Math.min(missingHp(state, patient), patient.owner.resources);
}

function missingHp(state: State, patient: EntityState): number {
  return state.steps.maxHp(state, patient.kind === 'CORE' ? 'CORE' : patient.type) - patient.hp;
}
