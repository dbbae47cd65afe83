import type {
  CoreAction,
  Receipt,
  ReceiptDetail,
  ReceiptError,
  UnitAction,
  UnitType,
} from '@rulewright/spec-arena-hero/messages';
import { fleet, type Board, type Side } from './board.js';
import { isCanonicalUuid } from './ids.js';
import { isRecord, parseAction } from './parse-action.js';

/** The actions of one plan. They are well formed only if the plan was accepted. */
export interface Orders {
  units: Map<string, UnitAction>;
  core?: CoreAction;
}

interface Review {
  board: Board;
  side: Side;
  orders: Orders;
  malformed: boolean;
  mismatch: boolean;
  details: ReceiptDetail[];
}

const specialists = new Map<unknown, UnitType>([
  ['HARVEST', 'WORKER'],
  ['DEPOSIT', 'WORKER'],
  ['SWEEP', 'VANGUARD'],
  ['SHOOT', 'RANGER'],
]);

/** Static validation of one plan, which may be any JSON value. */
export function reviewPlan(
  board: Board,
  side: Side,
  plan: unknown,
): { receipt: Receipt; orders: Orders } {
  const orders: Orders = { units: new Map() };
  if (!isRecord(plan)) return { receipt: { accepted: false, error: 'INVALID_JSON' }, orders };
  const { tick, unit_actions: unitActions, core_action: coreAction } = plan;
  const malformed = Object.keys(plan).some(
    (key) => !['tick', 'unit_actions', 'core_action'].includes(key),
  );
  const review: Review = { board, side, orders, malformed, mismatch: false, details: [] };
  reviewTick(review, tick);
  reviewUnits(review, unitActions);
  reviewCore(review, coreAction);
  return { receipt: receiptOf(review), orders };
}

function reviewTick(review: Review, tick: unknown): void {
  const { board, side } = review;
  const notPositive = { reason: 'TICK_MUST_BE_POSITIVE' };
  if (tick === null) {
    if (board.choose.reading('null-required-field', side.id) === 'invalid-json')
      review.malformed = true;
    else review.details.push(notPositive);
  } else if (tick !== undefined && !isInt64(tick)) review.malformed = true;
  else if (tick !== undefined && tick > 0) review.mismatch = tick !== board.tick;
  else if (board.choose.reading('tick-below-one', side.id) === 'tick-mismatch')
    review.mismatch = true;
  else review.details.push(notPositive);
}

function isInt64(value: unknown): value is number {
  return typeof value === 'number' && Number.isInteger(value) && Math.abs(value) < 2 ** 63;
}

function reviewUnits(review: Review, actions: unknown): void {
  const { board, side } = review;
  if (actions === undefined) return;
  if (!isRecord(actions)) {
    review.malformed ||= actions !== null || board.choose.refuses('null-unit-actions', side.id);
    return;
  }
  const owned = fleet(board, side);
  for (const id of Object.keys(actions).sort()) {
    if (!isCanonicalUuid(id)) {
      review.malformed = true;
      continue;
    }
    const { action, malformed, reasons } = parseAction(board, 'UNIT', actions[id], id);
    const unit = owned.find((candidate) => candidate.id === id);
    const { type } = action;
    if (!unit) reasons.unshift('UNIT_NOT_OWNED');
    else if ((specialists.get(type) ?? unit.type) !== unit.type)
      reasons.push(`${unit.type}_CANNOT_${String(type)}`);
    review.malformed ||= malformed;
    review.details.push(
      ...toMention(board, reasons, id).map((reason) => ({ unit_id: id, reason })),
    );
    review.orders.units.set(id, action as UnitAction);
  }
}

function reviewCore(review: Review, raw: unknown): void {
  const { board, side } = review;
  if (raw === undefined) return;
  if (raw === null) {
    review.malformed ||= board.choose.refuses('null-core-action', side.id);
    return;
  }
  const { action, malformed, reasons } = parseAction(board, 'CORE', raw, side.id);
  review.malformed ||= malformed;
  review.details.push(...toMention(board, reasons, side.id).map((reason) => ({ reason })));
  review.orders.core = action as CoreAction;
}

function toMention(board: Board, reasons: string[], about: string): string[] {
  if (reasons.length < 2) return reasons;
  const distinct = [...new Set(reasons)];
  switch (board.choose.reading('reasons-per-object', about)) {
    case 'first':
      return distinct.slice(0, 1);
    case 'last':
      return distinct.slice(-1);
    case 'all':
      return distinct;
    case 'all-reversed':
      return distinct.reverse();
  }
}

function receiptOf({ board, side, orders, malformed, mismatch, details }: Review): Receipt {
  const error = board.choose.reason(
    'receipt-error',
    { 'invalid-json': malformed, 'tick-mismatch': mismatch, 'invalid-command': details.length > 0 },
    side.id,
  ) as ReceiptError | undefined;
  if (error === 'INVALID_COMMAND') return { accepted: false, error, details };
  if (error) return { accepted: false, error };
  const freedom = orders.core ? 'core-action-without-core' : 'empty-plan-without-core';
  if (side.core || !board.choose.refuses(freedom, side.id)) return { accepted: true };
  // The game has no code for this rejection, so an engine that makes it must coin one.
  return { accepted: false, error: 'INVALID_COMMAND', details: [{ reason: 'PLAYER_HAS_NO_CORE' }] };
}
