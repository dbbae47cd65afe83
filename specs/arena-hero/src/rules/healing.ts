import { Chapter } from '@rulewright/spec';
import { send, tell } from './events/expectation.js';
import { about, failure, holding } from './events/failure.js';
import { sameCell } from '../state/geometry.js';
import type { ArenaParameters } from '../parameters.js';
import type { ArenaPhase, ArenaTrace } from '../shapes.js';
import { maxHp, roleOf, sharesCells } from '../state/stats.js';
import type { Tick } from '../state/tick.js';
import type { Core, Entity } from '../messages/index.js';
import { moving, noService, restrained } from './restraint.js';

export const chapter = new Chapter<ArenaParameters>({ needs: ['economy'], when: (p) => p.healing });

export const healRule = chapter.clause({
  id: 'economy.heal',
  text: () =>
    '`HEAL` restores all of the HP that an object lacks, as far as its owner can pay 1 resource ' +
    'for each. It never restores shield.',
});

const atCore = chapter.clause({
  id: 'economy.heal-at-core',
  text: () => "A Unit heals only on its own Core's cell.",
});

const order = chapter.clause({
  id: 'economy.heal-order',
  text: (p) =>
    'Healing comes after combat, so it saves nobody. Units heal first, and then ' +
    (p.coreActsAfterCombat ? "comes the Core's action." : 'Cores do.'),
});

export const healing: ArenaPhase = {
  id: 'healing',
  when: (p) => p.healing,
  run(tick, trace) {
    // Where no Unit can reach its Core and every hit kills, the order shows only in the dead.
    for (const { id, hp } of sharesCells(trace.parameters)
      ? []
      : tick.attacks.flatMap(({ victims }) => victims)) {
      if (hp === 0 && tick.actions.get(id)?.type === 'HEAL') trace.cite(order, id);
    }
    for (const kind of ['UNIT', 'CORE'] as const) {
      const refused: [Entity, Core][] = [];
      for (const [patient] of tick.doers(kind, 'HEAL')) {
        const core = tick.board.coreOf(patient.owner_id);
        if (core && !heal(patient, core, tick, trace)) refused.push([patient, core]);
      }
      // Reported last, since funds that another Unit has just spent are a true reason too.
      for (const [patient, core] of refused) {
        const reasons = holding(
          lacking(patient, trace) === 0 && 'HP_FULL',
          !sameCell(patient.position, core.position) && 'NOT_AT_OWN_CORE',
          kind === 'UNIT' && moving(core, tick) === 'yes' && 'CORE_MOVING',
          tick.board.ownerOf(core).resources === 0 && 'INSUFFICIENT_RESOURCES',
          kind === 'UNIT' && moving(core, tick) === 'arguably' && 'CORE_MOVING',
        );
        tell(tick, trace, core.owner_id, failure(patient, `${kind}_HEAL_FAILED`, reasons));
      }
    }
  },
};

function lacking(patient: Entity, trace: ArenaTrace): number {
  return maxHp(roleOf(patient), trace.parameters) - patient.hp;
}

function heal(patient: Entity, core: Core, tick: Tick, trace: ArenaTrace): boolean {
  const player = tick.board.ownerOf(core);
  const amount = Math.min(lacking(patient, trace), player.resources);
  const present = sameCell(patient.position, core.position);
  const isUnit = patient.kind === 'UNIT';
  const held = isUnit && present && amount > 0 && restrained(core, patient, tick, trace);
  const sharesFunds = isUnit && (tick.actions.get(core.id)?.type ?? 'WAIT') !== 'WAIT';
  const wounded = tick.attacks.some(({ victims }) => victims.includes(patient));
  const deciding = [
    healRule,
    !present && amount > 0 && atCore,
    (wounded || (sharesFunds && present && amount > 0)) && order,
    held && noService,
  ];
  for (const clause of deciding.filter((one) => one !== false)) {
    trace.cite(clause, patient.id, 'hp', 'shield');
    trace.cite(clause, player.id, 'resources');
  }
  if (!present || held || amount === 0) return false;

  patient.hp += amount;
  player.resources -= amount;
  const values = { amount, hp: patient.hp, cost: amount };
  tell(tick, trace, player.id, send(about(patient, `${patient.kind}_HEAL_SUCCEEDED`, { values })));
  return true;
}
