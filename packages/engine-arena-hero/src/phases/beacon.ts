import { sameCell } from '../state/cells.js';
import { report } from '../state/events.js';
import type { EntityState, PlayerState, State } from '../state/state.js';

/** Phase: drops, then pickups. */
export function resolveBeacon(state: State): void {
  const { steps } = state;
  const claimants: EntityState[] = [];
  for (const entity of state.entities.values()) {
    if (entity.action.type === 'DROP_BEACON') steps.dropBeacon(state, entity);
    else if (entity.action.type === 'PICKUP_BEACON') claimants.push(entity);
  }
  // Failures are all found first, so that a distant claimant's does not depend on who wins.
  const eligible = claimants.filter((claimant) => {
    const reason_code = steps.pickupFailure(state, claimant);
    if (reason_code !== undefined) report(state, claimant, 'BEACON_PICKUP_FAILED', { reason_code });
    return reason_code === undefined;
  });
  const winner = steps.pickupWinner(state, eligible);
  for (const claimant of eligible) {
    if (claimant === winner) steps.pickUpBeacon(state, claimant);
    else report(state, claimant, 'BEACON_PICKUP_FAILED', { reason_code: 'ALREADY_CARRIED' });
  }
}

/** Why an entity cannot take the Beacon even if nobody else tries, if there is a reason. */
export function pickupFailure(state: State, claimant: EntityState): string | undefined {
  if (state.beacon.taken) return 'ALREADY_CARRIED';
  return sameCell(claimant.position, state.beacon.position) ? undefined : 'BEACON_NOT_PRESENT';
}

/** Which of the eligible claimants, given in order of id, gets the Beacon. */
export function pickupWinner(
  _state: State,
  claimants: readonly EntityState[],
): EntityState | undefined {
  return claimants[0];
}

/** Makes an entity the carrier. */
export function pickUpBeacon(state: State, carrier: EntityState): void {
  state.beacon.carrier = carrier;
  state.beacon.taken = true;
  report(state, carrier, 'BEACON_PICKED_UP');
}

/** Carries out one `DROP_BEACON`. */
export function dropBeacon(state: State, entity: EntityState): void {
  if (state.beacon.carrier !== entity) {
    report(state, entity, 'BEACON_DROP_FAILED', { reason_code: 'NOT_BEACON_CARRIER' });
    return;
  }
  state.steps.groundBeacon(state, entity);
  report(state, entity, 'BEACON_DROPPED');
}

/** Lets the Beacon fall if a dying entity carries it. */
export function dropBeaconOnDeath(state: State, entity: EntityState): void {
  if (state.beacon.carrier !== entity) return;
  state.steps.groundBeacon(state, entity);
  report(state, entity, 'BEACON_DROPPED_ON_DEATH');
}

/** Leaves the Beacon on its carrier's cell, and takes away the shield that it allowed. */
export function groundBeacon(state: State, carrier: EntityState): void {
  state.beacon.carrier = undefined;
  state.beacon.position = carrier.position;
  state.steps.clampShield(state, carrier.owner);
}

/** Brings the Beacon along if an entity that has just moved carries it. */
export function carryBeacon(state: State, mover: EntityState): void {
  if (state.beacon.carrier === mover) state.beacon.position = mover.position;
}

/** Whether one of a player's entities carries the Beacon. */
export function holdsBeacon(state: State, player: PlayerState): boolean {
  return state.beacon.carrier?.owner === player;
}

/** The most shield that a player's Core can have right now. */
export function shieldCap(state: State, player: PlayerState): number {
  const { parameters } = state;
  return state.steps.holdsBeacon(state, player) ? parameters.beaconShieldCap : parameters.shieldCap;
}

/** Cuts a player's shield down to its cap. */
export function clampShield(state: State, player: PlayerState): void {
  const { core } = player;
  if (core !== undefined) core.shield = Math.min(core.shield, state.steps.shieldCap(state, player));
}
