import type { ActionResult, Body, Frame, Self, StepResult, TickRecord } from '../messages/index.js';
import { commandResults } from '../rules/commands.js';
import { ownDroneVisible, seesOtherDrone } from '../rules/drones.js';
import {
  allowedActions,
  channelLabel,
  frameDue,
  frameReserve,
  frameTime,
  isLabelled,
  milliseconds,
} from '../rules/frames.js';
import { lockRemaining } from '../rules/heat.js';
import { closingReserve } from '../rules/ledger.js';
import { pausedActions } from '../rules/pause.js';
import { costBreakdown, costEvent, costLine, debugOnRequest } from '../rules/reports.js';
import { scanShown, wasScanned } from '../rules/scan.js';
import { enemiesOf, fullRange, seesAtEnd } from '../rules/sight.js';
import { signalsFor } from '../rules/signals.js';
import type { Actor } from '../state/scene.js';
import type { Tick } from '../state/tick.js';
import { isRunning } from '../state/timer.js';

// What the rules answer when they run without an engine.

export function writeRecord(tick: Tick): TickRecord {
  const { scene, hits } = tick;
  const props = scene.bodies.filter(({ kind }) => kind !== 'unit');
  const units = scene.actors.map((one): [string, Body] => [
    one.id,
    { x: one.at.x, y: one.at.y, energyReserve: closingReserve(tick, one), eliminated: one.spent },
  ]);
  return {
    units: Object.fromEntries(units),
    ...(props.length > 0 && { objects: Object.fromEntries(props.map(({ id, at }) => [id, at])) }),
    ...(hits.length > 0 && { hits: [...hits] }),
  };
}

/** What a step of one tick shows, besides its record. */
export function writeResult(tick: Tick): Omit<StepResult, 'ticks'> {
  const { actors, drones } = tick.scene;
  const served = actors.filter((one) => frameDue(tick, one).due === true);
  const links = (kind: 'tether' | 'hack'): Record<string, string> =>
    Object.fromEntries(actors.flatMap((one) => (one[kind] ? [[one.id, one[kind].targetId]] : [])));
  return {
    frames: Object.fromEntries(served.map((actor) => [actor.id, writeFrame(tick, actor)])),
    ...(tick.has('towing') && { towing: links('tether') }),
    ...(tick.has('hacking') && { hacking: links('hack') }),
    ...(tick.has('drones') && {
      drones: drones.map(({ id = '', ownerId, targetId, at }) => ({
        id,
        ownerId,
        targetId,
        ...at,
      })),
    }),
  };
}

function writeFrame(tick: Tick, actor: Actor): Frame {
  const { scene, number, step } = tick;
  const events = tick
    .attemptsOf(actor)
    .flatMap(({ action, price }) =>
      price ? costLine(action.id, step.decide(costEvent, price.cost.most, price.left.most)) : [],
    );
  const notices = tick.noticesFor(actor);
  const owners = scene.drones.map(({ ownerId }) => tick.actor(ownerId));
  const drones = scene.drones.filter((one) =>
    one.ownerId === actor.id
      ? step.decide(ownDroneVisible, actor)
      : seesOtherDrone(tick, actor, one, owners) === true,
  );
  return {
    timeMs: milliseconds(tick, step.within(frameTime, number, number, scene.pausedTicks).most),
    arena: {
      allowedActions: tick.paused
        ? step.decide(pausedActions)
        : step.decide(allowedActions, step.features),
    },
    self: writeSelf(tick, actor),
    actionResults: writeResults(tick, actor),
    ...(notices.length > 0 && { notices }),
    ...(tick.has('debug') && { events }),
    ...(tick.has('vision') && {
      visiblePlayers: enemiesOf(tick, actor).flatMap((one) =>
        seesAtEnd(tick, actor, one) ? one.id : [],
      ),
      wasScanned: wasScanned(tick, actor) === true,
    }),
    ...(tick.has('drones') && { visibleDrones: drones.map(({ id = '' }) => id) }),
    ...(tick.has('signals') && { signals: signalsFor(tick, actor, 'signals') }),
    ...(tick.has('hacking') && {
      interceptedSignals: signalsFor(tick, actor, 'interceptedSignals'),
    }),
  };
}

function writeResults({ step, scene, commands, attempts }: Tick, actor: Actor): ActionResult[] {
  const sent = commands.find(({ playerId }) => playerId === actor.id)?.actions;
  return (sent ? step.decide(commandResults, sent) : []).map((action) => {
    const { type } = action;
    const attempt = attempts.find((one) => one.action === action);
    const earlier = attempt && isLabelled(attempt) ? scene.channels[type] : undefined;
    const channel = step.decide(channelLabel, type, earlier);
    return { type, success: false, outcome: 'rejected', ...attempt?.result, channel };
  });
}

function writeSelf(tick: Tick, actor: Actor): Self {
  const { number, world, step } = tick;
  const { lock, scan: last } = actor;
  const active =
    last && isRunning(last, number) && number < last.from + last.ticks ? last : undefined;
  const sight = active && step.decide(scanShown, active);
  const breakdown = tick
    .attemptsOf(actor)
    .flatMap(({ action, price }) =>
      price ? { channel: action.type, cost: step.decide(costBreakdown, [price.cost.most]) } : [],
    );
  const atStart = world.units.find(({ id }) => id === actor.id);
  return {
    energyReserve: step.within(frameReserve, actor.reserve.most, actor).most,
    upperBodyFacingDegrees: actor.upper,
    lowerBodyFacingDegrees: actor.lower ?? atStart?.lowerBodyFacingDegrees ?? 0,
    ...(tick.has('vision') && {
      resolvedMaxSightRangeMeters: step.decide(fullRange, world, actor.at),
    }),
    ...(sight && {
      activeVisionArcDegrees: sight.arc,
      activeVisionRangeMeters: sight.range.most,
      visionExpiresAtMs: milliseconds(tick, active.from - 1 + active.ticks),
    }),
    ...(tick.has('heat') && { projectOverheatSecondsRemaining: lockRemaining(tick, lock) }),
    ...(tick.has('drones') && { dronesRemaining: actor.dronesRemaining }),
    ...(tick.has('towing') && { allowsTow: actor.allowsTow }),
    ...(breakdown.length > 0 &&
      step.decide(debugOnRequest, world) && { lastActionDebug: { breakdown } }),
  };
}
