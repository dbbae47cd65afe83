import { ANYONE, Chapter } from '@rulewright/spec';
import { send, silentOr, tell } from './events/expectation.js';
import { about } from './events/failure.js';
import { byId } from '../state/geometry.js';
import type { ArenaParameters } from '../parameters.js';
import type { ArenaTrace } from '../shapes.js';
import type { Tick } from '../state/tick.js';
import type { Core } from '../messages/index.js';
import type { Wound } from './damage.js';
import { capacityOf } from './storage.js';
import { zeroEvents } from './zero-events.js';

export const chapter = new Chapter<ArenaParameters>({
  needs: ['combat', 'economy'],
  when: (p) => p.loot,
});

export const lootRule = chapter.clause({
  id: 'economy.loot',
  text: () => 'The inventory of a Core that is killed in combat goes to the player who killed it.',
});

export const winner = chapter.clause({
  id: 'economy.loot-winner',
  text: () =>
    'Of several attackers, the loot goes to the player who dealt that Core the most damage in ' +
    'this Tick, or of equals the one with the lowest player UUID.',
  rule: (shares: ReadonlyMap<string, number>): string | undefined =>
    [...shares]
      .map(([id, damage]) => ({ id, damage }))
      .sort((a, b) => b.damage - a.damage || byId(a, b))[0]?.id,
});

export const room = chapter.clause({
  id: 'economy.loot-room',
  when: (p) => p.storageLimit,
  text: () =>
    "Loot that does not fit in the winner's Core after combat is destroyed. Victims are taken in " +
    'order of player UUID.',
});

const deadWinner = chapter.clause({
  id: 'economy.loot-dead-winner',
  text: () =>
    "If the winner's own Core dies in that combat, the loot is destroyed. Nobody else gets it.",
});

const inventory = chapter.openPoint({
  id: 'open.loot-inventory',
  when: (p) => p.storageLimit,
  question: "Is a victim's inventory first cut down for its Units that died in the same combat?",
  readings: { whole: 'No.', trimmed: 'Yes.' },
});

/** Hands out the loot. The dead Units are off the board, and the dead Cores are still on it. */
export function plunder(dead: readonly Wound[], tick: Tick, trace: ArenaTrace): void {
  const byPlayer = (a: Wound, b: Wound): number =>
    byId({ id: a.victim.owner_id }, { id: b.victim.owner_id });
  for (const { victim, shares } of dead.toSorted(byPlayer)) {
    if (victim.kind === 'CORE') capture(victim, shares, tick, trace);
  }
}

function capture(
  victim: Core,
  shares: ReadonlyMap<string, number>,
  tick: Tick,
  trace: ArenaTrace,
): void {
  const { board } = tick;
  const core = board.coreOf(trace.decide(winner, shares) ?? '');
  if (!core) return;
  const taker = board.ownerOf(core);
  const available =
    core.hp > 0 ? inventoryOf(victim, tick, trace) : board.ownerOf(victim).resources;
  const capacity = capacityOf(taker.id, tick, trace);
  const amount = Math.min(available, capacity - taker.resources);

  const special = [
    shares.size > 1 && winner,
    amount < available && room,
    core.hp === 0 && deadWinner,
  ];
  for (const clause of available > 0 ? [lootRule, ...special] : []) {
    if (!clause) continue;
    for (const player of shares.keys()) trace.cite(clause, player, 'resources');
    if (clause === winner || clause === deadWinner) trace.cite(clause, victim.id, 'loot event');
  }
  trace.cite(core.hp === 0 ? deadWinner : lootRule, ANYONE, 'resources');
  if (core.hp === 0) return;

  taker.resources += amount;
  const limited = trace.parameters.storageLimit && { capacity };
  const values = { amount, available, destroyed: available - amount, ...limited };
  const more = { target_id: victim.id, position: victim.position, values };
  const ways = send(about(core, 'CORE_RESOURCES_CAPTURED', more));
  tell(tick, trace, taker.id, available > 0 ? ways : silentOr(zeroEvents, ways));
}

function inventoryOf(victim: Core, tick: Tick, trace: ArenaTrace): number {
  const { resources } = tick.board.ownerOf(victim);
  const capacity = capacityOf(victim.owner_id, tick, trace);
  const trimmed = resources > capacity && trace.choose(inventory, victim.id) === 'trimmed';
  return trimmed ? capacity : resources;
}
