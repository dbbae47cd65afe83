import { Chapter, type Claims } from '@rulewright/spec';
import type { Core, Entity, Unit } from '../messages/index.js';
import type { ArenaParameters } from '../parameters.js';
import type { ArenaPhase, ArenaTrace } from '../shapes.js';
import type { Attack, Tick } from '../state/tick.js';
import { isLethallyHit } from './attacks.js';
import { dealDamage, tellVictim, type Wound, woundsOf } from './damage.js';
import { removeCore, removeUnit } from './destruction.js';
import { claimsType, shownBy } from './events/claimed.js';
import { against, optional } from './events/notices.js';
import { allLegal } from './legal.js';
import { handOutLoot } from './loot.js';
import { moments } from './moments.js';

export const chapter = new Chapter<ArenaParameters>({ needs: ['combat'] });

export const unitDeath = chapter.clause({
  id: 'combat.unit-death',
  title: 'A Unit dies at 0 HP',
  text: () => 'Once all damage is dealt, a Unit with no HP left is removed. One with any stays.',
  rule: (unit: Unit): boolean => unit.hp === 0,
});

export const coreDeath = chapter.clause({
  id: 'combat.core-death',
  title: 'A Core dies at 0 HP',
  echoOf: ['combat.unit-death'],
  text: () => 'Once all damage is dealt, a Core with no HP left is destroyed. One with any stays.',
  rule: (core: Core): boolean => core.hp === 0,
});

export const snapshot = chapter.clause({
  id: 'combat.snapshot',
  title: 'All attacks see the same board',
  echoOf: ['combat.doomed-unit-attacks'],
  text: () =>
    'All attacks are judged against one frozen picture of the board. An object that dies in this ' +
    'combat is still there for every one of them.',
  /** Whether a victim is still there for further attacks once it has been hit enough to die. */
  rule: (_victim: Entity): boolean => true,
  legal: (claims) =>
    allLegal(
      'Further attacks on the dead change nothing that is judged.',
      !overkillShows(claims) && 'is turned round',
    ),
});

/** Whether it can be seen that an attack met an object which other attacks were enough to kill. */
function overkillShows({ parameters: p, features, declared }: Claims<ArenaParameters>): boolean {
  const telling = [
    'SWEEP_RESOLVED',
    'SHOT_HIT',
    'SHOT_MISSED',
    'CORE_DESTROYED',
    'DESTRUCTION_PARTICIPATION',
  ] as const;
  return (
    !p.piercingShots ||
    p.cellShots ||
    (p.loot && features.has('economy')) ||
    (features.has('events') && telling.some((type) => claimsType(declared, type)))
  );
}

export const doomedUnit = chapter.clause({
  id: 'combat.doomed-unit-attacks',
  title: 'A dying Unit still strikes',
  text: () =>
    'A Unit that is killed in combat still lands its own attack, so two can kill each other.',
  /** Whether the attack lands even if the attacker is killed. */
  rule: (_attacker: Unit): boolean => true,
});

export const doomedFleet = chapter.clause({
  id: 'combat.doomed-fleet-attacks',
  title: "A dying Core's fleet still strikes",
  echoOf: ['combat.doomed-unit-attacks', 'combat.snapshot'],
  text: () => 'The Units of a Core that is killed in combat still land their attacks.',
  /** Whether the attack lands even if the attacker's Core is killed. */
  rule: (_attacker: Unit): boolean => true,
});

export const sharedDestruction = chapter.clause({
  id: 'combat.shared-destruction',
  title: 'There is no last hit',
  echoOf: ['combat.doomed-unit-attacks', 'combat.snapshot'],
  needs: ['events'],
  claimed: shownBy('DESTRUCTION_PARTICIPATION'),
  text: () =>
    'There is no last hit. All players who damaged an object in the Tick of its death share its ' +
    'destruction.',
  /** The players who are credited. */
  rule: (attackers: string[]): string[] => attackers,
  mistakes: { 'credits only the last hit': (attackers) => attackers.slice(-1) },
});

const fleetCredit = chapter.openPoint({
  id: 'open.fleet-participation',
  needs: ['events'],
  question: 'Does wounding a Unit that then goes down with its Core count as participation?',
  readings: { silent: 'No.', sent: 'Yes.' },
});

const attackerNames = chapter.openPoint({
  id: 'open.destroyed-by',
  needs: ['events'],
  question: 'Does `CORE_DESTROYED` name the attackers?',
  readings: { named: 'Yes, in any fixed order.', omitted: 'No: the engine has no usernames.' },
});

/** Deals all damage at once, and only then removes the dead. */
export const damagePhase: ArenaPhase = {
  id: 'damage',
  run(tick, trace) {
    const landing = tick.attacks.filter((one) => lands(one, tick, trace));
    const fallen = settleWounds(woundsOf(landing, tick, trace), tick, trace);
    const hits = landing.flatMap(({ attacker, victims, damage }) =>
      victims.map((victim) => ({ attacker, victim, damage })),
    );
    trace.reach(moments.afterCombat, { tick, fallen, hits });
  },
};

/** Deals some wounds at once, removes the dead with all that follows, and gives those. */
export function settleWounds(wounds: readonly Wound[], tick: Tick, trace: ArenaTrace): Entity[] {
  dealDamage(wounds, tick, trace);
  const dead = wounds.filter(({ victim }) =>
    victim.kind === 'CORE' ? trace.decide(coreDeath, victim) : trace.decide(unitDeath, victim),
  );
  const losers = new Set(dead.map(({ victim }) => victim.kind === 'CORE' && victim.owner_id));
  const losesCore = (one: Entity): boolean => losers.has(one.owner_id);

  for (const wound of wounds) {
    const { id, hp, kind } = wound.victim;
    if (hp <= 1) trace.cite(kind === 'CORE' ? coreDeath : unitDeath, id, 'exists');
    if (dead.includes(wound)) reportKill(wound, tick, trace);
    else if (losesCore(wound.victim)) mayCredit(wound, tick, trace);
  }
  citeLastAttacks(wounds, losesCore, tick, trace);

  for (const { victim } of dead) {
    if (victim.kind === 'UNIT') removeUnit(victim, losesCore(victim), tick, trace);
  }
  if (trace.parameters.loot) handOutLoot(dead, tick, trace);
  for (const { victim } of dead) if (victim.kind === 'CORE') removeCore(victim, tick, trace);
  return dead.map(({ victim }) => victim);
}

function lands({ attacker }: Attack, { board, attacks }: Tick, trace: ArenaTrace): boolean {
  const core = board.coreOf(attacker.owner_id);
  return (
    (trace.decide(doomedUnit, attacker) || !isLethallyHit(attacker, attacks)) &&
    (trace.decide(doomedFleet, attacker) || !core || !isLethallyHit(core, attacks))
  );
}

function reportKill(wound: Wound, tick: Tick, trace: ArenaTrace): void {
  const { victim, shares } = wound;
  const attackers = [...shares.keys()];
  const shared = attackers.length > 1;
  const credited = shared ? trace.decide(sharedDestruction, attackers) : attackers;
  for (const player of credited) {
    tick.tell(player, against(victim, 'DESTRUCTION_PARTICIPATION', victim.kind));
  }
  if (shared) trace.cite(sharedDestruction, victim.id, 'participation event', 'destruction event');
  if (victim.kind !== 'CORE') return;

  const destroyed_by = credited.map((id) => tick.board.players.get(id)?.username ?? id).sort();
  const named = against(victim, 'CORE_DESTROYED', 'ATTACK', { destroyed_by });
  const nameless = against(victim, 'CORE_DESTROYED', 'ATTACK');
  const isNamed = (): boolean => trace.choose(attackerNames, victim.id) === 'named';
  tellVictim(wound, () => [isNamed() ? named : nameless], tick, trace);
}

/** Those who wounded a Unit that goes down with its Core may be credited with it. */
function mayCredit({ victim, shares }: Wound, tick: Tick, trace: ArenaTrace): void {
  const credit = against(victim, 'DESTRUCTION_PARTICIPATION', victim.kind);
  for (const player of shares.keys()) tick.tell(player, optional(fleetCredit, credit, trace));
}

/** Cites the attacks that count only because the dead are removed last. */
function citeLastAttacks(
  wounds: readonly Wound[],
  losesCore: (one: Entity) => boolean,
  { attacks }: Tick,
  trace: ArenaTrace,
): void {
  const hitOnce = new Set(wounds.filter(({ hits }) => hits === 1).map(({ victim }) => victim));
  for (const { attacker, victims, atStake } of attacks) {
    const diesAnyway = (one: Entity): boolean =>
      one.hp === 0
        ? !(victims.includes(one) && hitOnce.has(one))
        : losesCore(one) && !victims.some(({ hp }) => hp === 0);
    const deciding = [
      atStake.some(diesAnyway) && snapshot,
      losesCore(attacker) && doomedFleet,
      attacker.hp === 0 && doomedUnit,
    ];
    for (const clause of deciding.filter((one) => one !== false)) {
      trace.cite(clause, attacker.id, 'action');
      for (const one of atStake) {
        if (clause !== snapshot || one.hp > 0) trace.cite(clause, one.id, 'hp', 'shield');
      }
    }
  }
}
