import { Chapter, groupBy } from '@rulewright/spec';
import type { Core, Entity, EventBody, Unit } from '../messages/index.js';
import type { ArenaParameters } from '../parameters.js';
import type { ArenaTrace } from '../shapes.js';
import type { Attack, Events, Tick } from '../state/tick.js';
import { isLethallyHit, noRetaliation } from './attacks.js';
import { beaconShield } from './beacon.js';
import { moments } from './moments.js';
import { against, optional } from './events/notices.js';

export const chapter = new Chapter<ArenaParameters>();

export const damageAdds = chapter.clause({
  id: 'combat.damage-adds',
  title: 'Damage adds up',
  needs: ['combat'],
  text: () => 'The damage of all attacks on one object adds up, and is dealt at once.',
  rule: (hits: number[]): number => hits.reduce((sum, damage) => sum + damage, 0),
  mistakes: { 'counts only the strongest hit': (hits) => Math.max(...hits) },
});

export const shieldFirst = chapter.clause({
  id: 'combat.shield-first',
  title: 'Shield before HP',
  when: (p) => p.beaconShieldCap > 0,
  needs: ['combat'],
  text: () =>
    'Damage to a Core comes off its shield. Only what the shield cannot absorb comes off its HP.',
  rule: ({ hp, shield }: Readonly<Core>, damage: number): { shield: number; hp: number } => ({
    shield: Math.max(0, shield - damage),
    hp: Math.max(0, hp - Math.max(0, damage - shield)),
  }),
  mistakes: {
    'takes damage off HP first': ({ hp, shield }, damage) => ({
      shield,
      hp: Math.max(0, hp - damage),
    }),
  },
});

const clampTiming = chapter.openPoint({
  id: 'open.shield-clamp',
  needs: ['combat', 'beacon'],
  question: "The Beacon's carrier dies in the combat that hits its Core. When is the shield cut?",
  readings: { 'after-damage': 'After the damage.', 'before-damage': 'Before it.' },
});

const copies = chapter.openPoint({
  id: 'open.copies-to-attackers',
  needs: ['combat', 'events'],
  question: "Do attackers also get their victim's `*_DAMAGED` and `CORE_DESTROYED`?",
  readings: { silent: 'No.', sent: 'Yes.' },
});

const fleetDamage = chapter.openPoint({
  id: 'open.fleet-damage',
  needs: ['combat', 'events'],
  question: 'Does a Unit that is hit, and goes down with its Core, get `UNIT_DAMAGED`?',
  readings: { sent: 'Yes, with its real HP.', silent: 'No.', 'as-dead': 'Yes, with 0 HP.' },
});

const overkill = chapter.openPoint({
  id: 'open.overkill',
  needs: ['events', ['combat', 'economy']],
  question: 'What is the `damage` of a blow that is more than enough to kill?',
  readings: { raw: 'All of it.', clamped: 'Only what the object had left.' },
});

const overkillHp = chapter.openPoint({
  id: 'open.overkill-hp',
  needs: ['events', ['combat', 'economy']],
  question: 'What is the `hp_damage` of such a blow to a Core?',
  readings: { clamped: 'The HP that was left.', raw: 'All that the shield did not absorb.' },
});

const killingBlow = chapter.openPoint({
  id: 'open.killing-blow',
  needs: ['events', ['combat', 'economy']],
  question: 'Does `CORE_DAMAGED` come with `CORE_DESTROYED`?',
  readings: { sent: 'Yes.', silent: 'No.' },
});

/** The fields that damage decides. */
export const WOUNDED = ['hp', 'shield', 'exists'];

/** All that was done to one object in combat. */
export interface Wound {
  victim: Entity;
  hits: number;
  damage: number;
  /** The damage by each attacking player. */
  shares: Map<string, number>;
}

export function woundsOf(attacks: readonly Attack[], tick: Tick, trace: ArenaTrace): Wound[] {
  const hits: { victim: Entity; damage: number; player: string }[] = [];
  for (const { attacker, victims, damage: usual } of attacks) {
    for (const victim of victims) {
      const damage = trace.adjust(
        moments.hit,
        usual,
        { tick, attacker, victim },
        victim.id,
        ...WOUNDED,
      );
      if (damage > 0 || damage === usual) hits.push({ victim, damage, player: attacker.owner_id });
      const back = trace.decide(noRetaliation, attacker, victim);
      if (back !== 0) hits.push({ victim: attacker, damage: back, player: victim.owner_id });
    }
  }
  const total = (some: typeof hits): number => {
    const amounts = some.map(({ damage }) => damage);
    return amounts.length > 1 ? trace.decide(damageAdds, amounts) : (amounts[0] ?? 0);
  };
  return [...groupBy(hits, ({ victim }) => victim)].flatMap(([victim, all]) => {
    const usual = total(all);
    const damage = trace.adjust(moments.damage, usual, { tick, victim }, victim.id, ...WOUNDED);
    const shares = new Map(
      [...groupBy(all, ({ player }) => player)].map(([id, own]) => [id, total(own)]),
    );
    // A blow that a proposal's clause has taken away is no wound, and nobody is told of it.
    return damage > 0 || damage === usual ? { victim, hits: all.length, damage, shares } : [];
  });
}

export function dealDamage(wounds: readonly Wound[], tick: Tick, trace: ArenaTrace): void {
  cutShieldEarly(wounds, tick, trace);
  for (const { victim, hits } of wounds) {
    if (hits > 1) trace.cite(damageAdds, victim.id, 'hp', 'shield');
  }
  for (const wound of wounds) {
    const { victim, damage } = wound;
    if (victim.kind !== 'CORE') continue;
    tellVictim(wound, damageCore(victim, damage, 'ATTACK', trace), tick, trace);
    const wasRaised = (one: Entity): boolean =>
      one.kind === 'CORE' && one.id === victim.id && one.shield > trace.parameters.shieldCap;
    if (tick.input.world.objects.some(wasRaised))
      trace.cite(beaconShield, victim.id, 'shield', 'hp');
  }
  for (const wound of wounds) {
    const { victim, damage } = wound;
    if (victim.kind === 'UNIT')
      tellVictim(wound, damageUnit(victim, damage, tick, trace), tick, trace);
  }
}

/** Damages a Core, and returns the events for that. */
export function damageCore(core: Core, damage: number, reason: string, trace: ArenaTrace): Events {
  const before = { shield: core.shield, hp: core.hp };
  Object.assign(core, trace.decide(shieldFirst, core, damage));
  if (before.shield > 0 && reason === 'ATTACK') trace.cite(shieldFirst, core.id, 'shield', 'hp');

  const shield_damage = before.shield - core.shield;
  const lostHp = before.hp - core.hp;
  const event = (total: number, hp_damage: number): EventBody =>
    against(core, 'CORE_DAMAGED', reason, { damage: total, shield_damage, hp_damage });
  if (core.hp > 0) return event(damage, lostHp);
  const lost = shield_damage + lostHp;
  const overkilled = (): EventBody[] => [
    event(
      trace.choose(overkill, core.id) === 'raw' ? damage : lost,
      trace.choose(overkillHp, core.id) === 'raw' ? damage - shield_damage : lostHp,
    ),
  ];
  return optional(killingBlow, damage > lost ? overkilled : event(damage, lostHp), trace);
}

/** Damages a Unit, and returns the events for that. */
function damageUnit(unit: Unit, damage: number, { board }: Tick, trace: ArenaTrace): Events {
  const before = unit.hp;
  const after = Math.max(0, before - damage);
  unit.hp = after;
  const losesCore = board.coreOf(unit.owner_id)?.hp === 0;
  return () => {
    const reading = losesCore ? trace.choose(fleetDamage, unit.id) : 'sent';
    if (reading === 'silent') return [];
    const clamped = damage > before && trace.choose(overkill, unit.id) === 'clamped';
    const values = { damage: clamped ? before : damage, hp: reading === 'as-dead' ? 0 : after };
    return [against(unit, 'UNIT_DAMAGED', 'ATTACK', values)];
  };
}

/** Tells a victim's owner, and allows its attackers to be told the same. */
export function tellVictim(wound: Wound, events: Events, tick: Tick, trace: ArenaTrace): void {
  const { owner_id } = wound.victim;
  tick.tell(owner_id, events);
  for (const player of wound.shares.keys()) {
    if (player !== owner_id) tick.tell(player, optional(copies, events, trace));
  }
}

/** Under one reading, a carrier's death cuts its Core's shield before that Core is damaged. */
function cutShieldEarly(wounds: readonly Wound[], tick: Tick, trace: ArenaTrace): void {
  const carrier = tick.board.carrier();
  const core = carrier && tick.board.coreOf(carrier.owner_id);
  if (!carrier || !core || !wounds.some(({ victim }) => victim === core)) return;
  const cap = trace.decide(beaconShield, false);
  const open = core.shield > cap && isLethallyHit(carrier, tick.attacks);
  if (open && trace.choose(clampTiming, core.id) === 'before-damage') core.shield = cap;
}
