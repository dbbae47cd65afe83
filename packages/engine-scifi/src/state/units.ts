import type { BodyState, Report, State, UnitState } from './state.js';

/** Whether a unit is still in the match. */
export function isAlive(unit: UnitState): boolean {
  return unit.eliminatedAt === undefined;
}

/** Whether a body is a unit that is still in the match. */
export function isLivingUnit(body: BodyState): body is UnitState {
  return body.kind === 'unit' && isAlive(body);
}

/** The unit that an action names, if there is one. */
export function unitNamed(state: State, id: string | undefined): UnitState | undefined {
  return id === undefined ? undefined : state.unitsById.get(id);
}

/** What a unit has been told in this tick, to read or add to. */
export function reportOf(state: State, unit: UnitState): Report {
  let report = state.reports.get(unit);
  if (!report) {
    report = {
      actionResults: [],
      events: [],
      costs: [],
      signals: [],
      interceptedSignals: [],
      wasScanned: false,
    };
    state.reports.set(unit, report);
  }
  return report;
}
