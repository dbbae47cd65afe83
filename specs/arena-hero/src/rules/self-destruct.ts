import { Chapter } from '@rulewright/spec';
import type { Core, Unit } from '../messages/index.js';
import type { ArenaParameters } from '../parameters.js';
import type { ArenaPhase, ArenaTrace } from '../shapes.js';
import type { Tick } from '../state/tick.js';
import { removeCore, removeUnit } from './destruction.js';
import { about, against, optional } from './events/notices.js';

export const chapter = new Chapter<ArenaParameters>({ needs: ['economy'] });

export const unitSelfDestruct = chapter.clause({
  id: 'economy.unit-self-destruct',
  title: 'A Unit can destroy itself',
  when: (p) => p.unitSelfDestruct,
  text: () =>
    'A Unit that self-destructs vanishes before anything moves, with no refund or damage.',
  rule: (_unit: Unit): { vanishes: boolean; refund: number } => ({ vanishes: true, refund: 0 }),
});

export const coreSelfDestruct = chapter.clause({
  id: 'economy.core-self-destruct',
  title: 'A Core can destroy itself',
  when: (p) => p.coreSelfDestruct,
  text: () =>
    'A Core that self-destructs, migrating or not, is destroyed after combat and before healing. ' +
    'Nobody gets loot or participation, unless combat kills it first.',
  /** Whether the Core is destroyed. */
  rule: (_core: Core): boolean => true,
  mistakes: { 'spares a migrating Core': (core) => !core.move_direction },
});

const fleetEvents = chapter.openPoint({
  id: 'open.fleet-self-destruct',
  needs: ['events'],
  when: (p) => p.coreSelfDestruct,
  question: 'Does each Unit of a Core that self-destructs give `UNIT_SELF_DESTRUCTED`?',
  readings: { silent: 'No.', sent: 'Yes.' },
});

export const unitSelfDestructPhase: ArenaPhase = {
  id: 'unit-self-destruct',
  when: (p) => p.unitSelfDestruct,
  run(tick, trace) {
    for (const [unit] of tick.doers('UNIT', 'SELF_DESTRUCT')) {
      const { vanishes, refund } = trace.decide(unitSelfDestruct, unit);
      trace.cite(unitSelfDestruct, unit.id, 'exists');
      trace.cite(unitSelfDestruct, unit.owner_id, 'resources');
      if (!vanishes) continue;
      tick.board.ownerOf(unit).resources += refund;
      tick.noteChange(unit.position, { entity: unit, clause: unitSelfDestruct });
      tick.tell(unit.owner_id, about(unit, 'UNIT_SELF_DESTRUCTED'));
      removeUnit(unit, false, tick, trace);
    }
  },
};

export const coreSelfDestructPhase: ArenaPhase = {
  id: 'core-self-destruct',
  when: (p) => p.coreSelfDestruct,
  run(tick, trace) {
    for (const [core] of tick.doers('CORE', 'SELF_DESTRUCT')) {
      citeTiming(core, tick, trace);
      if (!trace.decide(coreSelfDestruct, core)) continue;
      tick.tell(core.owner_id, against(core, 'CORE_DESTROYED', 'SELF_DESTRUCT'));
      for (const unit of tick.board.unitsOf(core.owner_id)) {
        tick.tell(core.owner_id, optional(fleetEvents, about(unit, 'UNIT_SELF_DESTRUCTED'), trace));
      }
      removeCore(core, tick, trace);
    }
  },
};

/** Because the Core goes after combat, its fleet has acted, and attacks on it earn no loot. */
function citeTiming(core: Core, tick: Tick, trace: ArenaTrace): void {
  trace.cite(coreSelfDestruct, core.id, 'exists');
  for (const { attacker, victims } of tick.attacks) {
    if (victims.includes(core)) trace.cite(coreSelfDestruct, attacker.owner_id, 'resources');
    if (attacker.owner_id !== core.owner_id) continue;
    for (const { id } of victims) trace.cite(coreSelfDestruct, id, 'hp', 'shield');
  }
  for (const { id } of tick.board.unitsOf(core.owner_id)) {
    if (tick.actions.has(id)) trace.cite(coreSelfDestruct, id, 'action');
  }
}
