import type { Action, Signal } from '@rulewright/spec-scifi/messages';
import type { State, UnitState } from '../state/state.js';
import { isAlive, reportOf } from '../state/units.js';
import { rejected, succeeded, type Verdict } from './verdict.js';

/** Sends a message to the team, and to whoever listens in on it. */
export function resolveSignal(state: State, unit: UnitState, { kind, targetId }: Action): Verdict {
  const { steps } = state;
  if (typeof kind !== 'string' || kind === '') return rejected('missing-kind');
  const signal: Signal = { fromPlayerId: unit.id, kind };
  if (targetId !== undefined) signal.targetId = targetId;
  for (const listener of state.units) {
    if (steps.receivesSignal(state, listener, unit)) {
      reportOf(state, listener).signals.push({ ...signal });
    }
    if (steps.interceptsSignal(state, listener, unit)) {
      reportOf(state, listener).interceptedSignals.push({ ...signal });
    }
  }
  return succeeded('sent', { fee: state.parameters.signalFee });
}

/** Whether a signal is meant for a unit. */
export function receivesSignal(_state: State, listener: UnitState, sender: UnitState): boolean {
  return listener !== sender && listener.team === sender.team && isAlive(listener);
}

/** Whether a unit overhears a signal, by its link at the moment of sending. */
export function interceptsSignal(_state: State, listener: UnitState, sender: UnitState): boolean {
  return listener.hacked?.team === sender.team;
}
