import type { CombatEntity, Range } from '@rulewright/spec-party/messages';
import type { Refusal } from '../api/combat.js';
import type { Battle } from '../state/battle.js';
import { entityOf, isHero, isKnocked, isStanding } from '../state/entities.js';
import { refuse } from '../state/refusal.js';

/** Whom an action may aim at. */
export type TargetKind = 'standing enemy' | 'standing hero' | 'knocked hero';

export function findTarget(
  battle: Battle,
  actor: CombatEntity,
  targetId: string | undefined,
  kind: TargetKind,
  range: Range,
): CombatEntity | Refusal {
  const { steps } = battle;
  const target = entityOf(battle, targetId);
  if (!target) return refuse('The action needs the targetId of a combatant.');
  if (!steps.isTargetKind(battle, actor, target, kind)) {
    return refuse(`${target.name} is not a ${kind}.`);
  }
  if (!steps.isInRange(battle, actor.position, target.position, range)) {
    return refuse(`${target.name} is beyond ${range} range.`);
  }
  return target;
}

export function isTargetKind(
  battle: Battle,
  actor: CombatEntity,
  target: CombatEntity,
  kind: TargetKind,
): boolean {
  switch (kind) {
    case 'standing enemy':
      return battle.steps.isHostile(battle, actor, target) && isStanding(target);
    case 'standing hero':
      return isStanding(target) && isHero(target);
    case 'knocked hero':
      return isKnocked(target);
  }
}

export function isHostile(_battle: Battle, one: CombatEntity, other: CombatEntity): boolean {
  return (one.team === 'ENEMY') !== (other.team === 'ENEMY');
}
