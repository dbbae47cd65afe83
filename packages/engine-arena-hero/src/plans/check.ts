import type { ReceiptDetail, UnitType, Uuid } from '@rulewright/spec-arena-hero/messages';
import { directions } from '../state/cells.js';
import { byId } from '../state/order.js';
import type { PlayerState, State } from '../state/state.js';
import { actionExists } from './action-fields.js';
import type { DraftAction, DraftPlan } from './read.js';

const nilUuid = '00000000-0000-0000-0000-000000000000';
const unitTypes: readonly UnitType[] = ['WORKER', 'VANGUARD', 'RANGER'];
const specialists = new Map<string, UnitType>([
  ['HARVEST', 'WORKER'],
  ['DEPOSIT', 'WORKER'],
  ['SWEEP', 'VANGUARD'],
  ['SHOOT', 'RANGER'],
]);

/** What makes a plan an `INVALID_COMMAND`: its Tick, then its Units by id, then its Core. */
export function checkPlan(state: State, player: PlayerState, plan: DraftPlan): ReceiptDetail[] {
  const flawed: { id: Uuid; reason: string }[] = [];
  plan.units.forEach((action, id) => {
    const reason = state.steps.checkUnitAction(state, player, id, action);
    if (reason !== undefined) flawed.push({ id, reason });
  });
  const details = flawed
    .sort(byId)
    .map(({ id, reason }): ReceiptDetail => ({ unit_id: id, reason }));
  if ((plan.tick ?? 0) <= 0) details.unshift({ reason: 'TICK_MUST_BE_POSITIVE' });
  const reason = plan.core && state.steps.checkCoreAction(state, plan.core);
  if (reason !== undefined) details.push({ reason });
  return details;
}

/** Why a player may not give this action to this Unit, if there is a reason. */
export function checkUnitAction(
  state: State,
  player: PlayerState,
  _id: Uuid,
  action: DraftAction,
): string | undefined {
  const unit = action.entity;
  if (unit?.kind !== 'UNIT' || unit.owner !== player) return 'UNIT_NOT_OWNED';
  if (!actionExists(state.parameters, 'UNIT', action.type)) return 'UNKNOWN_ACTION_TYPE';
  if (action.stray) return 'UNEXPECTED_ACTION_FIELDS';
  const specialist = specialists.get(action.type) ?? unit.type;
  if (specialist !== unit.type) return `${unit.type}_CANNOT_${action.type}`;
  if (action.type === 'MOVE' || action.type === 'SWEEP') return checkDirection(action);
  return action.type === 'SHOOT' ? checkShot(state, action) : undefined;
}

/** Why a Core may not be given this action, if there is a reason. */
export function checkCoreAction(state: State, action: DraftAction): string | undefined {
  if (!actionExists(state.parameters, 'CORE', action.type)) return 'UNKNOWN_CORE_ACTION_TYPE';
  if (action.stray) return 'UNEXPECTED_ACTION_FIELDS';
  if (action.type === 'SPAWN' && !unitTypes.some((type) => type === action.unit_type)) {
    return 'INVALID_UNIT_TYPE';
  }
  return action.type === 'START_MOVE' ? checkDirection(action) : undefined;
}

function checkDirection(action: DraftAction): string | undefined {
  return directions.some((each) => each === action.direction) ? undefined : 'INVALID_DIRECTION';
}

function checkShot(state: State, action: DraftAction): string | undefined {
  const missing = action.target_id === undefined && !state.parameters.cellShots;
  if (missing || action.target_id === nilUuid) return 'TARGET_ID_REQUIRED';
  return action.expected_cell === undefined ? 'EXPECTED_CELL_REQUIRED' : undefined;
}
