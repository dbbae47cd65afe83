import type { CombatLog } from '@rulewright/spec-party/messages';
import type { Battle } from './battle.js';
import { entityOf } from './entities.js';

export function narrate(battle: Battle, entry: CombatLog): string {
  return `${entry.actorName} ${deed(battle, entry)}${blow(entry)}.${fall(entry)}`;
}

function deed(battle: Battle, entry: CombatLog): string {
  const { targetName: target, positionTo } = entry;
  const actor = entityOf(battle, entry.actorId);
  const onTarget = target === undefined ? '' : ` on ${target}`;
  switch (entry.actionType) {
    case 'MELEE_ATTACK':
      return `swings at ${target}`;
    case 'RANGED_ATTACK':
      return `shoots at ${target}`;
    case 'USE_ABILITY':
      return `calls up ${nameOf(actor?.abilityLoadout, entry.abilityId)}${onTarget}`;
    case 'USE_ITEM':
      return `uses ${nameOf(actor?.inventoryConsumables, entry.itemId)}${onTarget}`;
    case 'MOVE':
      return `goes to (${positionTo?.x}, ${positionTo?.y})`;
    case 'DASH':
      return 'breaks into a run';
    case 'DISENGAGE':
      return 'backs out of the fray';
    case 'DODGE_DEFEND':
      return 'stands on guard';
    case 'STABILIZE':
      return `${entry.statusApplied ? 'binds' : 'fails to bind'} the wounds of ${target}`;
    case 'REVIVE':
      return `brings ${target} round`;
    case 'AUTO_ACTION':
      return 'acts on instinct';
    case 'TIMEOUT_END':
      return 'has no time left';
    case 'END_TURN':
      return 'is done for now';
  }
}

function nameOf(rows: { id: string; name: string }[] = [], id?: string): string {
  return rows.find((row) => row.id === id)?.name ?? 'something';
}

function blow({ isHit, damage }: CombatLog): string {
  if (isHit === undefined) return '';
  return isHit ? ` and deals ${damage} damage` : ' and misses';
}

function fall({ isHit, statusApplied, targetName }: CombatLog): string {
  return isHit && statusApplied ? ` ${targetName} goes down.` : '';
}
