import type { CombatEntity } from '@rulewright/spec-party/messages';
import type { Battle } from './battle.js';

/** The entity with this id, if there is an id and such an entity. */
export function entityOf(battle: Battle, id: string | undefined): CombatEntity | undefined {
  return id === undefined ? undefined : battle.entities.get(id);
}

/** The entity at the queue's current place. */
export function activeEntity(battle: Battle): CombatEntity | undefined {
  return entityOf(battle, battle.queue[battle.turnIndex]);
}

/** Everyone, fallen or not, in the order of a round. */
export function everyone(battle: Battle): readonly CombatEntity[] {
  return battle.order;
}

/** Whether a player controls it. */
export function isHero(entity: CombatEntity): boolean {
  return entity.team === 'PLAYER';
}

/** Whether it is neither knocked nor disabled. */
export function isStanding(entity: CombatEntity): boolean {
  return entity.statuses.includes('ACTIVE');
}

/** Whether it is a fallen hero, stable or not. */
export function isKnocked(entity: CombatEntity): boolean {
  return entity.statuses.includes('KNOCKED');
}
