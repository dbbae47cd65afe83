import { Chapter } from '@rulewright/spec';
import type { Entity } from '../messages/index.js';
import type { ArenaParameters } from '../parameters.js';
import type { ArenaTrace } from '../shapes.js';
import { CANONICAL_UUID, numberedId } from '../state/ids.js';
import type { Tick } from '../state/tick.js';

export const chapter = new Chapter<ArenaParameters>({ needs: [['economy', 'respawn']] });

export const freshIds = chapter.clause({
  id: 'world.fresh-ids',
  title: 'New objects get new ids',
  text: () => 'A new object gets a UUID, in lower case, that nothing else in the world has had.',
  rule: (id: string, { knownIds, newIds, board }: Tick): boolean =>
    CANONICAL_UUID.test(id) && !knownIds.has(id) && !newIds.has(id) && !board.players.has(id),
});

const derivation = chapter.openPoint({
  id: 'open.new-ids',
  question: 'How is the id of a new object derived?',
  readings: { any: 'In any deterministic way. It is read from the answer.' },
});

/** An object that is about to be made. */
export type NewObject = Pick<Entity, 'kind' | 'owner_id'>;

/** The id of a new object, which the engine picks. */
export function newId(object: NewObject, tick: Tick, trace: ArenaTrace): string {
  trace.cite(freshIds, 'world');
  trace.choose(derivation, object.owner_id);
  const id = trace.free(firstFreshId, object, tick, trace);
  tick.newIds.add(id);
  return id;
}

/** The id of a new object when no engine has chosen. */
export function firstFreshId(object: NewObject, tick: Tick, trace: ArenaTrace): string {
  return freshIdBut(() => false, object, tick, trace);
}

/** The first id that the rule allows and that is not avoided, of the owner's own and then of a numbered series. */
export function freshIdBut(
  isAvoided: (id: string) => boolean,
  { owner_id }: NewObject,
  tick: Tick,
  trace: ArenaTrace,
): string {
  const { entities, players } = tick.board;
  const last = 2 * entities.size + tick.knownIds.size + 4 * players.size;
  for (let serial = entities.size, id = owner_id; serial <= last + 1; serial++) {
    if (trace.decide(freshIds, id, tick) && !isAvoided(id)) return id;
    id = numberedId('f', tick.number, serial);
  }
  return 'none';
}
