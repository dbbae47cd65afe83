import { Chapter } from '@rulewright/spec';
import type { ArenaParameters } from '../parameters.js';
import type { ArenaTrace } from '../shapes.js';
import { sharesCells } from '../state/stats.js';
import type { Tick } from '../state/tick.js';
import type { Core, Unit } from '../messages/index.js';

export const chapter = new Chapter<ArenaParameters>({ needs: ['migration', 'economy'] });

export const migrationNoService = chapter.clause({
  id: 'migration.no-service',
  title: 'No service on the move',
  when: sharesCells,
  text: (p) =>
    `From the Tick in which it starts, a migrating Core takes no deposits${
      p.healing ? ' and heals no Unit' : ''
    }.`,
  /** Whether the Core turns its Units away. */
  rule: (core: Core): boolean => core.move_direction !== undefined,
});

const afterMigration = chapter.openPoint({
  id: 'open.after-migration',
  question: 'Does a Core serve its Units in the Tick of its arrival, failed move or cancel?',
  readings: { restrained: 'No: `CORE_MOVING`.', serves: 'Yes.' },
});

const afterFailedStart = chapter.openPoint({
  id: 'open.after-failed-start',
  question: 'Does a Core serve its Units in the Tick of a failed `START_MOVE`?',
  readings: { serves: 'Yes.', restrained: 'No: `CORE_MOVING`.' },
});

/** Whether a migration keeps a Core from serving a Unit that it would otherwise serve. */
export function restrained(core: Core, unit: Unit, tick: Tick, trace: ArenaTrace): boolean {
  if (trace.decide(migrationNoService, core)) return true;
  const settled = tick.settled.get(core.id);
  if (!settled) return false;
  const point = settled === 'ended' ? afterMigration : afterFailedStart;
  return trace.choose(point, unit.id) === 'restrained';
}

/** Whether `CORE_MOVING` is a true reason. After a failed start, only one reading says that it is. */
export function moving(core: Core, tick: Tick): 'yes' | 'arguably' | 'no' {
  const settled = tick.settled.get(core.id);
  if (core.move_direction || settled === 'ended') return 'yes';
  return settled ? 'arguably' : 'no';
}
