import { Chapter, type Clause, groupBy } from '@rulewright/spec';
import type { Core, EventBody } from '../messages/index.js';
import type { ArenaParameters } from '../parameters.js';
import type { ArenaPhase, ArenaTrace } from '../shapes.js';
import { sharesCells } from '../state/stats.js';
import type { Overflow, Tick } from '../state/tick.js';
import { about, optional, zeroEvents } from './events/notices.js';
import { allLegal } from './legal.js';
import { leastOverflow } from './overflow.js';

export const chapter = new Chapter<ArenaParameters>({
  needs: ['economy'],
  when: (p) => p.storageLimit,
});

export const storage = chapter.clause({
  id: 'economy.storage',
  title: 'How much a Core stores',
  text: (p) =>
    `A Core stores ${p.storagePerUnit} for each of its owner's Units` +
    (p.storageFloor > 0 ? `, and at least ${p.storageFloor}` : '') +
    '. A Worker keeps what does not fit.',
  rule: (population: number, p: ArenaParameters): number =>
    p.storageLimit ? Math.max(p.storageFloor, p.storagePerUnit * population) : Infinity,
  legal: ({ parameters: p }) =>
    allLegal(
      'No store holds less than nothing.',
      p.storageFloor === 0 && 'reads storageFloor too low',
    ),
});

export const overflow = chapter.clause({
  id: 'economy.overflow',
  title: 'Losing Units shrinks the store',
  when: (p) => leastOverflow(p) !== undefined,
  text: () => 'When a player loses Units, what no longer fits in the Core is destroyed at once.',
  /** What is destroyed. */
  rule: (resources: number, capacity: number): number => Math.max(0, resources - capacity),
});

export const inheritedStore = chapter.clause({
  id: 'economy.inherited-store',
  title: 'Old hoards are cut down',
  needs: ['upgrade'],
  when: (p) => p.inheritedStores,
  echoOf: ['economy.storage'],
  text: () =>
    'An inventory from before the limit may be above it. The first Tick destroys the excess, ' +
    'before anything moves.',
  /** Whether such a store is cut down, although no Unit has died. */
  rule: (_core: Core): boolean => true,
});

const inheritedTiming = chapter.openPoint({
  id: 'open.inherited-store',
  needs: ['upgrade'],
  when: (p) => p.inheritedStores,
  question: 'Is an inventory from before the limit cut down before upkeep is paid, or after?',
  readings: { before: 'Before.', after: 'After.' },
});

export const overflowGrouping = chapter.openPoint({
  id: 'open.overflow-events',
  needs: ['events'],
  question: 'How is an overflow split into events?',
  readings: {
    'by-phase': 'One for each phase.',
    otherwise:
      'One for each death, or one for the Tick. A Core that dies may report any part of what it lost, or none.',
  },
});

export function capacityOf(playerId: string, { board }: Tick, trace: ArenaTrace): number {
  return trace.decide(storage, board.population(playerId));
}

/** Whether a player with these resources is at the store's limit, or would be without its floor. */
export function nearlyFull(id: string, resources: number, tick: Tick, trace: ArenaTrace): boolean {
  const { storageLimit, storagePerUnit } = trace.parameters;
  return storageLimit && resources > 0 && resources >= storagePerUnit * tick.board.population(id);
}

/** Destroys what a Core can no longer store, as after the death of one of its Units. */
export function trimStore(
  core: Core,
  tick: Tick,
  trace: ArenaTrace,
  cause: Clause<ArenaParameters> = overflow,
): void {
  if (!trace.parameters.storageLimit) return;
  const player = tick.board.ownerOf(core);
  const capacity = capacityOf(player.id, tick, trace);
  const amount = trace.decide(overflow, player.resources, capacity);
  player.resources -= amount;
  // Where no Worker can reach its Core, the limit shows only here.
  if (!sharesCells(trace.parameters)) trace.cite(storage, player.id);
  if (amount > 0 || nearlyFull(player.id, player.resources, tick, trace)) {
    trace.cite(cause, player.id, 'resources', 'newcomers');
  }
  const lost = { capacity, amount, position: core.position, at: trace.now() };
  tick.overflows.set(core.id, [...(tick.overflows.get(core.id) ?? []), lost]);
}

/** The phase that cuts inherited stores down, on one side of upkeep. */
export const inheritedStoresPhase = (side: 'before' | 'after'): ArenaPhase => ({
  id: `inherited-stores-${side}-upkeep`,
  when: (p) => p.storageLimit && p.inheritedStores,
  run(tick, trace) {
    for (const core of tick.board.livingCores()) {
      const { id, resources } = tick.board.ownerOf(core);
      if (resources <= capacityOf(id, tick, trace) || !trace.decide(inheritedStore, core)) continue;
      if (side === 'before' && trace.choose(inheritedTiming, id) === 'after') continue;
      trimStore(core, tick, trace, inheritedStore);
      trace.cite(inheritedStore, core.id, 'shield', 'hp');
    }
  },
});

/** Overflow is reported once all is known, because an engine may sum it up for the whole Tick. */
export const reportOverflowPhase: ArenaPhase = {
  id: 'report-overflow',
  when: (p) => p.storageLimit,
  run(tick, trace) {
    for (const core of new Set([...tick.firstCores, ...tick.board.livingCores()])) {
      const losses = (tick.overflows.get(core.id) ?? []).filter(({ amount }) => amount > 0);
      const events = [...groupBy(losses, ({ at }) => at.phase).values()].map((inPhase) =>
        overflowEventOf(core, { ...(inPhase.at(-1) as Overflow), amount: totalOf(inPhase) }),
      );
      if (losses[0]) tick.tell(core.owner_id, () => events, losses[0].at);
      else {
        const capacity = capacityOf(core.owner_id, tick, trace);
        const nothing = overflowEventOf(core, { amount: 0, capacity, position: core.position });
        tick.tell(core.owner_id, optional(zeroEvents, nothing, trace));
      }
    }
  },
};

export function overflowEventOf(core: Core, lost: Omit<Overflow, 'at'>): EventBody {
  const { amount, capacity, position } = lost;
  return about(core, 'CORE_RESOURCE_OVERFLOW_DESTROYED', {
    position,
    values: { amount, capacity },
  });
}

export function totalOf(losses: readonly { amount: number }[]): number {
  return losses.reduce((sum, { amount }) => sum + amount, 0);
}
