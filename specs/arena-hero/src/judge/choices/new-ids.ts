import { freeChoice, same } from '@rulewright/spec';
import type { Core, Entity } from '../../messages/index.js';
import { firstFreshId, freshIds } from '../../rules/fresh-id.js';
import { sameCell } from '../../state/geometry.js';
import { answered, type ArenaJudge, newcomer } from '../answered.js';

/** Takes the id of a new object from the answer. Where that has none, the rules pick one. */
export const newIds = freeChoice(firstFreshId, {
  read(judge: ArenaJudge, object, tick) {
    const core = tick.board.coreOf(object.owner_id);
    const isSpawn = core && tick.knownIds.has(core.id);
    const id = isSpawn ? spawnedId(core, judge) : newcomer(judge, object)?.id;
    if (typeof id !== 'string') return firstFreshId(object, tick, judge);
    if (!judge.decide(freshIds, id, tick)) {
      const mismatch = { subject: 'new object', field: 'id', expected: 'a fresh UUID', actual: id };
      judge.differ(mismatch, freshIds, { at: judge.now() });
    }
    return tick.board.entities.has(id) ? firstFreshId(object, tick, judge) : id;
  },
});

/** The engine's id for a Core's new Unit. If that is gone by the end of the Tick, only an event has it. */
function spawnedId(core: Core, judge: ArenaJudge): unknown {
  const { board, input } = judge.state;
  // If a dead Unit's id turns up on the Core's cell, where it did not die, the new Unit has taken it.
  const reused = ({ id, position }: Entity): boolean =>
    !board.entities.has(id) &&
    !sameCell(position, core.position) &&
    same(answered(judge, id)?.position, core.position);
  if (input.world.objects.some(reused)) judge.citeEverywhere(freshIds);

  const born = newcomer(judge, { kind: 'UNIT', owner_id: core.owner_id });
  if (born && answered(judge, core.id)) return born.id;
  const events = judge.answer?.events?.[core.owner_id];
  return events?.find(({ event_type }) => event_type === 'CORE_SPAWN_SUCCEEDED')?.target_id;
}
