import { livingCores, removeEntity, unitsDoing } from '../state/entities.js';
import { emit, report } from '../state/events.js';
import type { CoreState, PlayerState, State, UnitState } from '../state/state.js';
import { openTile } from '../state/tiles.js';
import type { DamageCause } from './damage.js';

/** Phase: Units that were told to self-destruct vanish. */
export function selfDestructUnits(state: State): void {
  const units = unitsDoing(state, 'SELF_DESTRUCT');
  for (const unit of units) {
    report(state, unit, 'UNIT_SELF_DESTRUCTED');
    state.steps.destroyUnit(state, unit);
  }
  for (const unit of units) state.steps.trimStorage(state, unit.owner);
}

/** Phase: Cores that were told to self-destruct, and have survived so far, do so. */
export function selfDestructCores(state: State): void {
  for (const core of livingCores(state)) {
    if (core.action.type !== 'SELF_DESTRUCT') continue;
    state.steps.destroyCore(state, core, 'SELF_DESTRUCT', []);
  }
}

/** Removes a Unit for any cause, leaving behind what it carried. */
export function destroyUnit(state: State, unit: UnitState): void {
  state.steps.dropCargo(state, unit);
  state.steps.dropBeaconOnDeath(state, unit);
  removeEntity(state, unit);
}

/** Adds a dying Unit's cargo to the pile on its cell. */
export function dropCargo(state: State, unit: UnitState): void {
  if (!state.parameters.cargoPiles || unit.cargo === 0) return;
  openTile(state, unit.position).pile += unit.cargo;
  report(state, unit, 'WORKER_CARGO_DROPPED', { values: { amount: unit.cargo } });
}

/** Removes a Core with its fleet and inventory, and sets its owner waiting. */
export function destroyCore(
  state: State,
  core: CoreState,
  cause: DamageCause | 'SELF_DESTRUCT',
  attackers: readonly PlayerState[],
): void {
  const { steps } = state;
  const { owner } = core;
  // Sorted by name, because the order of player ids is private.
  const destroyed_by = attackers.map((attacker) => attacker.username).sort();
  emit(state, owner, {
    event_type: 'CORE_DESTROYED',
    reason_code: cause,
    target_id: core.id,
    position: core.position,
    ...(destroyed_by.length > 0 && { values: { destroyed_by } }),
  });
  steps.dropBeaconOnDeath(state, core);
  removeEntity(state, core);
  steps.removeFleet(state, owner);
  owner.resources = 0;
  owner.respawnAt = steps.firstRespawnTick(state);
}

/** Removes the Units of a player whose Core is gone. */
export function removeFleet(state: State, player: PlayerState): void {
  for (const unit of [...player.units]) state.steps.destroyUnit(state, unit);
}
