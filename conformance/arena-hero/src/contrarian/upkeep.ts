import { cores, fleet, report, type Board, type CorePiece, type UnitPiece } from './board.js';
import { damageCore, reportHarm } from './damage.js';
import { destroyCore, removeUnit } from './removal.js';
import { upkeepFor } from './stats.js';

/** Charges each Core for its fleet, and damages it or its Units by what it cannot pay. */
export function chargeUpkeep(board: Board): void {
  for (const core of cores(board)) {
    const { side } = core;
    const { due } = upkeepFor(board.rules, fleet(board, side).length);
    const paid = Math.min(due, side.resources);
    const deficit = due - paid;
    side.resources -= paid;
    if (due > 0 || board.choose.sends('zero-upkeep-event', core.id)) {
      report(core, 'UPKEEP_PAID', { values: { due, paid, deficit } });
    }
    if (board.rules.upkeepHurtsUnits) starveFleet(board, core, deficit);
    else if (deficit > 0) damageCore(board, core, deficit, []);
    if (core.hp > 0) continue;
    core.starved = true;
    destroyCore(board, core, 'UPKEEP_DEFICIT');
  }
}

/** Takes one HP at a time from the farthest Unit that is neither spared nor dead. */
function starveFleet(board: Board, core: CorePiece, deficit: number): void {
  if (deficit === 0) return;
  const away = ({ at }: UnitPiece): number =>
    Math.abs(at[0] - core.at[0]) + Math.abs(at[1] - core.at[1]);
  const units = fleet(board, core.side);
  const lowestSpared = board.choose.reading('spared-among-equals', core.id) === 'lowest-ids';
  const spared = (lowestSpared ? units : units.toReversed())
    .toSorted((a, b) => away(a) - away(b))
    .slice(0, board.rules.upkeepSparedUnits);
  const losses = new Map<UnitPiece, number>();
  for (let point = 0; point < deficit; point++) {
    const open = units.filter((unit) => unit.hp > 0 && !spared.includes(unit));
    const farthest = Math.max(...open.map(away));
    const victim = open.find((unit) => away(unit) === farthest);
    if (!victim) break;
    victim.hp--;
    losses.set(victim, (losses.get(victim) ?? 0) + 1);
  }
  for (const [unit, damage] of losses) {
    reportHarm(board, unit, [], {
      event_type: 'UNIT_DAMAGED',
      reason_code: 'UPKEEP_DEFICIT',
      values: { damage, hp: unit.hp },
    });
    if (unit.hp === 0) removeUnit(board, unit, 'alone');
  }
}
