import { fleet, report, type Board, type CorePiece, type Side } from './board.js';
import { storageFor } from './stats.js';

export function capacityOf(board: Board, side: Side): number {
  return storageFor(board.rules, fleet(board, side).length);
}

/** Destroys what no longer fits after one Unit's death. */
export function trimInventory(board: Board, side: Side, phase: string): void {
  if (!board.rules.storageLimit || !side.core) return;
  const capacity = capacityOf(board, side);
  const amount = Math.max(0, side.resources - capacity);
  side.resources -= amount;
  side.core.trims.push({ phase, amount, capacity, at: side.core.at });
}

/** Cuts down the inventories that came from before the limit, if this is the moment for it. */
export function trimInherited(board: Board, moment: 'before-upkeep' | 'after-upkeep'): void {
  for (const side of board.rules.inheritedStores ? board.sides : []) {
    const due = board.choose.reading('inherited-excess', side.id) === moment;
    if (due && side.resources > capacityOf(board, side)) trimInventory(board, side, moment);
  }
}

/** Reports a Core's trims. It runs last, since their grouping and the Core's fate both matter. */
export function reportOverflow({ choose }: Board, core: CorePiece): void {
  if (core.trims.length === 0) return;
  if (core.side.core !== core && !choose.sends('overflow-event-of-dead-core', core.id)) return;
  const grouping = choose.reading('overflow-events', core.id);
  let amount = 0;
  core.trims.forEach((trim, index) => {
    amount += trim.amount;
    const next = core.trims[index + 1];
    if (
      next &&
      (grouping === 'per-tick' || (grouping === 'per-phase' && next.phase === trim.phase))
    )
      return;
    if (amount > 0 || choose.sends('zero-overflow-event', core.id, index)) {
      report(core, 'CORE_RESOURCE_OVERFLOW_DESTROYED', {
        position: grouping === 'per-tick' ? core.at : trim.at,
        values: { amount, capacity: trim.capacity },
      });
    }
    amount = 0;
  });
}

/** Hands a dead Core's inventory to the attacker that `damage` ranks first. */
export function loot(board: Board, victim: CorePiece, damage: ReadonlyMap<Side, number>): void {
  const most = Math.max(...damage.values());
  const winner = board.sides.find((side) => damage.get(side) === most);
  if (!winner?.core || winner.core.hp === 0) return;
  const available = victim.side.resources;
  const capacity = capacityOf(board, winner);
  const room = capacity - winner.resources;
  const amount = Math.min(available, room);
  winner.resources += amount;
  if (available === 0 && room > 0 && !board.choose.sends('zero-capture-event', victim.id)) return;
  report(winner.core, 'CORE_RESOURCES_CAPTURED', {
    target_id: victim.id,
    position: victim.at,
    values: {
      amount,
      available,
      destroyed: available - amount,
      ...(board.rules.storageLimit && { capacity }),
    },
  });
}
