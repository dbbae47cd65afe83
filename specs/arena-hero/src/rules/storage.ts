import { Chapter, groupBy, same, type Taken, taking } from '@rulewright/spec';
import { send, silentOr, tell } from './events/expectation.js';
import { leastOverflow } from './overflow.js';
import type { ArenaParameters } from '../parameters.js';
import type { ArenaPhase, ArenaTrace } from '../shapes.js';
import { sharesCells } from '../state/stats.js';
import type { Shrinkage, Tick } from '../state/tick.js';
import type { Cell, Core, EventBody, Player } from '../messages/index.js';
import { zeroEvents } from './zero-events.js';

export const chapter = new Chapter<ArenaParameters>({
  needs: ['economy'],
  when: (p) => p.storageLimit,
});

export const storage = chapter.clause({
  id: 'economy.storage',
  text: (p) =>
    `A Core stores ${p.storagePerUnit} for each of its owner's Units, and at least ` +
    `${p.storageFloor}. A Worker keeps what does not fit.`,
  rule: (population: number, p: ArenaParameters): number =>
    p.storageLimit ? Math.max(p.storageFloor, p.storagePerUnit * population) : Infinity,
});

const overflow = chapter.clause({
  id: 'economy.overflow',
  when: (p) => leastOverflow(p) !== undefined,
  text: () => 'When a player loses Units, what no longer fits in the Core is destroyed at once.',
});

const grouping = chapter.openPoint({
  id: 'open.overflow-events',
  needs: ['events'],
  question: 'How is an overflow split into events?',
  readings: {
    'by-phase': 'One for each phase.',
    otherwise: 'One for each death, or one for the Tick. A Core that dies may report any or none.',
  },
});

export function capacityOf(playerId: string, { board }: Tick, trace: ArenaTrace): number {
  return trace.decide(storage, board.population(playerId));
}

/** Whether the store's limit has a say in what a player holds, be it through its floor. */
export function nearlyFull({ id, resources }: Player, { board }: Tick, trace: ArenaTrace): boolean {
  const { storageLimit, storagePerUnit } = trace.parameters;
  return storageLimit && resources > 0 && resources >= storagePerUnit * board.population(id);
}

/** Destroys what a Core can no longer store, after one of its Units has died. */
export function trim(core: Core, tick: Tick, trace: ArenaTrace): void {
  if (!trace.parameters.storageLimit) return;
  const player = tick.board.ownerOf(core);
  const capacity = capacityOf(player.id, tick, trace);
  const amount = Math.max(0, player.resources - capacity);
  player.resources -= amount;
  // Where no Worker can reach its Core, the limit shows only here.
  if (!sharesCells(trace.parameters)) trace.cite(storage, player.id);
  if (nearlyFull(player, tick, trace)) trace.cite(overflow, player.id, 'resources');
  const shrinkage = { capacity, amount, position: core.position, at: trace.now() };
  tick.shrinkages.set(core.id, [...(tick.shrinkages.get(core.id) ?? []), shrinkage]);
}

/** Overflow is reported once all is known, because an engine may sum it up for the whole Tick. */
export const reportOverflow: ArenaPhase = {
  id: 'report-overflow',
  when: (p) => p.storageLimit,
  run(tick, trace) {
    for (const core of new Set([...tick.firstCores, ...tick.board.livingCores()])) {
      const shrinkages = tick.shrinkages.get(core.id) ?? [];
      const losses = shrinkages.filter(({ amount }) => amount > 0);
      const byPhase = [...groupBy(losses, ({ at }) => at.phase).values()].map((list) => {
        const { capacity, position } = list.at(-1) as Shrinkage;
        return overflowEvent(core, total(list), capacity, position);
      });
      const nothing = send(overflowEvent(core, 0, capacityOf(core.owner_id, tick, trace)));
      const ways = byPhase.length > 0 ? send(...byPhase) : silentOr(zeroEvents, nothing);
      const expectation = tell(tick, trace, core.owner_id, ways);
      expectation.at = losses[0]?.at ?? expectation.at;
      expectation.tolerates = (events) => regrouped(events, core, shrinkages, tick);
    }
  },
};

function overflowEvent(core: Core, amount: number, capacity: number, cell?: Cell): EventBody {
  return {
    event_type: 'CORE_RESOURCE_OVERFLOW_DESTROYED',
    actor_id: core.id,
    position: cell ?? core.position,
    values: { amount, capacity },
  };
}

function total(list: readonly { amount: number }[]): number {
  return list.reduce((sum, { amount }) => sum + amount, 0);
}

/** The reading under which these events report the same overflow, if there is one. */
function regrouped(
  events: EventBody[],
  core: Core,
  shrinkages: readonly Shrinkage[],
  tick: Tick,
): Taken[] | undefined {
  const died = tick.defeated.has(core.owner_id);
  const cells = [core.position, ...shrinkages.map(({ position }) => position)];
  const claims = events.map((event) => ({
    event,
    amount: Number(event.values?.amount),
    capacity: Number(event.values?.capacity),
  }));
  const truthful = claims.every(
    ({ event, amount, capacity }) =>
      amount >= 0 &&
      cells.some((cell) => same(event, overflowEvent(core, amount, capacity, cell))) &&
      (died || amount === 0 || shrinkages.some((one) => one.capacity === capacity)),
  );
  if (!truthful || (!died && total(claims) !== total(shrinkages))) return undefined;
  const zero = claims.some(({ amount }) => amount === 0);
  return [zero ? taking(zeroEvents, 'sent') : taking(grouping, 'otherwise')];
}
