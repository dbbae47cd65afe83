import type { CombatEntity } from '@rulewright/spec-party/messages';
import type { Battle } from '../state/battle.js';

export function leaveQueue(battle: Battle, entity: CombatEntity): void {
  const slot = battle.queue.indexOf(entity.id);
  if (slot < 0) return;
  battle.queue.splice(slot, 1);
  if (slot < battle.turnIndex) battle.turnIndex -= 1;
}

export function rejoinQueue(battle: Battle, entity: CombatEntity): void {
  const slot = battle.steps.revivedSlot(battle, entity);
  battle.queue.splice(slot, 0, entity.id);
  if (slot <= battle.turnIndex) battle.turnIndex += 1;
}

/** Its old place, which comes up once a round and so cannot give it a second turn. */
export function revivedSlot(battle: Battle, entity: CombatEntity): number {
  const { order } = battle;
  const earlier = new Set(order.slice(0, order.indexOf(entity)).map(({ id }) => id));
  return battle.queue.filter((id) => earlier.has(id)).length;
}
