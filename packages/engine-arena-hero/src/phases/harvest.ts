import { unitsDoing } from '../state/entities.js';
import { report } from '../state/events.js';
import type { State, Tile, UnitState } from '../state/state.js';
import { isResource, openTile } from '../state/tiles.js';

/** Phase: Workers load cargo. */
export function resolveHarvests(state: State): void {
  const crews = new Map<Tile, UnitState[]>();
  for (const worker of unitsDoing(state, 'HARVEST')) {
    const reason_code = state.steps.harvestFailure(state, worker);
    if (reason_code !== undefined) {
      report(state, worker, 'HARVEST_FAILED', { reason_code });
      continue;
    }
    const tile = openTile(state, worker.position);
    crews.set(tile, [...(crews.get(tile) ?? []), worker]);
  }
  for (const [tile, crew] of crews) state.steps.harvestTile(state, tile, crew);
}

/** Why a Worker is not eligible to harvest, if there is a reason. */
export function harvestFailure(state: State, worker: UnitState): string | undefined {
  if (worker.cargo > 0) return 'CARGO_FULL';
  return isResource(state, worker.position) ? undefined : 'NOT_RESOURCE_CELL';
}

/** Serves the eligible Workers of one cell, given in order of id. Only a bare, endless point serves all. */
export function harvestTile(state: State, tile: Tile, crew: readonly UnitState[]): void {
  const { steps } = state;
  const endless = tile.point && tile.pile === 0 && !state.parameters.finiteResources;
  for (const [rank, worker] of crew.entries()) {
    if (rank === 0 && tile.pile > 0) steps.harvestPile(state, tile, worker);
    else if (rank === 0 || endless) steps.harvestPoint(state, tile, worker);
    else report(state, worker, 'HARVEST_FAILED', { reason_code: 'RESOURCE_DEPLETED' });
  }
}

/** Loads a Worker from a pile, which leaves any point beneath it alone. */
export function harvestPile(state: State, tile: Tile, worker: UnitState): void {
  const amount = Math.min(tile.pile, state.steps.harvestYield(state, worker));
  tile.pile -= amount;
  load(state, worker, amount, 'DROPPED_CARGO');
}

/** Loads a Worker from a natural point. */
export function harvestPoint(state: State, tile: Tile, worker: UnitState): void {
  if (state.parameters.finiteResources) tile.point = false;
  load(state, worker, state.steps.harvestYield(state, worker), 'RESOURCE_NODE');
}

/** The most that a Worker takes in one harvest. */
export function harvestYield(state: State, worker: UnitState): number {
  const { parameters } = state;
  const boosted = state.steps.holdsBeacon(state, worker.owner);
  return boosted ? parameters.beaconHarvestYield : parameters.harvestYield;
}

function load(state: State, worker: UnitState, amount: number, source: string): void {
  worker.cargo += amount;
  // Without piles there is only one source, and the game does not name it.
  const values = { amount, ...(state.parameters.cargoPiles && { source }) };
  report(state, worker, 'HARVEST_SUCCEEDED', { values });
  const bonus = amount - state.parameters.harvestYield;
  if (bonus > 0) report(state, worker, 'BEACON_HARVEST_BONUS', { values: { amount: bonus } });
}
