import { groupBy, type Judge } from '@rulewright/spec';
import type { AnsweredEntity } from '../messages/index.js';
import type { NewObject } from '../rules/fresh-id.js';
import type { Arena } from '../shapes.js';
import type { Tick } from '../state/tick.js';

/** The trace of a Tick, with the engine's answer. */
export type ArenaJudge = Judge<Arena>;

interface Index {
  byId: Map<string, AnsweredEntity>;
  /** The objects that the input did not have, by owner. */
  newcomers: Map<string, AnsweredEntity[]>;
}

const indexes = new WeakMap<Tick, Index>();

function indexOf({ state: tick, answer }: ArenaJudge): Index {
  let index = indexes.get(tick);
  if (!index) {
    const objects = answer?.world.objects ?? [];
    const fresh = objects.filter(({ id }) => !tick.knownIds.has(id));
    const byId = new Map(objects.map((object) => [object.id, object]));
    index = { byId, newcomers: groupBy(fresh, ({ owner_id }) => owner_id) };
    indexes.set(tick, index);
  }
  return index;
}

/** The object with this id in the answer's world. */
export function answered(judge: ArenaJudge, id: string): AnsweredEntity | undefined {
  return indexOf(judge).byId.get(id);
}

/** A player's first object of one kind that the answer's world has and the input did not. */
export function newcomer(
  judge: ArenaJudge,
  { owner_id, kind }: NewObject,
): AnsweredEntity | undefined {
  return indexOf(judge)
    .newcomers.get(owner_id)
    ?.find((one) => one.kind === kind);
}
