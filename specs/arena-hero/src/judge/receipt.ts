import { groupBy } from '@rulewright/spec';
import type { AnsweredReceipt, Receipt, ReceiptDetail } from '../messages/index.js';
import { detailOrder } from '../rules/plans/clauses.js';
import type { Flaw } from '../rules/plans/flaw.js';

const partOf = ({ unit_id, reason }: ReceiptDetail): string =>
  unit_id ?? (reason === 'TICK_MUST_BE_POSITIVE' ? 'tick' : 'core');

/** The most natural rejection of a plan with these flaws. */
export function rejection(flaws: readonly Flaw[]): Receipt {
  const natural = flaws.map(({ errors }) => errors[0]);
  if (natural.includes('INVALID_JSON')) return { accepted: false, error: 'INVALID_JSON' };
  if (natural.includes('TICK_MISMATCH')) return { accepted: false, error: 'TICK_MISMATCH' };
  const details = [...groupBy(flaws, ({ part }) => part)].map(([part, [first]]) => ({
    ...(part !== 'tick' && part !== 'core' && { unit_id: part }),
    reason: first?.reason ?? '',
  }));
  return { accepted: false, error: 'INVALID_COMMAND', details };
}

/** Whether only one rejection fits these flaws. */
export function rejectionIsFixed(flaws: readonly Flaw[]): boolean {
  const errors = new Set(flaws.flatMap((flaw) => flaw.errors));
  const parts = new Set(flaws.map(({ part }) => part));
  return errors.size === 1 && parts.size === flaws.length;
}

/** The id of the clause that a rejection breaks, if it does not fit the flaws. */
export function misfit(receipt: AnsweredReceipt, flaws: readonly Flaw[]): string | undefined {
  const fitting = flaws.filter(({ errors }) => errors.some((error) => error === receipt.error));
  if (fitting.length === 0) return flaws[0]?.clause.id;
  if (receipt.error !== 'INVALID_COMMAND') return undefined;

  const details = receipt.details ?? [];
  // The rules name no reason for a flaw that an engine may also let pass.
  if (fitting.some(({ excuse }) => excuse)) return undefined;
  const byPart = groupBy(fitting, ({ part }) => part);
  const untrue = details.find(
    (detail) => !byPart.get(partOf(detail))?.some(({ reason }) => reason === detail.reason),
  );
  const misplaced = untrue && fitting.some(({ reason }) => reason === untrue.reason);
  if (untrue && !misplaced) return (byPart.get(partOf(untrue)) ?? fitting)[0]?.clause.id;

  const order = [...byPart.keys()];
  const named = details.map((detail) => order.indexOf(partOf(detail)));
  const inOrder = named.every((index, i) => index >= (named[i - 1] ?? 0));
  // A flaw that another error fits too need not be among the details.
  const complete = fitting.every(
    ({ part, errors }) => errors.length > 1 || named.includes(order.indexOf(part)),
  );
  return !untrue && inOrder && complete && details.length > 0 ? undefined : detailOrder.id;
}
