import { cores, fleet, report, type Board } from './board.js';
import { damageCore } from './damage.js';
import { destroyCore } from './removal.js';
import { upkeepFor } from './stats.js';

/** Charges each Core for its fleet, and damages it by what it cannot pay. */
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
    if (deficit > 0) damageCore(board, core, deficit, []);
    if (core.hp > 0) continue;
    core.starved = true;
    destroyCore(board, core, 'UPKEEP_DEFICIT');
  }
}
