import type { Cell, UnitType } from '@rulewright/spec-arena-hero/messages';
import { holdsBeacon } from './beacon.js';
import { cores, fleet, occupants, report, type Board, type CorePiece, type Side } from './board.js';
import { newObjectId } from './ids.js';
import { maxHp, priceOf } from './stats.js';

/** Resolves every `SPAWN` and `REPAIR_SHIELD`. */
export function produce(board: Board): void {
  for (const core of cores(board)) {
    if (core.busy) continue;
    if (core.action.type === 'SPAWN') spawn(board, core, core.action.unit_type);
    if (core.action.type === 'REPAIR_SHIELD') repair(board, core);
  }
}

/** Puts a new Unit on the board, and gives its id. */
export function addUnit(board: Board, side: Side, type: UnitType, at: Cell): string {
  const id = newObjectId(board, side.id, type);
  const hp = maxHp(board.rules, type);
  board.pieces.push({ kind: 'UNIT', id, side, at, hp, type, cargo: 0, action: { type: 'WAIT' } });
  return id;
}

function spawn(board: Board, core: CorePiece, type: UnitType): void {
  const { side } = core;
  const limit = board.rules.cellCapacity;
  const cost = priceOf(board.rules, type, fleet(board, side).length);
  const reason = board.choose.reason(
    'spawn-failure-reason',
    {
      'cell-unit-limit': occupants(board, core.at).length >= limit,
      'insufficient-resources': side.resources < cost,
    },
    core.id,
  );
  if (reason) {
    const values: Record<string, number> =
      reason === 'CELL_UNIT_LIMIT' ? { limit } : { required: cost };
    report(core, 'CORE_SPAWN_FAILED', { reason_code: reason, values });
    return;
  }
  side.resources -= cost;
  const id = addUnit(board, side, type, core.at);
  report(core, 'CORE_SPAWN_SUCCEEDED', { target_id: id, values: { unit_type: type, cost } });
}

function repair(board: Board, core: CorePiece): void {
  const { side } = core;
  const cap = holdsBeacon(board, side) ? board.rules.beaconShieldCap : board.rules.shieldCap;
  const reason = board.choose.reason(
    'repair-failure-reason',
    { 'shield-full': core.shield >= cap, 'insufficient-resources': side.resources === 0 },
    core.id,
  );
  if (reason) {
    report(core, 'CORE_REPAIR_FAILED', { reason_code: reason });
    return;
  }
  side.resources--;
  core.shield++;
  report(core, 'CORE_REPAIR_SUCCEEDED', { values: { shield: core.shield, cost: 1 } });
}
