import { freeChoice, same } from '@rulewright/spec';
import type { Core, Entity } from '../../messages/index.js';
import { firstFreshId, freshIdBut, freshIds } from '../../rules/fresh-id.js';
import { sameCell } from '../../state/geometry.js';
import { answered, type ArenaJudge, newcomer } from '../answered.js';

/** The events that can name a new Unit, which may then die before the answer's world shows it. */
const NAMING: Readonly<Record<string, 'actor_id' | 'target_id'>> = {
  CORE_SPAWN_SUCCEEDED: 'target_id',
  UNIT_DAMAGED: 'target_id',
  DESTRUCTION_PARTICIPATION: 'target_id',
  SHOT_HIT: 'target_id',
  WORKER_CARGO_DROPPED: 'actor_id',
  UNIT_SELF_DESTRUCTED: 'actor_id',
};

/** Takes the id of a new object from the answer. Where that has none, the rules pick one. */
export const newIds = freeChoice(firstFreshId, {
  read(judge: ArenaJudge, object, tick) {
    const core = tick.board.coreOf(object.owner_id);
    const isSpawn = core && tick.knownIds.has(core.id);
    const id = isSpawn ? spawnedId(core, judge) : newcomer(judge, object)?.id;
    const unused = (): string => freshIdBut((one) => !!answered(judge, one), object, tick, judge);
    if (typeof id !== 'string') return unused();
    if (!judge.decide(freshIds, id, tick)) {
      const mismatch = { subject: 'new object', field: 'id', expected: 'a fresh UUID', actual: id };
      judge.differ(mismatch, freshIds, { at: judge.now() });
    }
    return tick.board.entities.has(id) ? unused() : id;
  },
});

/** The engine's id for a Core's new Unit. If that is gone by the end of the Tick, only an event has it. */
function spawnedId(core: Core, judge: ArenaJudge): unknown {
  const { board, input, actions } = judge.state;
  // If the id of a Unit that did not move turns up on the Core's cell, where it was not, the new Unit has taken it.
  const reused = ({ id, position }: Entity): boolean =>
    !(board.entities.has(id) && actions.get(id)?.type === 'MOVE') &&
    id !== core.id &&
    !sameCell(position, core.position) &&
    same(answered(judge, id)?.position, core.position);
  if (input.world.objects.some(reused)) judge.citeEverywhere(freshIds);

  const born = newcomer(judge, { kind: 'UNIT', owner_id: core.owner_id });
  if (born && answered(judge, core.id)) return born.id;
  const own = judge.answer?.events?.[core.owner_id] ?? [];
  const spawned = own.find(({ event_type }) => event_type === 'CORE_SPAWN_SUCCEEDED');
  return spawned?.target_id ?? strangerOn(core, judge);
}

/** An id that events name on a Core's cell, and that neither the input nor the answer's world has. */
function strangerOn({ position }: Core, judge: ArenaJudge): unknown {
  return Object.values(judge.answer?.events ?? {})
    .flat()
    .filter((event) => Object.hasOwn(NAMING, event.event_type) && same(event.position, position))
    .map((event) => event[NAMING[event.event_type] ?? 'target_id'])
    .find((id) => typeof id === 'string' && !judge.state.knownIds.has(id) && !answered(judge, id));
}
