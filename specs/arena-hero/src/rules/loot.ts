import { ANYONE, Chapter } from '@rulewright/spec';
import type { Core } from '../messages/index.js';
import type { ArenaParameters } from '../parameters.js';
import type { ArenaTrace } from '../shapes.js';
import { byId } from '../state/geometry.js';
import type { Tick } from '../state/tick.js';
import type { Wound } from './damage.js';
import { about, optional, zeroEvents } from './events/notices.js';
import { capacityOf } from './storage.js';

export const chapter = new Chapter<ArenaParameters>({
  needs: ['combat', 'economy'],
  when: (p) => p.loot,
});

export const loot = chapter.clause({
  id: 'economy.loot',
  title: 'The killer takes the inventory',
  text: () => 'The inventory of a Core that is killed in combat goes to the player who killed it.',
  /** How much loot there is. */
  rule: (inventory: number): number => inventory,
});

const byPlayer = (shares: ReadonlyMap<string, number>): { id: string; damage: number }[] =>
  [...shares].map(([id, damage]) => ({ id, damage })).sort(byId);

export const lootWinner = chapter.clause({
  id: 'economy.loot-winner',
  title: 'The most damage wins the loot',
  text: () =>
    'Of several attackers, the loot goes to the player who dealt that Core the most damage in ' +
    'this Tick, or of equals the one with the lowest player UUID.',
  rule: (shares: ReadonlyMap<string, number>): string | undefined =>
    byPlayer(shares).sort((a, b) => b.damage - a.damage)[0]?.id,
  mistakes: {
    'ignores the damage': (shares) => byPlayer(shares)[0]?.id,
    'takes the highest UUID of equals': (shares) =>
      byPlayer(shares)
        .sort((a, b) => a.damage - b.damage)
        .at(-1)?.id,
  },
});

export const lootRoom = chapter.clause({
  id: 'economy.loot-room',
  title: 'Loot must fit in the store',
  when: (p) => p.storageLimit,
  text: () =>
    "Loot that does not fit in the winner's Core after combat is destroyed. Victims are taken in " +
    'order of player UUID.',
  /** What is stored. */
  rule: (available: number, room: number): number => Math.min(available, room),
  mistakes: { 'stores all of it': (available) => available },
});

export const lootDeadWinner = chapter.clause({
  id: 'economy.loot-dead-winner',
  title: 'No loot for the dead',
  text: () =>
    "If the winner's own Core dies in that combat, the loot is destroyed. Nobody else gets it.",
  /** Whether the loot is destroyed. */
  rule: (winnerDies: boolean): boolean => winnerDies,
});

const inventory = chapter.openPoint({
  id: 'open.loot-inventory',
  when: (p) => p.storageLimit,
  question: "Is a victim's inventory first cut down for its Units that died in the same combat?",
  readings: { whole: 'No.', trimmed: 'Yes.' },
});

/** Hands out the loot. The dead Units are off the board, and the dead Cores are still on it. */
export function handOutLoot(dead: readonly Wound[], tick: Tick, trace: ArenaTrace): void {
  const { board } = tick;
  const inOrder = dead.toSorted((a, b) => byId(board.ownerOf(a.victim), board.ownerOf(b.victim)));
  for (const { victim, shares } of inOrder) {
    if (victim.kind !== 'CORE') continue;
    const core = board.coreOf(trace.decide(lootWinner, shares) ?? '');
    if (!core) continue;
    const winner = board.ownerOf(core);
    const lost = trace.decide(
      lootDeadWinner,
      dead.some((one) => one.victim === core),
    );
    const stored = lost ? board.ownerOf(victim).resources : inventoryOf(victim, tick, trace);
    const available = trace.decide(loot, stored);
    const capacity = capacityOf(winner.id, tick, trace);
    const amount = trace.decide(lootRoom, available, capacity - winner.resources);

    const deciding = [
      loot,
      shares.size > 1 && lootWinner,
      amount < available && lootRoom,
      lost && lootDeadWinner,
    ];
    for (const clause of available > 0 ? deciding.filter((one) => one !== false) : []) {
      for (const player of shares.keys()) trace.cite(clause, player, 'resources');
      if (clause === lootWinner || clause === lootDeadWinner)
        trace.cite(clause, victim.id, 'loot event');
    }
    trace.cite(lost ? lootDeadWinner : loot, ANYONE, 'resources');
    if (lost) continue;

    winner.resources += amount;
    const event = about(core, 'CORE_RESOURCES_CAPTURED', {
      target_id: victim.id,
      position: victim.position,
      values: { amount, available, destroyed: available - amount, capacity },
    });
    tick.tell(winner.id, available === 0 ? optional(zeroEvents, event, trace) : event);
  }
}

function inventoryOf(victim: Core, tick: Tick, trace: ArenaTrace): number {
  const { resources } = tick.board.ownerOf(victim);
  const capacity = capacityOf(victim.owner_id, tick, trace);
  const trimmed = resources > capacity && trace.choose(inventory, victim.id) === 'trimmed';
  return trimmed ? capacity : resources;
}
