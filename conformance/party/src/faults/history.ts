import type { Battle } from '@rulewright/engine-party';
import type { CombatActionType, CombatEntity, CombatLog } from '@rulewright/spec-party/messages';

/** The entries of one kind that an entity has logged so far. */
export function deeds(battle: Battle, actor: CombatEntity, type: CombatActionType): CombatLog[] {
  return battle.logs.filter((entry) => entry.actorId === actor.id && entry.actionType === type);
}

/** How often the log says that a hero was knocked out. A fall is logged after it has happened. */
export function timesKnocked(battle: Battle, hero: CombatEntity): number {
  return battle.logs.filter(
    (entry) => entry.targetId === hero.id && entry.statusApplied === 'KNOCKED',
  ).length;
}
