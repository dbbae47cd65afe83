import { holdsBeacon } from './beacon.js';
import { isResource, report, unitsDoing, type Board, type UnitPiece } from './board.js';
import { keyOf, same } from './grid.js';
import { isRestricted } from './migration.js';
import { capacityOf } from './storage.js';

/** Resolves every `HARVEST`. */
export function harvest(board: Board): void {
  // Eligibility is settled first, or the second Worker on a used-up point would seem to be off it.
  const attempts = unitsDoing(board, 'HARVEST').map((worker) => ({
    worker,
    unfit: board.choose.reason(
      'harvest-failure-reason',
      { 'not-resource-cell': !isResource(board, worker.at), 'cargo-full': worker.cargo > 0 },
      worker.id,
    ),
  }));
  const worked = new Set<string>();
  for (const { worker, unfit } of attempts) {
    const key = keyOf(worker.at);
    const reason = unfit ?? (worked.has(key) ? 'RESOURCE_DEPLETED' : undefined);
    if (reason) {
      report(worker, 'HARVEST_FAILED', { reason_code: reason });
      continue;
    }
    if (board.rules.finiteResources) worked.add(key);
    load(board, worker, key);
  }
}

function load(board: Board, worker: UnitPiece, key: string): void {
  const { rules, choose } = board;
  const pile = board.piles.get(key);
  const boosted =
    pile && choose.reading('pile-bonus', worker.id) === 'carrier-only'
      ? board.beacon.carrier === worker
      : holdsBeacon(board, worker.side);
  const amount = Math.min(
    boosted ? rules.beaconHarvestYield : rules.harvestYield,
    pile?.amount ?? Infinity,
  );
  worker.cargo = amount;
  if (pile) {
    pile.amount -= amount;
    if (pile.amount === 0) board.piles.delete(key);
  } else if (rules.finiteResources) {
    board.points.delete(key);
    board.emptied.push(worker.at);
  }
  const source = pile ? 'DROPPED_CARGO' : 'RESOURCE_NODE';
  report(worker, 'HARVEST_SUCCEEDED', {
    values: rules.cargoPiles ? { amount, source } : { amount },
  });
  const bonus = amount - rules.harvestYield;
  if (bonus > 0 && (!pile || choose.sends('pile-bonus-event', worker.id))) {
    report(worker, 'BEACON_HARVEST_BONUS', { values: { amount: bonus } });
  }
}

/** Resolves every `DEPOSIT`. */
export function deposit(board: Board): void {
  for (const worker of unitsDoing(board, 'DEPOSIT')) {
    const { side } = worker;
    const { core } = side;
    if (!core) continue;
    const capacity = capacityOf(board, side);
    const reason = board.choose.reason(
      'deposit-failure-reason',
      {
        'worker-empty': worker.cargo === 0,
        'core-not-present': !same(core.at, worker.at),
        'core-moving': isRestricted(board, core, 'deposit'),
        'core-resource-full': side.resources >= capacity,
      },
      worker.id,
    );
    if (reason) {
      const full = reason === 'CORE_RESOURCE_FULL';
      report(worker, 'DEPOSIT_FAILED', {
        reason_code: reason,
        ...((full || reason === 'CORE_MOVING') && { target_id: core.id }),
        ...(full && { values: { capacity } }),
      });
      continue;
    }
    const amount = Math.min(worker.cargo, capacity - side.resources);
    worker.cargo -= amount;
    side.resources += amount;
    report(worker, 'DEPOSIT_SUCCEEDED', {
      target_id: core.id,
      values: board.rules.storageLimit ? { amount, capacity, remaining: worker.cargo } : { amount },
    });
  }
}
