import { groundBeacon } from './beacon.js';
import {
  cores,
  fleet,
  report,
  unitsDoing,
  type Board,
  type CorePiece,
  type Piece,
  type Side,
  type UnitPiece,
} from './board.js';
import { reportHarm } from './damage.js';
import { keyOf } from './grid.js';
import { trimInventory } from './storage.js';

type Company = 'alone' | 'with-fleet';

function lift(board: Board, piece: Piece, company: Company): void {
  board.pieces = board.pieces.filter((other) => other !== piece);
  if (board.beacon.carrier !== piece) return;
  groundBeacon(board, piece);
  if (company === 'alone' || board.choose.sends('fleet-beacon-event', piece.id))
    report(piece, 'BEACON_DROPPED_ON_DEATH');
}

/** Takes a Unit off the board, leaving behind what it carried. */
export function removeUnit(board: Board, unit: UnitPiece, company: Company): void {
  const { rules, choose, piles } = board;
  lift(board, unit, company);
  if (!rules.cargoPiles || unit.type !== 'WORKER') return;
  const key = keyOf(unit.at);
  if (unit.cargo > 0)
    piles.set(key, { position: unit.at, amount: (piles.get(key)?.amount ?? 0) + unit.cargo });
  if (unit.cargo === 0 && !choose.sends('zero-cargo-event', unit.id)) return;
  if (company === 'with-fleet' && !choose.sends('fleet-cargo-event', unit.id)) return;
  report(unit, 'WORKER_CARGO_DROPPED', { values: { amount: unit.cargo } });
}

/** Takes a Core off the board with its fleet and inventory, and sets its owner waiting. */
export function destroyCore(
  board: Board,
  core: CorePiece,
  reason: 'ATTACK' | 'UPKEEP_DEFICIT' | 'SELF_DESTRUCT',
  attackers: readonly Side[] = [],
): void {
  const { choose } = board;
  const { side } = core;
  const named = reason === 'ATTACK' && choose.sends('destroyer-names', core.id);
  reportHarm(board, core, attackers, {
    event_type: 'CORE_DESTROYED',
    reason_code: reason,
    ...(named && { values: { destroyed_by: namesOf(board, core, attackers) } }),
  });
  for (const unit of fleet(board, side)) {
    if (reason === 'SELF_DESTRUCT' && choose.sends('fleet-self-destruct-event', unit.id))
      report(unit, 'UNIT_SELF_DESTRUCTED');
    removeUnit(board, unit, 'with-fleet');
  }
  lift(board, core, 'alone');
  side.core = undefined;
  side.resources = 0;
  side.respawnAt = firstAttempt(board, side);
}

function namesOf({ choose }: Board, core: CorePiece, attackers: readonly Side[]): string[] {
  const names = attackers.map((side) => side.username);
  switch (choose.reading('destroyer-order', core.id)) {
    case 'by-name':
      return names.sort();
    case 'by-name-reversed':
      return names.sort().reverse();
    case 'by-player-id':
      return names;
  }
}

function firstAttempt({ rules, tick, choose }: Board, side: Side): number {
  const exact = tick + rules.respawnDelay;
  if (!Number.isSafeInteger(exact))
    throw new Error(`Impossible input: the wait from Tick ${tick} ends beyond the safe integers.`);
  const mayBeLonger = rules.respawnDelay > 0 && exact < Number.MAX_SAFE_INTEGER;
  return mayBeLonger && choose.reading('respawn-wait', side.id) === 'one-tick-longer'
    ? exact + 1
    : exact;
}

export function selfDestructUnits(board: Board): void {
  for (const unit of unitsDoing(board, 'SELF_DESTRUCT')) {
    report(unit, 'UNIT_SELF_DESTRUCTED');
    removeUnit(board, unit, 'alone');
    trimInventory(board, unit.side, 'self-destruct');
  }
}

export function selfDestructCores(board: Board): void {
  for (const core of cores(board)) {
    if (core.action.type === 'SELF_DESTRUCT') destroyCore(board, core, 'SELF_DESTRUCT');
  }
}
