import type { CombatState } from '@rulewright/spec-party/messages';
import type { Battle } from './battle.js';
import { activeEntity, everyone } from './entities.js';

/** The state in its wire form. It shares objects with the working state, so callers copy it. */
export function viewState(battle: Battle): CombatState {
  const { status } = battle;
  return {
    combatId: battle.combatId,
    locationId: battle.locationId,
    status,
    round: battle.round,
    turnQueue: battle.queue,
    currentTurnIndex: battle.turnIndex,
    activeEntityId: status === 'IN_PROGRESS' ? activeEntity(battle)?.id : undefined,
    entities: Object.fromEntries(battle.entities),
    turnDeadlineAt: battle.deadline,
    defaultTurnTimeoutMs: battle.turnTimeoutMs,
    occupiedCells: Object.fromEntries(battle.steps.occupiedCells(battle)),
    result: status === 'IN_PROGRESS' ? undefined : status,
    participantsByController: Object.fromEntries(
      everyone(battle).flatMap(({ controllerPlayerId, id }) =>
        controllerPlayerId === undefined ? [] : [[controllerPlayerId, id]],
      ),
    ),
    version: battle.version,
  };
}

/** Follows the start, and each request or timeout that changed the encounter. */
export function publishChange(battle: Battle): void {
  battle.version += 1;
}
