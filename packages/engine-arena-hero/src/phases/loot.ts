import { byId } from '../state/order.js';
import { report } from '../state/events.js';
import type { CoreState, PlayerState, State } from '../state/state.js';

/** A Core that combat has destroyed. */
export interface Wreck {
  core: CoreState;
  inventory: number;
  /** The damage that each player dealt to it in this Tick. */
  byPlayer: ReadonlyMap<PlayerState, number>;
}

/** Hands out the wrecks in order of their owners' ids, which matters once a winner is full. */
export function shareLoot(state: State, wrecks: readonly Wreck[]): void {
  if (!state.parameters.loot) return;
  for (const wreck of wrecks.toSorted((a, b) => byId(a.core.owner, b.core.owner))) {
    const winner = state.steps.lootWinner(state, wreck);
    if (winner !== undefined) state.steps.captureLoot(state, winner, wreck);
  }
}

/** Who dealt the most damage, alive or not. A tie goes to the lowest id. */
export function lootWinner(_state: State, wreck: Wreck): PlayerState | undefined {
  return [...wreck.byPlayer].sort((a, b) => b[1] - a[1] || byId(a[0], b[0]))[0]?.[0];
}

/** Stores as much of a wreck's inventory as fits, if the winner still has a Core. */
export function captureLoot(state: State, winner: PlayerState, wreck: Wreck): void {
  const available = wreck.inventory;
  if (winner.core === undefined || available === 0) return;
  const amount = Math.min(available, state.steps.freeStorage(state, winner));
  winner.resources += amount;
  const limit = state.parameters.storageLimit && {
    capacity: state.steps.storageCapacity(state, winner),
  };
  report(state, winner.core, 'CORE_RESOURCES_CAPTURED', {
    target_id: wreck.core.id,
    position: wreck.core.position,
    values: { amount, available, destroyed: available - amount, ...limit },
  });
}
