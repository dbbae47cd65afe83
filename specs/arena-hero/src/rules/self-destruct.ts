import { Chapter } from '@rulewright/spec';
import { send, silentOr, tell } from './events/expectation.js';
import { about } from './events/failure.js';
import type { ArenaParameters } from '../parameters.js';
import type { ArenaPhase } from '../shapes.js';
import { befalls, removeCore, removeUnit } from './destruction.js';

export const chapter = new Chapter<ArenaParameters>({ needs: ['economy'] });

const unitRule = chapter.clause({
  id: 'economy.unit-self-destruct',
  when: (p) => p.unitSelfDestruct,
  text: () =>
    'A Unit that self-destructs vanishes before anything moves, with no refund or damage.',
});

const coreRule = chapter.clause({
  id: 'economy.core-self-destruct',
  when: (p) => p.coreSelfDestruct,
  text: () =>
    'A Core that self-destructs, migrating or not, is destroyed after combat and before healing. ' +
    'Nobody gets loot or participation, unless combat kills it first.',
});

const fleetEvents = chapter.openPoint({
  id: 'open.fleet-self-destruct',
  needs: ['events'],
  when: (p) => p.coreSelfDestruct,
  question: 'Does each Unit of a Core that self-destructs give `UNIT_SELF_DESTRUCTED`?',
  readings: { silent: 'No.', sent: 'Yes.' },
});

export const unitSelfDestruct: ArenaPhase = {
  id: 'unit-self-destruct',
  when: (p) => p.unitSelfDestruct,
  run(tick, trace) {
    for (const [unit] of tick.doers('UNIT', 'SELF_DESTRUCT')) {
      trace.cite(unitRule, unit.id, 'exists');
      trace.cite(unitRule, unit.owner_id, 'resources');
      tick.noteChange(unit.position, { entity: unit, clause: unitRule });
      tell(tick, trace, unit.owner_id, send(about(unit, 'UNIT_SELF_DESTRUCTED')));
      removeUnit(unit, false, tick, trace);
    }
  },
};

export const coreSelfDestruct: ArenaPhase = {
  id: 'core-self-destruct',
  when: (p) => p.coreSelfDestruct,
  run(tick, trace) {
    for (const [core] of tick.doers('CORE', 'SELF_DESTRUCT')) {
      trace.cite(coreRule, core.id, 'exists');
      const fleet = tick.board.unitsOf(core.owner_id);
      // Its fleet's attacks stand, and those on it earn nothing.
      for (const { attacker, victims } of tick.attacks) {
        if (victims.includes(core)) trace.cite(coreRule, attacker.owner_id, 'resources');
        if (attacker.owner_id !== core.owner_id) continue;
        for (const { id } of victims) trace.cite(coreRule, id, 'hp', 'shield');
      }
      for (const { id } of fleet) if (tick.actions.has(id)) trace.cite(coreRule, id, 'action');
      tell(tick, trace, core.owner_id, send(befalls(core, 'CORE_DESTROYED', 'SELF_DESTRUCT')));
      for (const unit of fleet) {
        const ways = silentOr(fleetEvents, send(about(unit, 'UNIT_SELF_DESTRUCTED')));
        tell(tick, trace, core.owner_id, ways);
      }
      removeCore(core, tick, trace);
    }
  },
};
