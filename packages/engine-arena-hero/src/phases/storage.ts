import type { EventBody } from '@rulewright/spec-arena-hero/messages';
import { sameCell } from '../state/cells.js';
import { unitsDoing } from '../state/entities.js';
import { report } from '../state/events.js';
import type { PlayerState, State, UnitState } from '../state/state.js';

/** Phase: Workers unload into their Cores. */
export function resolveDeposits(state: State): void {
  for (const worker of unitsDoing(state, 'DEPOSIT')) state.steps.deposit(state, worker);
}

/** Carries out one `DEPOSIT`. */
export function deposit(state: State, worker: UnitState): void {
  const { steps } = state;
  const { owner } = worker;
  const reason_code = steps.depositFailure(state, worker);
  const capacity = steps.storageCapacity(state, owner);
  const target_id = owner.core?.id;
  if (reason_code !== undefined) {
    const full = reason_code === 'CORE_RESOURCE_FULL';
    report(state, worker, 'DEPOSIT_FAILED', {
      reason_code,
      target_id: full || reason_code === 'CORE_MOVING' ? target_id : undefined,
      values: full ? { capacity } : undefined,
    });
    return;
  }
  const amount = Math.min(worker.cargo, steps.freeStorage(state, owner));
  worker.cargo -= amount;
  owner.resources += amount;
  const values: EventBody['values'] = state.parameters.storageLimit
    ? { amount, capacity, remaining: worker.cargo }
    : { amount };
  report(state, worker, 'DEPOSIT_SUCCEEDED', { target_id, values });
}

/** Why a Worker cannot deposit, if there is a reason. */
export function depositFailure(state: State, worker: UnitState): string | undefined {
  const { core } = worker.owner;
  if (worker.cargo === 0) return 'WORKER_EMPTY';
  if (core === undefined || !sameCell(core.position, worker.position)) return 'CORE_NOT_PRESENT';
  if (core.restricted) return 'CORE_MOVING';
  return state.steps.freeStorage(state, worker.owner) > 0 ? undefined : 'CORE_RESOURCE_FULL';
}

/** The most that a player's Core can store right now: `Infinity` where there is no limit. */
export function storageCapacity(state: State, player: PlayerState): number {
  const { storageLimit, storageFloor, storagePerUnit } = state.parameters;
  return storageLimit ? Math.max(storageFloor, storagePerUnit * player.units.size) : Infinity;
}

/** How much more a player's Core can take. */
export function freeStorage(state: State, player: PlayerState): number {
  return Math.max(0, state.steps.storageCapacity(state, player) - player.resources);
}

/** Destroys what no longer fits, after a player has lost Units. */
export function trimStorage(state: State, player: PlayerState): void {
  const capacity = state.steps.storageCapacity(state, player);
  const amount = player.resources - capacity;
  if (player.core === undefined || amount <= 0) return;
  player.resources = capacity;
  report(state, player.core, 'CORE_RESOURCE_OVERFLOW_DESTROYED', { values: { amount, capacity } });
}

/** Phase: inventories from before the limit lose what is above it. */
export function trimInheritedStores(state: State): void {
  if (!state.parameters.inheritedStores) return;
  for (const player of state.players) state.steps.trimStorage(state, player);
}
