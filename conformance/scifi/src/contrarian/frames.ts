import type { Frame, Self, Signal, TickStep } from '@rulewright/spec-scifi/messages';
import { ACTION_TYPES } from './actions.js';
import { milliseconds, running } from './clock.js';
import { type Fighter, type Match, alive } from './match.js';
import { intercepted, received } from './signals.js';
import { anyOrder, figure, optionalList, spell } from './spelling.js';
import { fullRange, sees, unitsInSight, wasScanned } from './vision.js';

function selfOf(match: Match, unit: Fighter): Self {
  const { rules, take, tick } = match;
  const range = fullRange(match, unit);
  const scan = running(match, unit.scan);
  const passive =
    take.passiveVision === 'absent' ? undefined : { arc: rules.passiveArcDegrees, range };
  const expiry = (take.passiveVision === 'pastExpiry' ? unit.scan : scan)?.shown;
  const locked = Math.max(0, (unit.lock?.shown ?? 0) - tick) / rules.ticksPerSecond;
  const breakdown = unit.log?.costs ?? (take.idleDebug === 'stale' ? unit.lastCosts : undefined);
  return spell(take, {
    energyReserve: figure(take, unit.reserve),
    upperBodyFacingDegrees: unit.upper,
    lowerBodyFacingDegrees: unit.lower,
    resolvedMaxSightRangeMeters: figure(take, range),
    activeVisionArcDegrees: (scan ?? passive)?.arc,
    activeVisionRangeMeters: (scan ?? passive)?.range,
    visionExpiresAtMs: expiry === undefined ? undefined : milliseconds(match, expiry),
    projectOverheatSecondsRemaining: locked === 0 && take.empty === 'absent' ? undefined : locked,
    dronesRemaining: unit.drones,
    allowsTow: unit.allowsTow,
    lastActionDebug: match.world.actionDebug && breakdown ? { breakdown } : undefined,
    ...(take.extraFields && { team: unit.team, position: { x: unit.x, y: unit.y } }),
  });
}

function frameOf(match: Match, unit: Fighter, paused: boolean): Frame {
  const { take, tick } = match;
  const ids = (list: { id: string }[]): string[] | undefined =>
    optionalList(
      take,
      anyOrder(
        take,
        list.map(({ id }) => id),
      ),
    );
  const messages = (list: Signal[]): Signal[] | undefined =>
    optionalList(
      take,
      anyOrder(
        take,
        list.map((signal) => spell(take, signal)),
      ),
    );
  const { results = [], events = [] } = unit.log ?? {};
  const drones = match.drones.filter(
    (drone) =>
      drone.owner === unit ||
      match.own['drone.hidden'] ||
      (take.listedInSight !== 'enemies' && sees(match, unit, drone)),
  );
  return spell(take, {
    timeMs: milliseconds(match, tick),
    arena: { allowedActions: anyOrder(take, paused ? ['withdraw'] : [...ACTION_TYPES]) },
    self: selfOf(match, unit),
    actionResults: optionalList(
      take,
      results.map((result) => spell(take, result)),
    ),
    events: optionalList(take, take.extraEvents ? [`Tick ${tick}.`, ...events] : events),
    visiblePlayers: ids(unitsInSight(match, unit)),
    wasScanned: wasScanned(match, unit),
    visibleDrones: ids(drones),
    signals: messages(received(match, unit)),
    interceptedSignals: messages(intercepted(match, unit)),
    ...(take.extraFields && { tick }),
  });
}

function getsFrame({ take, tick }: Match, unit: Fighter, step: TickStep): boolean {
  if (unit.withdrewAt !== undefined) return unit.withdrewAt === tick;
  const connected = !step.disconnected?.includes(unit.id);
  return (alive(unit) || take.deadFrames) && (connected || take.disconnectedFrames);
}

export function framesOf(match: Match, step: TickStep): Record<string, Frame> {
  const entries = match.roster.map((unit) => [
    unit.id,
    getsFrame(match, unit, step) ? frameOf(match, unit, step.paused ?? false) : undefined,
  ]);
  return spell(match.take, Object.fromEntries(entries) as Record<string, Frame>);
}
