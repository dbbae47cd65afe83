import type { CombatServices, SavedCombat } from '../api/combat.js';
import type { Steps } from '../steps.js';
import { emptyBattle, type Battle } from './battle.js';
import { copy } from './copy.js';

export function saveBattle(battle: Battle): SavedCombat {
  const { logs, order, questId } = battle;
  const initiativeOrder = order.map(({ id }) => id);
  return copy({ state: { ...battle.steps.viewState(battle), logs }, initiativeOrder, questId });
}

export function restoreBattle(saved: SavedCombat, services: CombatServices, steps: Steps): Battle {
  const { state, initiativeOrder, questId } = copy(saved);
  const { combatId, locationId, defaultTurnTimeoutMs } = state;
  const request = { locationId, questId, defaultTurnTimeoutMs };
  return {
    ...emptyBattle(request, { ...services, combatId }, steps),
    entities: new Map(Object.entries(state.entities)),
    logs: state.logs,
    order: initiativeOrder.flatMap((id) => state.entities[id] ?? []),
    queue: state.turnQueue,
    turnIndex: state.currentTurnIndex,
    round: state.round,
    status: state.status,
    deadline: state.turnDeadlineAt,
    version: state.version ?? 0,
  };
}
