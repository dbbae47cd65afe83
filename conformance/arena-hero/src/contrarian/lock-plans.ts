import type { Receipt, Submission } from '@rulewright/spec-arena-hero/messages';
import { demandInside } from './audit.js';
import type { Board, Piece } from './board.js';
import { step } from './grid.js';
import { reviewPlan, type Orders } from './review-plan.js';

/** Answers each submission, and gives every object its effective action. */
export function lockPlans(board: Board, submissions: readonly Submission[]): Receipt[] {
  const slots = { AGENT: new Map<string, Orders>(), MANUAL: new Map<string, Orders>() };
  const receipts = submissions.map(({ player_id: playerId, source, plan }) => {
    const side = board.sides.find(({ id }) => id === playerId);
    if (!side) throw new Error(`There is no player ${playerId}.`);
    const { receipt, orders } = reviewPlan(board, side, plan);
    if (receipt.accepted) slots[source].set(playerId, orders);
    return receipt;
  });
  for (const piece of board.pieces) {
    for (const slot of [slots.AGENT, slots.MANUAL]) {
      const orders = slot.get(piece.side.id);
      if (piece.kind === 'CORE') piece.action = orders?.core ?? piece.action;
      else piece.action = orders?.units.get(piece.id) ?? piece.action;
    }
    auditReach(board, piece);
  }
  return receipts;
}

function auditReach({ bounds, rules }: Board, piece: Piece): void {
  const { action, at } = piece;
  if (action.type === 'SHOOT') demandInside("a shot's target", action.expected_cell, bounds);
  if (action.type === 'MOVE' || action.type === 'SWEEP' || action.type === 'START_MOVE') {
    demandInside(`the target of a ${action.type}`, step(at, action.direction), bounds);
  }
  if (piece.kind === 'UNIT' || !piece.migration) return;
  const destination = step(at, piece.migration.direction);
  demandInside("a migration's destination", destination, bounds);
  if (action.type === 'START_MOVE' && piece.migration.progress + 1 >= rules.migrationTicks) {
    demandInside(
      'the target of a START_MOVE on arrival',
      step(destination, action.direction),
      bounds,
    );
  }
}
