import { Chapter } from '@rulewright/spec';
import type { Core, Entity } from '../messages/index.js';
import type { ArenaParameters } from '../parameters.js';
import type { ArenaPhase, ArenaTrace } from '../shapes.js';
import { sameCell } from '../state/geometry.js';
import { maxHp, roleOf, sharesCells } from '../state/stats.js';
import type { Tick } from '../state/tick.js';
import { citeAll } from './cite-all.js';
import { counted } from './counted.js';
import { about, failure } from './events/notices.js';
import { migrationNoService, moving, restrained } from './restraint.js';

const COST_PER_HP = 1;

export const chapter = new Chapter<ArenaParameters>({ needs: ['economy'], when: (p) => p.healing });

export const heal = chapter.clause({
  id: 'economy.heal',
  title: 'Healing costs resources',
  text: () =>
    '`HEAL` restores all of the HP that an object lacks, as far as its owner can pay ' +
    `${counted(COST_PER_HP, 'resource')} for each. It never restores shield.`,
  rule: (lacking: number, funds: number): { amount: number; cost: number } => {
    const amount = Math.min(lacking, Math.floor(funds / COST_PER_HP));
    return { amount, cost: amount * COST_PER_HP };
  },
});

export const healAtCore = chapter.clause({
  id: 'economy.heal-at-core',
  title: 'Units heal at their Core',
  text: () => "A Unit heals only on its own Core's cell.",
  rule: (patient: Entity, core: Core): boolean => sameCell(patient.position, core.position),
});

export const healOrder = chapter.clause({
  id: 'economy.heal-order',
  title: 'Units heal before Cores',
  text: (p) =>
    'Healing comes after combat, so it saves nobody. Units heal first, and then ' +
    (p.coreActsAfterCombat ? "comes the Core's action." : 'Cores do.'),
  rule: (): Entity['kind'][] => ['UNIT', 'CORE'],
  mistakes: { 'heals Cores first': (): Entity['kind'][] => ['CORE', 'UNIT'] },
});

export const healingPhase: ArenaPhase = {
  id: 'healing',
  when: (p) => p.healing,
  run(tick, trace) {
    if (!sharesCells(trace.parameters)) citeUnsaved(tick, trace);
    if (tick.doing('HEAL').length === 0) return;
    for (const kind of trace.decide(healOrder)) {
      const refused: [Entity, Core][] = [];
      for (const [patient] of tick.doers(kind, 'HEAL')) {
        const core = tick.board.coreOf(patient.owner_id);
        if (core && !restore(patient, core, tick, trace)) refused.push([patient, core]);
      }
      // Failures are reported last, since funds that another Unit has just spent are a true reason too.
      for (const [patient, core] of refused) reportFailure(patient, core, tick, trace);
    }
  },
};

function lackingHp(patient: Entity, trace: ArenaTrace): number {
  return maxHp(roleOf(patient), trace.parameters) - patient.hp;
}

function restore(patient: Entity, core: Core, tick: Tick, trace: ArenaTrace): boolean {
  const player = tick.board.ownerOf(core);
  const isUnit = patient.kind === 'UNIT';
  const { amount, cost } = trace.decide(heal, lackingHp(patient, trace), player.resources);
  const present = !isUnit || trace.decide(healAtCore, patient, core);
  const served = present && amount > 0;
  const held = isUnit && served && restrained(core, patient, tick, trace);

  const sharesFunds = isUnit && served && tick.actionOf(core) !== 'WAIT';
  const wounded = tick.attacks.some(({ victims }) => victims.includes(patient));
  const deciding = [
    heal,
    !present && amount > 0 && healAtCore,
    (wounded || sharesFunds) && healOrder,
    held && migrationNoService,
  ];
  citeAll(trace, deciding, [patient.id, 'hp', 'shield'], [player.id, 'resources']);
  if (!served || held) return false;

  patient.hp += amount;
  player.resources -= cost;
  const values = { amount, hp: patient.hp, cost };
  tick.tell(player.id, about(patient, `${patient.kind}_HEAL_SUCCEEDED`, { values }));
  return true;
}

function reportFailure(patient: Entity, core: Core, tick: Tick, trace: ArenaTrace): void {
  const isUnit = patient.kind === 'UNIT';
  const reasons = [
    lackingHp(patient, trace) === 0 && 'HP_FULL',
    isUnit && !trace.decide(healAtCore, patient, core) && 'NOT_AT_OWN_CORE',
    isUnit && moving(core, tick) === 'yes' && 'CORE_MOVING',
    trace.decide(heal, 1, tick.board.ownerOf(core).resources).amount < 1 &&
      'INSUFFICIENT_RESOURCES',
    isUnit && moving(core, tick) === 'arguably' && 'CORE_MOVING',
  ];
  tick.tell(core.owner_id, failure(patient, `${patient.kind}_HEAL_FAILED`, reasons, trace));
}

/** Where no Unit can reach its Core and every hit kills, the order shows only in the dead. */
function citeUnsaved(tick: Tick, trace: ArenaTrace): void {
  for (const victim of tick.attacks.flatMap(({ victims }) => victims)) {
    if (victim.hp === 0 && tick.actionOf(victim) === 'HEAL') trace.cite(healOrder, victim.id);
  }
}
