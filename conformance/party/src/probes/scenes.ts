import type { Cell, Character, Creature, Start } from '@rulewright/spec-party';
import type { Seat } from './table.js';

/** Long enough for any probe. A combat that is left behind is then played to its end by timeouts. */
const UNHURRIED = 300_000;

function creature(id: string, hp: number, position: Cell): Creature {
  const stats = { str: 10, dex: 10, con: 10, int: 10, wis: 10, cha: 10 };
  return { id, name: id, stats, ac: 5, hp, maxHp: hp, position };
}

/** Heroes of the probes' own, so that no stored character is touched. None of them can fall. */
function heroes(seats: readonly Seat[]): Character[] {
  return seats.map(({ id }, n) => ({
    ...creature(`probe-hero-${n + 1}`, 900, { x: 0, y: 2 * n }),
    playerId: id,
  }));
}

/** The only enemy is far off and cannot move, so that nothing happens but what a probe does. */
export function standoff(seats: readonly Seat[], defaultTurnTimeoutMs = UNHURRIED): Start {
  const rat = { ...creature('probe-rat', 1, { x: 40, y: 0 }), movementPerTurn: 0 };
  return {
    locationId: 'rulewright-probe',
    players: heroes(seats),
    mobs: [rat],
    defaultTurnTimeoutMs,
  };
}

/** One rat is next to both heroes, and any others come running. */
export function brawl(seats: readonly Seat[], ...hps: number[]): Start {
  const mobs = hps.map((hp, n) => creature(`probe-rat-${n + 1}`, hp, { x: 5 * n, y: 1 - n }));
  return { ...standoff(seats), mobs };
}
