import { Chapter, groupBy } from '@rulewright/spec';
import { send, silentOr, tell, under, type Way } from './events/expectation.js';
import type { ArenaParameters } from '../parameters.js';
import type { ArenaTrace } from '../shapes.js';
import type { Tick } from '../state/tick.js';
import type { Entity, Unit } from '../messages/index.js';
import { beaconShield } from './beacon.js';
import { damageCore, overkill } from './damage-core.js';
import { befalls } from './destruction.js';

export const chapter = new Chapter<ArenaParameters>({ needs: ['combat'] });

export const damageAdds = chapter.clause({
  id: 'combat.damage-adds',
  text: () => 'The damage of all attacks on one object adds up, and is dealt at once.',
});

const clampTiming = chapter.openPoint({
  id: 'open.shield-clamp',
  needs: ['beacon'],
  question: "The Beacon's carrier dies in the combat that hits its Core. When is the shield cut?",
  readings: { 'after-damage': 'After the damage.', 'before-damage': 'Before it.' },
});

const copies = chapter.openPoint({
  id: 'open.copies-to-attackers',
  needs: ['events'],
  question: "Do attackers also get their victim's `*_DAMAGED` and `CORE_DESTROYED`?",
  readings: { silent: 'No.', sent: 'Yes.' },
});

const fleetDamage = chapter.openPoint({
  id: 'open.fleet-damage',
  needs: ['events'],
  question: 'Does a Unit that is hit, and goes down with its Core, get `UNIT_DAMAGED`?',
  readings: { sent: 'Yes, with its real HP.', silent: 'No.', 'as-dead': 'Yes, with 0 HP.' },
});

/** All that was done to one object in combat. */
export interface Wound {
  victim: Entity;
  hits: number;
  damage: number;
  /** The damage by each attacking player. */
  shares: Map<string, number>;
}

export function woundsOf({ attacks }: Tick): Wound[] {
  const hits = attacks.flatMap(({ attacker, victims, damage }) =>
    victims.map((victim) => ({ victim, damage, player: attacker.owner_id })),
  );
  const sum = (list: { damage: number }[]): number => list.reduce((n, { damage }) => n + damage, 0);
  return [...groupBy(hits, ({ victim }) => victim)].map(([victim, list]) => ({
    victim,
    hits: list.length,
    damage: sum(list),
    shares: new Map([...groupBy(list, ({ player }) => player)].map(([id, own]) => [id, sum(own)])),
  }));
}

/** Tells a victim's owner, and allows its attackers to be told the same. */
export function tellVictim(wound: Wound, ways: Way[], tick: Tick, trace: ArenaTrace): void {
  tell(tick, trace, wound.victim.owner_id, ways);
  const copy = silentOr(
    copies,
    ways.filter(({ events }) => events.length > 0),
  );
  for (const player of wound.shares.keys()) {
    if (player !== wound.victim.owner_id) tell(tick, trace, player, copy);
  }
}

export function dealDamage(wounds: readonly Wound[], tick: Tick, trace: ArenaTrace): void {
  clampEarly(wounds, tick, trace);
  for (const { victim, hits } of wounds) {
    if (hits > 1) trace.cite(damageAdds, victim.id, 'hp', 'shield');
  }
  for (const wound of wounds) {
    if (wound.victim.kind !== 'CORE') continue;
    const { id } = wound.victim;
    tellVictim(wound, damageCore(wound.victim, wound.damage, 'ATTACK', trace), tick, trace);
    const wasRaised = (one: Entity): boolean =>
      one.kind === 'CORE' && one.id === id && one.shield > trace.parameters.shieldCap;
    if (tick.input.world.objects.some(wasRaised)) trace.cite(beaconShield, id, 'shield', 'hp');
  }
  for (const wound of wounds) {
    if (wound.victim.kind !== 'UNIT') continue;
    tellVictim(wound, damageUnit(wound.victim, wound.damage, tick), tick, trace);
  }
}

function damageUnit(unit: Unit, damage: number, { board }: Tick): Way[] {
  const before = unit.hp;
  unit.hp = Math.max(0, before - damage);
  const event = (total: number, hp: number): Way[] =>
    send(befalls(unit, 'UNIT_DAMAGED', 'ATTACK', { damage: total, hp }));
  const clamped = damage > before ? under(overkill, 'clamped', event(before, 0)) : [];
  const ways = [...event(damage, unit.hp), ...clamped];
  if (board.coreOf(unit.owner_id)?.hp !== 0) return ways;
  return [
    ...ways,
    ...under(fleetDamage, 'silent', send()),
    ...under(fleetDamage, 'as-dead', event(damage, 0)),
  ];
}

function clampEarly(wounds: readonly Wound[], { board }: Tick, trace: ArenaTrace): void {
  const carrier = board.carrier();
  const core = carrier && board.coreOf(carrier.owner_id);
  if (!carrier || !core || core.shield <= trace.parameters.shieldCap) return;
  const damageTo = (one: Entity): number =>
    wounds.find(({ victim }) => victim === one)?.damage ?? 0;
  const dies = damageTo(carrier) >= carrier.hp + (carrier === core ? core.shield : 0);
  if (dies && damageTo(core) > 0 && trace.choose(clampTiming, core.id) === 'before-damage') {
    core.shield = trace.parameters.shieldCap;
  }
}
