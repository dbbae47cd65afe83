import { sameCell } from '../state/cells.js';
import { Grid } from '../state/grid.js';
import type { EntityState, State } from '../state/state.js';
import { occupantsWho } from '../state/tiles.js';
import type { Intent, MoveFailure } from './movement.js';

/** Fails every claim on a cell that more than one player claims. */
export function failContested(state: State, claims: readonly Intent[]): void {
  for (const rivals of byDestination(claims).values()) {
    if (!state.steps.isContested(state, rivals)) continue;
    for (const intent of rivals) intent.failure ??= 'MOVE_CONTESTED';
  }
}

/** Whether the claims on one cell cancel each other. */
export function isContested(_state: State, claims: readonly Intent[]): boolean {
  return claims.some((claim) => claim.mover.owner !== claims[0]?.mover.owner);
}

/** Fails the claims that would cross an edge against a claim that they may not pass. */
export function failSwaps(state: State, claims: readonly Intent[]): void {
  const claimsOn = byDestination(claims);
  for (const claim of claims) {
    const blocked = claimsOn
      .get(claim.from[0], claim.from[1])
      ?.some(
        ({ from, mover }) =>
          sameCell(from, claim.to) && !state.steps.maySwap(state, claim.mover, mover),
      );
    if (blocked) claim.failure ??= 'MOVE_SWAP_BLOCKED';
  }
}

/** Whether two entities may pass each other on one edge. */
export function maySwap(_state: State, one: EntityState, other: EntityState): boolean {
  return one.owner === other.owner;
}

/**
 * Assumes that the intents still standing succeed, and fails those that find no room until the
 * rest fit. Chains and cycles need no case of their own: they go through unless a failure reaches
 * them.
 */
export function settleMoves(state: State, intents: readonly Intent[]): void {
  const standing = intents.filter((intent) => intent.failure === undefined);
  for (const { mover } of standing) mover.leaving = true;
  const entrantsAt = byDestination(standing);

  // A cell comes up again only when one of its occupants turns out to stay, so this is linear.
  const pending = entrantsAt.values();
  for (let entrants = pending.pop(); entrants !== undefined; entrants = pending.pop()) {
    let rank = 0;
    for (const intent of state.steps.rankEntrants(state, entrants)) {
      const stayers = occupantsWho(state, intent.to, stays);
      const failure = state.steps.entryFailure(state, intent, rank++, stayers);
      if (failure === undefined) continue;
      // The latest visit knows the most, so its reason does not depend on the order of visits.
      intent.failure = failure;
      if (stays(intent.mover)) continue;
      intent.mover.leaving = false;
      const followers = entrantsAt.get(intent.from[0], intent.from[1]);
      if (followers !== undefined) pending.push(followers);
    }
  }
  for (const { mover } of standing) mover.leaving = false;
}

/** The order in which the entrants of one cell get its slots. They come in order of id. */
export function rankEntrants(_state: State, entrants: readonly Intent[]): readonly Intent[] {
  return entrants;
}

/** Why an entrant with `rank` others ahead of it cannot join those who stay on its destination. */
export function entryFailure(
  state: State,
  intent: Intent,
  rank: number,
  stayers: readonly EntityState[],
): MoveFailure | undefined {
  if (stayers.some((each) => each.owner !== intent.mover.owner)) return 'MOVE_DESTINATION_OCCUPIED';
  return stayers.length + rank >= state.parameters.cellCapacity ? 'CELL_UNIT_LIMIT' : undefined;
}

function stays(entity: EntityState): boolean {
  return !entity.leaving;
}

function byDestination(intents: readonly Intent[]): Grid<Intent[]> {
  const groups = new Grid<Intent[]>(intents.length);
  for (const intent of intents) {
    const group = groups.open(intent.to, () => [intent]);
    if (group[0] !== intent) group.push(intent);
  }
  return groups;
}
