import { same, type Taken, taking } from '@rulewright/spec';
import type { Core, EventBody } from '../../messages/index.js';
import { zeroEvents } from '../../rules/events/notices.js';
import { overflowEventOf, overflowGrouping, storage, totalOf } from '../../rules/storage.js';
import type { ArenaJudge } from '../answered.js';

/** The reading under which these events report a Core's overflow in other parts, if they do. */
export function regrouped(
  events: readonly EventBody[],
  coreId: string,
  judge: ArenaJudge,
): Taken | undefined {
  const { state: tick } = judge;
  const core = tick.firstCores.find(({ id }) => id === coreId) ?? tick.board.entities.get(coreId);
  if (core?.kind !== 'CORE') return undefined;
  const overflows = tick.overflows.get(coreId) ?? [];
  const lostWithCore = tick.lostInventories.get(coreId);
  const cells = [core, ...overflows].map(({ position }) => position);
  const parts = events.map((event) => ({
    event,
    amount: Number(event.values?.amount),
    capacity: Number(event.values?.capacity),
  }));
  const fits = (amount: number, capacity: number): boolean =>
    amount > 0 && lostWithCore === undefined
      ? overflows.some((one) => one.capacity === capacity)
      : amount >= 0 && couldHold(capacity, core, judge);
  const truthful = parts.every(
    ({ event, amount, capacity }) =>
      fits(amount, capacity) &&
      cells.some((position) => same(event, overflowEventOf(core, { amount, capacity, position }))),
  );
  // A Core that dies may report any part of what it lost.
  const beyond = totalOf(parts) - totalOf(overflows);
  if (!truthful || (lostWithCore === undefined ? beyond !== 0 : beyond > lostWithCore))
    return undefined;
  const hasZero = parts.some(({ amount }) => amount === 0);
  return hasZero ? taking(zeroEvents, 'sent') : taking(overflowGrouping, 'otherwise');
}

/** Whether a Core has this capacity with some part of its fleet, a Unit of this Tick included. */
function couldHold(capacity: number, { owner_id }: Core, judge: ArenaJudge): boolean {
  const own = judge.state.input.world.objects.filter((one) => one.owner_id === owner_id);
  const populations = Array.from({ length: own.length + 2 }, (_, population) => population);
  return populations.some((population) => judge.decide(storage, population) === capacity);
}
