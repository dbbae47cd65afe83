import { Chapter } from '@rulewright/spec';
import { send, tell } from './events/expectation.js';
import { about, failure, holding } from './events/failure.js';
import { sameCell } from '../state/geometry.js';
import type { ArenaParameters } from '../parameters.js';
import type { ArenaPhase, ArenaTrace } from '../shapes.js';
import { sharesCells } from '../state/stats.js';
import type { Tick } from '../state/tick.js';
import type { Core, Unit } from '../messages/index.js';
import { moving, noService, restrained } from './restraint.js';
import { capacityOf, nearlyFull, storage } from './storage.js';

export const chapter = new Chapter<ArenaParameters>({ needs: ['economy'] });

export const depositRule = chapter.clause({
  id: 'economy.deposit',
  when: sharesCells,
  text: () => "`DEPOSIT` moves a Worker's cargo into the inventory of its own Core.",
});

const depositRefused = chapter.clause({
  id: 'economy.deposit-refused',
  text: () => "A deposit does nothing unless the Worker has cargo and stands on its Core's cell.",
});

export const deposit: ArenaPhase = {
  id: 'deposit',
  run(tick, trace) {
    const refused: [Unit, Core][] = [];
    for (const [worker] of tick.doers('UNIT', 'DEPOSIT')) {
      const core = tick.board.coreOf(worker.owner_id);
      if (core && !unload(worker, core, tick, trace)) refused.push([worker, core]);
    }
    // Reported last, since a store that another Worker has just filled is a true reason too.
    for (const [worker, core] of refused) {
      const capacity = capacityOf(core.owner_id, tick, trace);
      const full = tick.board.ownerOf(core).resources >= capacity;
      const target_id = core.id;
      const reasons = holding(
        !worker.cargo && 'WORKER_EMPTY',
        !sameCell(worker.position, core.position) && 'CORE_NOT_PRESENT',
        moving(core, tick) === 'yes' && { reason_code: 'CORE_MOVING', target_id },
        full && { reason_code: 'CORE_RESOURCE_FULL', target_id, values: { capacity } },
        moving(core, tick) === 'arguably' && { reason_code: 'CORE_MOVING', target_id },
      );
      tell(tick, trace, worker.owner_id, failure(worker, 'DEPOSIT_FAILED', reasons));
    }
  },
};

function unload(worker: Unit, core: Core, tick: Tick, trace: ArenaTrace): boolean {
  const player = tick.board.ownerOf(core);
  const cargo = worker.cargo ?? 0;
  const capacity = capacityOf(player.id, tick, trace);
  const amount = Math.min(cargo, capacity - player.resources);
  const able = cargo > 0 && sameCell(worker.position, core.position);
  const held = able && amount > 0 && restrained(core, worker, tick, trace);
  const deciding = [
    able ? depositRule : depositRefused,
    able && nearlyFull({ ...player, resources: player.resources + amount }, tick, trace) && storage,
    held && noService,
  ];
  for (const clause of deciding.filter((one) => one !== false)) {
    trace.cite(clause, worker.id, 'cargo');
    trace.cite(clause, player.id, 'resources');
  }
  if (!able || held || amount <= 0) return false;

  player.resources += amount;
  worker.cargo = cargo - amount;
  const values = {
    amount,
    ...(trace.parameters.storageLimit && { capacity, remaining: worker.cargo }),
  };
  const event = about(worker, 'DEPOSIT_SUCCEEDED', { target_id: core.id, values });
  tell(tick, trace, player.id, send(event));
  return true;
}
