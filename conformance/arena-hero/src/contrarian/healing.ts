import { cores, report, unitsDoing, type Board, type Piece } from './board.js';
import { same } from './grid.js';
import { isRestricted } from './migration.js';
import { maxHp } from './stats.js';

/** Resolves every `HEAL`, Units first. */
export function heal(board: Board): void {
  const { rules, choose } = board;
  for (const unit of unitsDoing(board, 'HEAL')) {
    const { core, resources } = unit.side;
    if (!core) continue;
    const missing = maxHp(rules, unit.type) - unit.hp;
    const holds = {
      'hp-full': missing === 0,
      'not-at-own-core': !same(core.at, unit.at),
      'core-moving': isRestricted(board, core, 'heal'),
      'insufficient-resources': resources === 0,
    };
    settle(unit, missing, choose.reason('unit-heal-failure-reason', holds, unit.id));
  }
  for (const core of cores(board)) {
    if (core.action.type !== 'HEAL' || core.busy) continue;
    const missing = rules.coreHp - core.hp;
    const holds = { 'hp-full': missing === 0, 'insufficient-resources': core.side.resources === 0 };
    settle(core, missing, choose.reason('core-heal-failure-reason', holds, core.id));
  }
}

function settle(piece: Piece, missing: number, reason: string | undefined): void {
  if (reason) {
    report(piece, `${piece.kind}_HEAL_FAILED`, { reason_code: reason });
    return;
  }
  const amount = Math.min(missing, piece.side.resources);
  piece.hp += amount;
  piece.side.resources -= amount;
  report(piece, `${piece.kind}_HEAL_SUCCEEDED`, { values: { amount, hp: piece.hp, cost: amount } });
}
