import { Chapter } from '@rulewright/spec';
import type { Core, Unit } from '../messages/index.js';
import type { ArenaParameters } from '../parameters.js';
import type { ArenaPhase, ArenaTrace } from '../shapes.js';
import { sameCell } from '../state/geometry.js';
import { sharesCells } from '../state/stats.js';
import type { Tick } from '../state/tick.js';
import { citeAll } from './cite-all.js';
import { about, failure } from './events/notices.js';
import { migrationNoService, moving, restrained } from './restraint.js';
import { capacityOf, nearlyFull, storage } from './storage.js';

export const chapter = new Chapter<ArenaParameters>({ needs: ['economy'] });

export const deposit = chapter.clause({
  id: 'economy.deposit',
  title: 'Bringing cargo home',
  when: sharesCells,
  text: () => "`DEPOSIT` moves a Worker's cargo into the inventory of its own Core.",
  /** What is moved. */
  rule: (cargo: number, room: number): number => Math.min(cargo, room),
});

export const depositRefused = chapter.clause({
  id: 'economy.deposit-refused',
  title: 'Deposits are made at the Core',
  text: () => "A deposit does nothing unless the Worker has cargo and stands on its Core's cell.",
  rule: (worker: Unit, core: Core): { empty: boolean; away: boolean } => ({
    empty: !worker.cargo,
    away: !sameCell(worker.position, core.position),
  }),
});

export const depositPhase: ArenaPhase = {
  id: 'deposit',
  run(tick, trace) {
    const refused: [Unit, Core][] = [];
    for (const [worker] of tick.doers('UNIT', 'DEPOSIT')) {
      const core = tick.board.coreOf(worker.owner_id);
      if (core && !unload(worker, core, tick, trace)) refused.push([worker, core]);
    }
    // Failures are reported last, since a store that another Worker has just filled is a true reason too.
    for (const [worker, core] of refused) reportFailure(worker, core, tick, trace);
  },
};

function unload(worker: Unit, core: Core, tick: Tick, trace: ArenaTrace): boolean {
  const player = tick.board.ownerOf(core);
  const cargo = worker.cargo ?? 0;
  const capacity = capacityOf(player.id, tick, trace);
  const { empty, away } = trace.decide(depositRefused, worker, core);
  const able = !empty && !away;
  const amount = able ? trace.decide(deposit, cargo, capacity - player.resources) : 0;
  const held = amount > 0 && restrained(core, worker, tick, trace);
  const deciding = [
    able ? deposit : depositRefused,
    able && nearlyFull(player.id, player.resources + amount, tick, trace) && storage,
    held && migrationNoService,
  ];
  citeAll(trace, deciding, [worker.id, 'cargo'], [player.id, 'resources']);
  if (held || amount <= 0) return false;

  player.resources += amount;
  worker.cargo = cargo - amount;
  const values = { amount, capacity, remaining: worker.cargo };
  tick.tell(player.id, about(worker, 'DEPOSIT_SUCCEEDED', { target_id: core.id, values }));
  return true;
}

function reportFailure(worker: Unit, core: Core, tick: Tick, trace: ArenaTrace): void {
  const { empty, away } = trace.decide(depositRefused, worker, core);
  const capacity = capacityOf(core.owner_id, tick, trace);
  const full = tick.board.ownerOf(core).resources >= capacity;
  const target_id = core.id;
  const reasons = [
    empty && 'WORKER_EMPTY',
    away && 'CORE_NOT_PRESENT',
    moving(core, tick) === 'yes' && { reason_code: 'CORE_MOVING', target_id },
    full && { reason_code: 'CORE_RESOURCE_FULL', target_id, values: { capacity } },
    moving(core, tick) === 'arguably' && { reason_code: 'CORE_MOVING', target_id },
  ];
  tick.tell(worker.owner_id, failure(worker, 'DEPOSIT_FAILED', reasons, trace));
}
