import { same, type Taken, taking } from '@rulewright/spec';
import type { EventBody } from '../../messages/index.js';
import { zeroEvents } from '../../rules/events/notices.js';
import { overflowEventOf, overflowGrouping, totalOf } from '../../rules/storage.js';
import type { Tick } from '../../state/tick.js';

/** The reading under which these events report a Core's overflow in other parts, if they do. */
export function regrouped(
  events: readonly EventBody[],
  coreId: string,
  tick: Tick,
): Taken | undefined {
  const core = tick.firstCores.find(({ id }) => id === coreId) ?? tick.board.entities.get(coreId);
  if (core?.kind !== 'CORE') return undefined;
  const overflows = tick.overflows.get(coreId) ?? [];
  const died = tick.defeated.has(core.owner_id);
  const cells = [core, ...overflows].map(({ position }) => position);
  const parts = events.map((event) => ({
    event,
    amount: Number(event.values?.amount),
    capacity: Number(event.values?.capacity),
  }));
  const truthful = parts.every(
    ({ event, amount, capacity }) =>
      amount >= 0 &&
      cells.some((position) =>
        same(event, overflowEventOf(core, { amount, capacity, position })),
      ) &&
      (died || amount === 0 || overflows.some((one) => one.capacity === capacity)),
  );
  if (!truthful || (!died && totalOf(parts) !== totalOf(overflows))) return undefined;
  const hasZero = parts.some(({ amount }) => amount === 0);
  return hasZero ? taking(zeroEvents, 'sent') : taking(overflowGrouping, 'otherwise');
}
