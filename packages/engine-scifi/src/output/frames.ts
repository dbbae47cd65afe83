import type { ActionResult, Frame, Self } from '@rulewright/spec-scifi/messages';
import type { State, UnitState } from '../state/state.js';
import { isAlive, reportOf } from '../state/units.js';
import { byId } from './by-id.js';

/** The observations at the end of this tick. */
export function writeFrames(state: State): Record<string, Frame> {
  const { steps } = state;
  steps.warnScanned(state);
  return byId(state.units, (unit) =>
    steps.getsFrame(state, unit) ? steps.writeFrame(state, unit) : undefined,
  );
}

/**
 * Whether a unit is sent a frame. An eliminated one gets that of its last tick, and after that only
 * the rejections of what it sends, unless it withdrew.
 */
export function getsFrame(state: State, unit: UnitState): boolean {
  if (state.disconnected.has(unit.id)) return false;
  if (isAlive(unit) || unit.eliminatedAt === state.tick) return true;
  return !unit.withdrawn && reportOf(state, unit).actionResults.length > 0;
}

/** One unit's observation. */
export function writeFrame(state: State, unit: UnitState): Frame {
  const { steps } = state;
  const { events, signals, interceptedSignals, wasScanned } = reportOf(state, unit);
  const actionResults = steps.writeResults(state, unit);
  const visiblePlayers = steps.unitsInSight(state, unit).map(({ id }) => id);
  const visibleDrones = steps.dronesInSight(state, unit).map(({ id }) => id);
  const frame: Frame = {
    timeMs: steps.timeMsAt(state, state.tick + 1),
    arena: { allowedActions: steps.allowedActions(state) },
    self: steps.writeSelf(state, unit),
    wasScanned,
  };
  if (actionResults.length > 0) frame.actionResults = actionResults;
  if (events.length > 0) frame.events = events;
  if (visiblePlayers.length > 0) frame.visiblePlayers = visiblePlayers;
  if (visibleDrones.length > 0) frame.visibleDrones = visibleDrones;
  if (signals.length > 0) frame.signals = signals;
  if (interceptedSignals.length > 0) frame.interceptedSignals = interceptedSignals;
  return frame;
}

/** A unit's results. A move's feedback is known only once the tick's motion is over. */
export function writeResults(state: State, unit: UnitState): ActionResult[] {
  return reportOf(state, unit).actionResults.map((result) =>
    result.type === 'move' && result.success
      ? { ...result, actuatorFeedback: { blocked: unit.blocked } }
      : result,
  );
}

/** What a unit knows of itself. */
export function writeSelf(state: State, unit: UnitState): Self {
  const { steps } = state;
  const sight = steps.sightOf(state, unit);
  const self: Self = {
    energyReserve: unit.energyReserve,
    upperBodyFacingDegrees: unit.upperBodyFacingDegrees,
    lowerBodyFacingDegrees: unit.lowerBodyFacingDegrees,
    resolvedMaxSightRangeMeters: steps.fullRange(state, unit),
    activeVisionArcDegrees: sight.arcDegrees,
    activeVisionRangeMeters: sight.rangeMeters,
    projectOverheatSecondsRemaining: steps.overheatSecondsRemaining(state, unit),
    dronesRemaining: unit.dronesRemaining,
    allowsTow: unit.allowsTow,
  };
  if (unit.scan) self.visionExpiresAtMs = steps.timeMsAt(state, unit.scan.endsAt);
  if (state.actionDebug) self.lastActionDebug = { breakdown: reportOf(state, unit).costs };
  return self;
}
