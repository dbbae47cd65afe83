import { Chapter } from '@rulewright/spec';
import { send, silentOr, tell, under } from './events/expectation.js';
import type { ArenaParameters } from '../parameters.js';
import type { ArenaPhase, ArenaTrace } from '../shapes.js';
import type { Tick } from '../state/tick.js';
import type { Entity } from '../messages/index.js';
import { dealDamage, tellVictim, type Wound, woundsOf } from './damage.js';
import { befalls, removeCore, removeUnit } from './destruction.js';
import { plunder } from './loot.js';

export const chapter = new Chapter<ArenaParameters>({ needs: ['combat'] });

export const unitDeath = chapter.clause({
  id: 'combat.unit-death',
  text: () => 'Once all damage is dealt, a Unit with no HP left is removed. One with any stays.',
});

export const coreDeath = chapter.clause({
  id: 'combat.core-death',
  text: () => 'Once all damage is dealt, a Core with no HP left is destroyed. One with any stays.',
});

const snapshot = chapter.clause({
  id: 'combat.snapshot',
  text: () =>
    'All attacks are judged against one frozen picture of the board. An object that dies in this ' +
    'combat is still there for every one of them.',
});

const doomedUnit = chapter.clause({
  id: 'combat.doomed-unit-attacks',
  text: () =>
    'A Unit that is killed in combat still lands its own attack, so two can kill each other.',
});

const doomedFleet = chapter.clause({
  id: 'combat.doomed-fleet-attacks',
  text: () => 'The Units of a Core that is killed in combat still land their attacks.',
});

const sharedKill = chapter.clause({
  id: 'combat.shared-destruction',
  needs: ['events'],
  text: () =>
    'There is no last hit. All players who damaged an object in the Tick of its death share its ' +
    'destruction.',
});

const fleetCredit = chapter.openPoint({
  id: 'open.fleet-participation',
  needs: ['events'],
  question: 'Does wounding a Unit that then goes down with its Core count as participation?',
  readings: { silent: 'No.', sent: 'Yes.' },
});

const namesOmitted = chapter.openPoint({
  id: 'open.destroyed-by',
  needs: ['events'],
  question: 'Does `CORE_DESTROYED` name the attackers?',
  readings: { named: 'Yes, in any fixed order.', omitted: 'No: the engine has no usernames.' },
});

/** Deals all damage at once, and only then removes the dead. */
export const casualties: ArenaPhase = {
  id: 'damage',
  run(tick, trace) {
    const wounds = woundsOf(tick);
    dealDamage(wounds, tick, trace);
    const doomed = (one: Entity): boolean => tick.board.coreOf(one.owner_id)?.hp === 0;
    for (const wound of wounds) reportDeath(wound, doomed(wound.victim), tick, trace);
    citeLastAttacks(wounds, doomed, tick, trace);

    const dead = wounds.filter(({ victim }) => victim.hp === 0);
    for (const { victim } of dead) {
      if (victim.kind === 'UNIT') removeUnit(victim, doomed(victim), tick, trace);
    }
    if (trace.parameters.loot) plunder(dead, tick, trace);
    for (const { victim } of dead) if (victim.kind === 'CORE') removeCore(victim, tick, trace);
  },
};

function reportDeath(wound: Wound, withCore: boolean, tick: Tick, trace: ArenaTrace): void {
  const { victim, shares } = wound;
  if (victim.hp <= 1)
    trace.cite(victim.kind === 'CORE' ? coreDeath : unitDeath, victim.id, 'exists');
  if (victim.hp > 0 && !withCore) return;
  const credit = send(befalls(victim, 'DESTRUCTION_PARTICIPATION', victim.kind));
  for (const player of shares.keys()) {
    tell(tick, trace, player, victim.hp === 0 ? credit : silentOr(fleetCredit, credit));
  }
  if (victim.hp === 0 && shares.size > 1) {
    trace.cite(sharedKill, victim.id, 'participation event', 'destruction event');
  }
  if (victim.kind !== 'CORE') return;
  const destroyed_by = [...shares.keys()].map((id) => tick.board.players.get(id)?.username ?? id);
  const named = send(
    befalls(victim, 'CORE_DESTROYED', 'ATTACK', { destroyed_by: destroyed_by.sort() }),
  );
  const nameless = under(
    namesOmitted,
    'omitted',
    send(befalls(victim, 'CORE_DESTROYED', 'ATTACK')),
  );
  tellVictim(wound, [...named, ...nameless], tick, trace);
}

/** Cites the attacks that count only because the dead are removed last. */
function citeLastAttacks(
  wounds: readonly Wound[],
  doomed: (one: Entity) => boolean,
  { attacks }: Tick,
  trace: ArenaTrace,
): void {
  const hitOnce = new Set(wounds.filter(({ hits }) => hits === 1).map(({ victim }) => victim));
  for (const { attacker, victims, atStake } of attacks) {
    const outlived = (one: Entity): boolean =>
      one.hp === 0
        ? !(victims.includes(one) && hitOnce.has(one))
        : doomed(one) && !victims.some((v) => v.hp === 0);
    const deciding = [
      atStake.some(outlived) && snapshot,
      doomed(attacker) && doomedFleet,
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
