import type { Action, ActionType, Command } from '@rulewright/spec-scifi/messages';
import type { State, UnitState } from '../state/state.js';
import { isAlive, reportOf } from '../state/units.js';
import { ACTION_TYPES, CATALOGUE, isActionType } from './catalogue.js';
import { rejected, type Verdict } from './verdict.js';

/** Resolves the commands as they are listed. One from an unknown player is ignored. */
export function resolveCommands(state: State, commands: readonly Command[]): void {
  for (const { playerId, actions } of commands) {
    const unit = state.unitsById.get(playerId);
    if (unit) state.steps.resolveCommand(state, unit, actions);
  }
}

/** Resolves one unit's actions in order, whatever becomes of each. */
export function resolveCommand(state: State, unit: UnitState, actions: readonly Action[]): void {
  const { steps } = state;
  for (const action of actions) {
    const verdict = steps.resolveAction(state, unit, action);
    steps.chargeAction(state, unit, action, verdict);
    steps.reportAction(state, unit, action, verdict);
  }
}

/** Carries out or rejects one action. It is not yet paid for. */
export function resolveAction(state: State, unit: UnitState, action: Action): Verdict {
  const { steps } = state;
  const { type } = action;
  if (!isActionType(type)) return rejected('unknown-action');
  if (!steps.canAct(state, unit)) return rejected('eliminated');
  if (!steps.isAllowed(state, type)) return rejected('actions-paused');
  return steps[CATALOGUE[type].step](state, unit, action);
}

/** Whether a unit's actions count. */
export function canAct(_state: State, unit: UnitState): boolean {
  return isAlive(unit);
}

/** Whether a type of action is accepted in this tick. */
export function isAllowed(state: State, type: ActionType): boolean {
  return !state.paused || type === 'withdraw';
}

/** The types that a frame lists as accepted. */
export function allowedActions(state: State): ActionType[] {
  return ACTION_TYPES.filter((type) => state.steps.isAllowed(state, type));
}

/** Takes an action's cost and fee. */
export function chargeAction(
  state: State,
  unit: UnitState,
  _action: Action,
  { cost = 0, fee = 0 }: Verdict,
): void {
  state.steps.drain(state, unit, cost + fee);
}

/** The label of an action's channel. An unknown type has none. */
export function channelOf(_state: State, action: Action): string | undefined {
  return isActionType(action.type) ? CATALOGUE[action.type].channel : undefined;
}

/** Puts an action's result and cost into the unit's next frame. */
export function reportAction(
  state: State,
  unit: UnitState,
  action: Action,
  verdict: Verdict,
): void {
  const { success, outcome, cost, droneId, droneTargetId } = verdict;
  const report = reportOf(state, unit);
  const channel = state.steps.channelOf(state, action);
  report.actionResults.push({
    type: action.type,
    success,
    outcome,
    ...(channel !== undefined && { channel }),
    ...(droneId !== undefined && { droneId }),
    ...(droneTargetId !== undefined && { droneTargetId }),
  });
  if (success && channel !== undefined) report.costs.push({ channel, cost: cost ?? 0 });
  if (cost !== undefined) report.events.push(state.steps.costEvent(state, unit, action, cost));
}

/** The line that reports a cost, once it is paid. */
export function costEvent(_state: State, unit: UnitState, action: Action, cost: number): string {
  const reserve = unit.energyReserve.toFixed(2);
  return `Execute ${action.id}: cost ${cost.toFixed(2)}e, reserve ${reserve}.`;
}
